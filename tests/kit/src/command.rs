//! Running tools, in scratch folders under `build/test`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, sync::LazyLock};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Where cargo has compiled the tools.
pub fn cargo_folder() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from)
}

pub static HOST: LazyLock<String> =
    LazyLock::new(|| run(Command::new("rustc").args(["--print", "host-tuple"])).trim().to_owned());

/// An empty folder. The name must be unique among the tests.
pub fn scratch(name: &str) -> PathBuf {
    let path = root().join("build/test").join(name);
    if path.exists() {
        fs::remove_dir_all(&path).unwrap();
    }
    fs::create_dir_all(&path).unwrap();
    path
}

#[track_caller]
pub fn output(command: &mut Command) -> Output {
    command.output().unwrap_or_else(|error| {
        panic!("cannot run {:?} ({error}); see scripts/install-toolchains", command.get_program())
    })
}

/// A command without its environment, which does not belong in a log.
pub fn words(command: &Command) -> String {
    format!(
        "{:?}",
        [command.get_program()].into_iter().chain(command.get_args()).collect::<Vec<_>>()
    )
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

/// Requires success, and returns all that was printed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = output(command);
    assert!(output.status.success(), "{}: {}\n{}", words(command), output.status, printed(&output));
    printed(&output)
}

/// Requires success, in a folder. Complaints go to a file there, since Wine's server would hold a
/// pipe open for seconds. Returns the standard output, unless that was redirected.
#[track_caller]
pub fn run_logged(command: &mut Command, folder: &Path) -> String {
    let log = folder.join("log");
    let output = output(command.current_dir(folder).stderr(fs::File::create(&log).unwrap()));
    let complaints = String::from_utf8_lossy(&fs::read(log).unwrap()).into_owned();
    assert!(output.status.success(), "{}: {}\n{complaints}", words(command), output.status);
    printed(&output)
}

/// Requires failure, and returns all that was printed.
#[track_caller]
pub fn run_failing(command: &mut Command) -> String {
    let output = output(command);
    assert!(!output.status.success(), "{} succeeded:\n{}", words(command), printed(&output));
    printed(&output)
}

/// Says that a check did not run. scripts/run-suite gathers these lines, and shows them at the end.
pub fn not_run(check: &str, reason: &str) {
    use std::io::Write;
    let line = format!("NOT RUN: {check}, since {reason}\n");
    // `eprint!` would be hidden when the test passes.
    match std::env::var_os("HALFRT_NOT_RUN") {
        Some(list) => {
            fs::File::options().append(true).open(list).unwrap().write_all(line.as_bytes())
        }
        None => std::io::stderr().write_all(line.as_bytes()),
    }
    .unwrap();
}
