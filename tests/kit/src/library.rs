//! halfrt, built and installed as a user does it.

use crate::command::{root, run};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};

/// `make`, building in `directory`, and free of the settings of the `make` that runs the tests.
pub fn make(directory: &Path) -> Command {
    let mut make = Command::new("make");
    for inherited in
        ["MAKEFLAGS", "ABI", "HW", "TARGET", "PREFIX", "DESTDIR", "HALFRT_ABI", "HALFRT_HW"]
    {
        make.env_remove(inherited);
    }
    make.current_dir(root()).env("BUILD", directory);
    make
}

/// The installed archive for some make settings, such as `"ABI=int HW=off"`.
pub fn archive(settings: &str) -> PathBuf {
    static INSTALLED: Mutex<BTreeMap<String, &OnceLock<()>>> = Mutex::new(BTreeMap::new());
    let directory = root().join("build/test/halfrt").join(settings.replace(['=', ' '], "-"));
    let new = || &*Box::leak(Box::default());
    let installed = *INSTALLED.lock().unwrap().entry(settings.to_owned()).or_insert_with(new);
    installed.get_or_init(|| {
        run(make(&directory).env("PREFIX", &directory).arg("install").args(settings.split(' ')));
    });
    directory.join("lib/libhalfrt.a")
}

/// The default build, and the one without F16C.
pub const CODE_PATHS: [&str; 2] = ["ABI=auto", "HW=off"];
