//! halfrt, built and installed as a user does it.

use crate::command::{cargo_folder, root, run, scratch};
use halfrt_abi::{Abi, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};

/// `make`, building in `directory`, and free of the settings of the `make` that runs the tests.
pub fn make(directory: &Path) -> Command {
    let mut make = Command::new("make");
    for inherited in
        ["MAKEFLAGS", "ABI", "HW", "TARGET", "PREFIX", "DESTDIR", "HALFRT_ABI", "HALFRT_HW"]
    {
        make.env_remove(inherited);
    }
    for inherited in ["HALFRT_CPU", "HALFRT_FEATURES", "LIBDIR", "INCLUDEDIR", "BINDIR", "DATADIR"]
    {
        make.env_remove(inherited);
    }
    // Each build folder would otherwise compile the tools again.
    make.current_dir(root()).env("BUILD", directory).env("CARGO_TARGET_DIR", cargo_folder());
    make
}

/// The installed archive for some make settings, such as `"ABI=int HW=off"`.
pub fn archive(settings: &str) -> PathBuf {
    static INSTALLS: Mutex<BTreeMap<String, Arc<OnceLock<()>>>> = Mutex::new(BTreeMap::new());
    let once = INSTALLS.lock().unwrap().entry(settings.to_owned()).or_default().clone();
    let prefix = root().join("build/test/installs").join(settings.replace(['=', ' '], "-"));
    once.get_or_init(|| {
        // Only these settings make cargo compile a target again.
        let recompiles =
            |word: &&str| ["HW=", "CPU=", "FEATURES="].iter().any(|name| word.starts_with(name));
        let own = settings.split(' ').find(recompiles).map(|word| word.replace('=', "-"));
        let build = build_folder(own.as_deref().unwrap_or(SHARED));
        run(make(&build).env("PREFIX", &prefix).arg("install-lib").args(settings.split(' ')));
    });
    prefix.join("lib/libhalfrt.a")
}

/// The same for another target. Settings that give every routine the same convention share one install.
pub fn archive_for(triple: &str, abi: Abi) -> PathBuf {
    let abi = first_alike(Target::find(triple).unwrap(), abi);
    archive(&format!("TARGET={triple} ABI={abi}"))
}

/// The first of the target's settings that differs from `abi` in no routine.
pub fn first_alike(target: &'static Target, abi: Abi) -> Abi {
    let conventions = |abi| {
        let of = move |routine| (routine, target.resolve(abi).unwrap().of_routine(routine));
        target.defined_routines(abi).map(of)
    };
    target.distinct_settings().find(|&other| conventions(other).eq(conventions(abi))).unwrap_or(abi)
}

/// The build folder of every target. No test runs `make lib` there, so an install gets the defaults.
pub const SHARED: &str = "shared";

pub fn build_folder(name: &str) -> PathBuf {
    root().join("build/test/halfrt").join(name)
}

/// Makes a build folder in which the crate is already compiled.
pub fn warm(folder: &Path) {
    let compiled = build_folder(SHARED).join("cargo");
    for path in [folder, &compiled] {
        std::fs::create_dir_all(path).unwrap();
    }
    std::os::unix::fs::symlink(compiled, folder.join("cargo")).unwrap();
}

/// A new one of those, among the scratch folders.
pub fn warm_build_folder(name: &str) -> PathBuf {
    let folder = scratch(name);
    warm(&folder);
    folder
}

/// The default build, and the one without F16C.
pub const CODE_PATHS: [&str; 2] = ["ABI=auto", "HW=off"];

/// The words that pkg-config prints, as a build system splits them.
pub fn pkg_config(archive: &Path, option: &str) -> Vec<String> {
    flags_of("halfrt", archive, &[option])
}

/// All that halfrt-link.pc gives.
pub fn link_only(archive: &Path) -> Vec<String> {
    flags_of("halfrt-link", archive, &["--cflags", "--libs"])
}

fn flags_of(package: &str, archive: &Path, options: &[&str]) -> Vec<String> {
    let mut command = Command::new("pkg-config");
    command.env("PKG_CONFIG_LIBDIR", archive.with_file_name("pkgconfig"));
    shlex::split(&run(command.args(options).arg(package))).unwrap()
}
