//! make and cargo, as users run them.

use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::{library, objects};
use std::{fs, path::Path, process::Command};

#[test]
fn a_changed_setting_never_reuses_a_stale_build() {
    let directory = scratch("switching");
    for settings in ["ABI=int", "ABI=auto", "HW=off", "ABI=int"] {
        run(library::make(&directory).arg(settings));
        let built = fs::read(directory.join("libhalfrt.a")).unwrap();
        for other in ["ABI=int", "ABI=auto", "HW=off"] {
            let same = built == fs::read(library::archive(other)).unwrap();
            assert_eq!(same, other == settings, "{settings} beside a fresh {other}");
        }
    }
    // This shares the folder, since a new one is slow to fill.
    the_demo_shows_who_served_it_and_fails_under_the_wrong_abi(&directory);
}

#[test]
fn a_bad_setting_stops_the_build_and_lists_the_choices() {
    let directory = scratch("refusals");
    for (setting, phrases) in [
        ("ABI=soft", &["soft", "auto, int, fp, llvm-N, gcc-N"][..]),
        ("HALFRT_ABI=llvm", &["unknown ABI"]),
        ("ABI=gcc-11", &["gcc-11 is impossible", "gcc-12 or later", "llvm-N"]),
        ("ABI=julia-1.8", &["julia-1.8 is impossible", "Julia 1.9 or later"]),
        ("HW=maybe", &["maybe", "auto, off"]),
        ("TARGET=z80-unknown-none", &["z80-unknown-none", "x86_64-unknown-linux-gnu"]),
        ("ABI=int'\"; echo `date`", &["int'\"; echo `date`: unknown ABI"]),
    ] {
        let mut make = library::make(&directory);
        let message = run_failing(make.env("PREFIX", &directory).args(["install-lib", setting]));
        assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{setting}: {message}");
        assert!(!directory.join("libhalfrt.a").exists() && !directory.join("lib").exists());
    }
}

#[test]
fn install_and_uninstall_honour_destdir_and_awkward_paths() {
    let directory = scratch("it's a \"stage\"; really");
    let mut make = library::make(&directory.join("the build"));
    run(make.env("DESTDIR", &directory).args(["install-lib", "PREFIX=/opt/half rt", "ABI= Int "]));
    let installed = |path| fs::read(directory.join("opt/half rt").join(path)).unwrap();
    assert!(installed("lib/libhalfrt.a") == fs::read(library::archive("ABI=int")).unwrap());
    assert!(installed("include/halfrt.h") == fs::read(root().join("include/halfrt.h")).unwrap());
    assert!(installed("lib/pkgconfig/halfrt.pc").starts_with(b"prefix=/opt/half\\ rt\n"));

    fs::write(directory.join("opt/half rt/lib/libother.a"), "").unwrap();
    let mut make = library::make(&directory.join("no build"));
    run(make.env("DESTDIR", &directory).args(["uninstall", "PREFIX=/opt/half rt"]));
    let mut find = Command::new("find");
    find.current_dir(directory.join("opt/half rt"))
        .args(["!", "-type", "d", "-o", "-name", "halfrt"]);
    assert_eq!(run(&mut find), "./lib/libother.a\n");
}

fn the_demo_shows_who_served_it_and_fails_under_the_wrong_abi(directory: &Path) {
    let shown = run(library::make(directory).arg("demo"));
    assert!(shown.contains("libhalfrt.a(truncdfhf2.o): definition of __truncdfhf2"), "{shown}");
    assert!(run_failing(library::make(directory).args(["demo", "ABI=int"])).contains("WRONG"));
}

#[test]
fn only_the_export_feature_defines_standard_names() {
    let directory = scratch("features");
    for (features, exports) in [("", false), ("jit", false), ("export", true)] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).env_remove("HALFRT_ABI").env("CARGO_TARGET_DIR", &directory);
        run(cargo.args(["build", "--locked", "--features", features]));
        let names = objects::indexed(&directory.join("debug/libhalfrt.rlib"));
        assert_eq!(names.iter().any(|name| halfrt_abi::Routine::find(name).is_some()), exports);
    }
}
