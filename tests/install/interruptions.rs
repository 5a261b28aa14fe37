//! A build's files appear together or not at all.

use halfrt_test_kit::command::{output, root, run, scratch};
use halfrt_test_kit::{library, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, fs, process::Command, thread};

const INSTALLED: [&str; 5] = [
    "lib/libhalfrt.a",
    "include/halfrt.h",
    "lib/halfrt/halfrt_bind.h",
    "lib/pkgconfig/halfrt.pc",
    "lib/cmake/halfrt/halfrtConfig.cmake",
];

/// The settings of those of the files that exist.
fn settings_in(folder: &Path, files: &[&str]) -> BTreeSet<&'static str> {
    let setting = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        let marks = ["ABI=int", "abi=int", "SETTING \"int\"", "ABI \"int\""];
        if marks.iter().any(|mark| text.contains(mark)) { "int" } else { "auto" }
    };
    files.iter().filter_map(|file| fs::read(folder.join(file)).ok()).map(setting).collect()
}

fn built(name: &str, abi: &str) -> PathBuf {
    let folder = library::warm_build_folder(&format!("interruptions/{name}-{abi}"));
    run(library::make(&folder).arg("lib").env("ABI", abi));
    folder
}

fn packer(build: &Path, action: &str, prefix: &Path) -> Command {
    let mut packer = Command::new(build.join("packer/halfrt-pack"));
    packer.current_dir(root()).arg(action);
    packer.args([format!("BUILD={}", build.display()), format!("PREFIX={}", prefix.display())]);
    packer
}

#[test]
fn a_killed_build_or_install_never_mixes_two_settings() {
    let (folder, [auto, int]) =
        (scratch("interruptions/killed"), ["auto", "int"].map(|abi| built("killed", abi)));
    let (killer, prefix) = (folder.join("killer.so"), folder.join("prefix"));
    run(Compiler::host()
        .command()
        .args(["-shared", "-fPIC", "c-tests/kill_at.c", "-o"])
        .arg(&killer));
    let is_killed = |command: &mut Command, step: u32| {
        !output(command.env("LD_PRELOAD", &killer).env("KILL_AT", step.to_string()))
            .status
            .success()
    };

    let (mut step, mut seen) = (1, BTreeSet::new());
    run(&mut packer(&auto, "install-lib", &prefix));
    while is_killed(&mut packer(&int, "install-lib", &prefix), step) {
        let has_header = prefix.join("lib/halfrt/halfrt_bind.h").exists();
        let found = settings_in(&prefix, &INSTALLED);
        assert_eq!(found.len(), 1, "at step {step}");
        seen.insert((has_header, found));
        run(&mut packer(&auto, "install-lib", &prefix));
        step += 1;
    }
    // It was stopped before the change, after it, and on both sides of the archive's replacement.
    assert_eq!(seen.len(), 4, "{seen:?}");

    for step in [2, 4, 7] {
        assert!(is_killed(packer(&auto, "lib", &prefix).arg("ABI=int"), step));
        assert_eq!(settings_in(&auto, &["libhalfrt.a", "halfrt.h", "halfrt_bind.h"]).len(), 1);
        run(&mut packer(&auto, "install-lib", &prefix));
        assert_eq!(settings_in(&prefix, &INSTALLED).len(), 1);
        run(&mut packer(&auto, "lib", &prefix));
    }
}

#[test]
fn two_installs_at_once_leave_one_of_them() {
    let (prefix, builds) =
        (scratch("interruptions/race"), ["auto", "int"].map(|abi| built("race", abi)));
    for _ in 0..10 {
        thread::scope(|scope| {
            for build in &builds {
                scope.spawn(|| run(&mut packer(build, "install-lib", &prefix)));
            }
        });
        assert!(INSTALLED.iter().all(|file| prefix.join(file).exists()));
        assert_eq!(settings_in(&prefix, &INSTALLED).len(), 1);
    }
    // The control: a mixture is noticed.
    fs::copy(builds[0].join("halfrt.h"), prefix.join(INSTALLED[1])).unwrap();
    fs::copy(builds[1].join("libhalfrt.a"), prefix.join(INSTALLED[0])).unwrap();
    assert_eq!(settings_in(&prefix, &INSTALLED).len(), 2);
}
