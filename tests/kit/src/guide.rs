//! Follows the manual as a reader would, by running the code blocks of its pages in order.
//!
//! | Block | What happens |
//! |---|---|
//! | `sh` | Its commands run, and must succeed |
//! | `console` | Each line after a `$` runs, and must print the lines below it |
//! | Any other language | It is saved under the name in its first line, which is a comment |
//! | `text`, or a language followed by `no-run` | Nothing |

use crate::command::{output, root, run};
use crate::library;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

/// The pages of each list share one shell, since the reference pages rely on the C guide's install.
pub const C: &[&str] = &[
    "docs/c.md",
    "docs/cpp.md",
    "docs/reference/storage.md",
    "docs/reference/command.md",
    "docs/reference/passing.md",
    "docs/reference/installing.md",
];
pub const FIRMWARE: &[&str] = &["docs/firmware.md"];
pub const JITS: &[&str] = &["docs/jit.md"];
pub const PYTHON: &[&str] = &["docs/python.md"];
pub const RUST: &[&str] = &["docs/rust.md"];
pub const TROUBLESHOOTING: &[&str] = &["docs/troubleshooting.md"];
pub const ALL: [&[&str]; 6] = [C, FIRMWARE, JITS, PYTHON, RUST, TROUBLESHOOTING];

/// The language and the text of each block that is to be used.
pub fn blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut all, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = Some((language.to_string(), String::new()));
            }
            (Event::Text(more), Some((_, text))) => *text += &more,
            (Event::End(TagEnd::CodeBlock), _) => all.extend(open.take()),
            _ => {}
        }
    }
    all.retain(|(language, _)| language != "text" && !language.ends_with(" no-run"));
    all
}

/// One shell script that does what the page says.
fn script(markdown: &str) -> String {
    let given = |text: &str| format!("<<'END_OF_BLOCK'\n{text}END_OF_BLOCK\n");
    let step = |(language, text): (String, String)| match &*language {
        "sh" => text,
        "console" => {
            let exchange = |exchange: &str| {
                let (command, right) = exchange.split_once('\n').unwrap();
                let right = given(format!("{}\n", right.trim_end()).trim_start_matches('\n'));
                format!("{{ {command}\n}} >~/printed || exit\ndiff -u - ~/printed {right}")
            };
            format!("\n{text}\n")
                .split("\n$ ")
                .skip(1)
                .map(|one| exchange(&format!("{one}\n")))
                .collect()
        }
        _ => {
            let name = text.split_whitespace().nth(1).unwrap();
            assert!(name.contains('.'), "a {language} block does not start with its file's name");
            format!("cat >{name} {}", given(&text))
        }
    };
    blocks(markdown).into_iter().map(step).collect()
}

/// Runs the blocks in a new home folder, in which `halfrt` is the checkout. `tools` go on the `PATH`.
pub fn attempt(name: &str, markdown: &str, tools: &[PathBuf], shell: &mut Command) -> Output {
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root(), home.path().join("halfrt")).unwrap();
    let make = library::make(&library::warm_build_folder(&format!("guides/{name}")));
    for (variable, value) in make.get_envs() {
        match value {
            Some(value) => shell.env(variable, value),
            None => shell.env_remove(variable),
        };
    }
    for (variable, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        let usual = env::home_dir().unwrap().join(folder);
        shell.env(variable, env::var_os(variable).unwrap_or(usual.into()));
    }
    let inherited = env::var_os("PATH").unwrap();
    let path = env::join_paths(tools.iter().cloned().chain(env::split_paths(&inherited))).unwrap();
    shell.env("HOME", home.path()).env("PATH", path).current_dir(&home).stdin(Stdio::null());
    output(shell.args(["-exc", &script(markdown)]))
}

/// Requires that every block works. `shell` is `bash`, with any variables that the pages' tools need.
pub fn follow(pages: &[&str], tools: &[PathBuf], shell: &mut Command) {
    let markdown = String::from_iter(pages.iter().map(|page| read(page)));
    assert!(!blocks(&markdown).is_empty(), "{pages:?} has no example");
    let name = Path::new(pages[0]).file_stem().unwrap().to_str().unwrap();
    let Output { status, stdout, stderr } = attempt(name, &markdown, tools, shell);
    let [steps, printed] = [&stderr, &stdout].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(status.success(), "{pages:?}:\n{steps}\n{printed}");
}

pub fn read(page: &str) -> String {
    fs::read_to_string(root().join(page)).unwrap()
}

/// Every page of the manual, as a path from the root.
pub fn pages() -> Vec<String> {
    let mut find = Command::new("find");
    find.current_dir(root()).args(["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs"]);
    run(find.args(["-name", "*.md"])).lines().map(String::from).collect()
}
