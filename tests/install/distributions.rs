//! The folders that a distribution chooses.

use crate::binding::{CASTS, with_flags};
use crate::build_systems::runs_on_halfrt;
use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::library;
use halfrt_test_kit::library::pkg_config;
use std::os::unix::fs::symlink;
use std::{fs, path::Path, process::Command};

const MULTIARCH: &str = "lib/x86_64-linux-gnu";

/// Builds the demo with pkg-config and with CMake, which are told only of this folder.
fn serves(libraries: &Path) {
    let (archive, out) = (libraries.join("libhalfrt.a"), tempfile::tempdir().unwrap());
    let mut cc = Command::new("cc");
    cc.args(pkg_config(&archive, "--cflags")).args(pkg_config(&archive, "--libs"));
    run(cc.arg(root().join("examples/demo.c")).args(["-lm", "-o"]).arg(out.path().join("direct")));
    let mut cmake = Command::new("cmake");
    cmake.arg(format!("-Dhalfrt_DIR={}/cmake/halfrt", libraries.display()));
    run(cmake.arg("-S").arg(root().join("examples/cmake")).arg("-B").arg(out.path()));
    run(Command::new("cmake").arg("--build").arg(out.path()));
    ["direct", "demo"].iter().for_each(|name| runs_on_halfrt(&out.path().join(name)));
}

fn make(stage: &Path, action: &str, folders: &[&str]) {
    let mut make = library::make(&library::build_folder(library::SHARED));
    run(make.env("DESTDIR", stage).args([action, "PREFIX=/usr"]).args(folders));
}

#[test]
fn an_install_survives_multiarch_a_move_and_a_linked_lib() {
    let outside = tempfile::tempdir().unwrap();
    let [stage, moved, linked] =
        ["stage", "moved here", "linked"].map(|name| outside.path().join(name));
    let folders =
        [&format!("LIBDIR=/usr/{MULTIARCH}"), "INCLUDEDIR=include/halfrt", "BINDIR=/opt/tools"];
    make(&stage, "install", &folders);
    fs::rename(&stage, &moved).unwrap();
    symlink("usr/lib", moved.join("lib")).unwrap();
    serves(&moved.join("usr").join(MULTIARCH));
    serves(&moved.join(MULTIARCH));
    assert!(moved.join("usr/include/halfrt/halfrt.h").exists());

    run(Command::new(moved.join("opt/tools/halfrt")).arg("--version"));
    let data = moved.join("usr/share");
    let page = fs::read_to_string(data.join("man/man1/halfrt-check.1")).unwrap();
    assert!(page.contains(".TH halfrt-check 1") && page.contains(r"\-\-runner"), "{page}");
    let completing = r#"source "$0"; COMP_WORDS=(halfrt ins) COMP_CWORD=1; _halfrt halfrt ins halfrt; echo "$COMPREPLY""#;
    let script = data.join("bash-completion/completions/halfrt");
    assert_eq!(run(Command::new("bash").args(["-c", completing]).arg(script)), "inspect\n");
    // All that the command writes is installed.
    let written = scratch("manual");
    run(Command::new(moved.join("opt/tools/halfrt")).arg("manual").arg(&written));
    run(Command::new("diff").arg("-r").args([written, data]));

    make(&moved, "uninstall", &folders);
    assert_eq!(run(Command::new("find").current_dir(&moved).args(["!", "-type", "d"])), "./lib\n");

    fs::create_dir_all(linked.join("usr")).unwrap();
    fs::create_dir_all(linked.join("other/disk/libraries")).unwrap();
    symlink("../other/disk/libraries", linked.join("usr/lib")).unwrap();
    make(&linked, "install-lib", &[]);
    serves(&linked.join("usr/lib"));
    let mut pkg_config = Command::new("pkg-config");
    pkg_config.env("PKG_CONFIG_LIBDIR", linked.join("usr/lib/pkgconfig"));
    pkg_config.args(["--define-variable=prefix=/other", "--variable=libdir", "halfrt"]);
    assert_eq!(run(&mut pkg_config), "/other/lib\n");
}

#[test]
fn installs_that_share_an_include_folder_each_bind_for_their_own_archive() {
    let stage = scratch("shared-include");
    make(&stage, "install-lib", &["LIBDIR=lib/int", "ABI=int"]);
    make(&stage, "install-lib", &[]);
    let (archive, program) = (stage.join("usr/lib/int/libhalfrt.a"), stage.join("program"));
    let mut cc = with_flags("gcc-12", &archive);
    run(cc.arg(CASTS).args(pkg_config(&archive, "--libs")).arg("-o").arg(&program));
    run(&mut Command::new(program));
}
