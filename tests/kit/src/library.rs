//! halfrt, built and installed as a user does it.

use crate::command::{root, run};
use halfrt_abi::{Abi, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

/// `make`, building in `directory`, and free of the settings of the `make` that runs the tests.
pub fn make(directory: &Path) -> Command {
    let mut make = Command::new("make");
    for inherited in
        ["MAKEFLAGS", "ABI", "HW", "TARGET", "PREFIX", "DESTDIR", "HALFRT_ABI", "HALFRT_HW"]
    {
        make.env_remove(inherited);
    }
    for folder in ["LIBDIR", "INCLUDEDIR", "BINDIR", "DATADIR"] {
        make.env_remove(folder);
    }
    make.current_dir(root()).env("BUILD", directory);
    make
}

/// The installed archive for some make settings, such as `"ABI=int HW=off"`.
pub fn archive(settings: &str) -> PathBuf {
    // Settings that share a folder share what no ABI changes. A test needs these two built afresh.
    let folder = match settings {
        "ABI=auto" | "ABI=int" => settings,
        _ if settings.contains("HW=off") => "HW=off",
        _ => "host",
    };
    install(&folder.replace('=', "-"), settings)
}

/// The same for another target. Its settings share a build folder, as `core` is slow to build.
/// Settings that give every routine the same convention share one build.
pub fn archive_for(triple: &str, abi: Abi) -> PathBuf {
    let abi = first_alike(Target::find(triple).unwrap(), abi);
    install(triple, &format!("TARGET={triple} ABI={abi}"))
}

/// The first of the target's settings that differs from `abi` in no routine.
pub fn first_alike(target: &'static Target, abi: Abi) -> Abi {
    let conventions = |abi| {
        let of = move |routine| (routine, target.resolve(abi).unwrap().of_routine(routine));
        target.defined_routines(abi).map(of)
    };
    target.distinct_settings().find(|&other| conventions(other).eq(conventions(abi))).unwrap_or(abi)
}

pub fn build_folder(name: &str) -> PathBuf {
    root().join("build/test/halfrt").join(name)
}

fn install(folder: &str, settings: &str) -> PathBuf {
    type Installed = Arc<Mutex<Vec<PathBuf>>>;
    static FOLDERS: Mutex<BTreeMap<String, Installed>> = Mutex::new(BTreeMap::new());
    let installed = FOLDERS.lock().unwrap().entry(folder.to_owned()).or_default().clone();
    let mut installed = installed.lock().expect("an earlier build in this folder failed");
    let build = build_folder(folder);
    let prefix = build.join(settings.replace(['=', ' '], "-"));
    if !installed.contains(&prefix) {
        run(make(&build).env("PREFIX", &prefix).arg("install-lib").args(settings.split(' ')));
        installed.push(prefix.clone());
    }
    prefix.join("lib/libhalfrt.a")
}

/// The default build, and the one without F16C.
pub const CODE_PATHS: [&str; 2] = ["ABI=auto", "HW=off"];
