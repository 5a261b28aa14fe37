//! make and cargo, as users run them.

use halfrt_test_kit::command::{HOST, root, run, run_failing, scratch};
use halfrt_test_kit::copies::{in_copy, snapshot};
use halfrt_test_kit::{audit, library, objects, testbed};
use std::{fs, path::Path, process::Command};

#[test]
fn a_changed_setting_never_reuses_a_stale_build() {
    let directory = scratch("switching");
    // Only the first setting and a new `HW` need the compiler.
    for (settings, compiles) in [("HW=off", true), ("ABI=auto", true), ("ABI=int", false)] {
        assert_eq!(
            run(library::make(&directory).args(["lib", settings])).contains("Compiling"),
            compiles
        );
        let built = fs::read(directory.join("libhalfrt.a")).unwrap();
        for other in ["ABI=int", "ABI=auto", "HW=off"] {
            let same = built == fs::read(library::archive(other)).unwrap();
            assert_eq!(same, other == settings, "{settings} beside a fresh {other}");
        }
    }
    // These share the folder, since a new one is slow to fill.
    a_bare_install_takes_the_last_build_without_cargo(&directory);
    the_demo_shows_who_served_it_and_needs_its_binding(&directory);
}

#[test]
fn a_bad_setting_stops_the_build_and_lists_the_choices() {
    let directory = scratch("refusals");
    for (setting, phrases) in [
        ("ABI=soft", &["soft", "auto, int, fp, llvm-N, gcc-N"][..]),
        ("HALFRT_ABI=llvm", &["unknown ABI"]),
        ("ABI=gcc-11", &["gcc-11 is impossible", "gcc-12 or later", "llvm-N"]),
        ("ABI=julia-1.8", &["julia-1.8 is impossible", "Julia 1.9 or later"]),
        ("CPU=cortex-m33", &["need an Arm, RISC-V or AVR TARGET"]),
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
    let mut make = library::make(&library::warm_build_folder("it's the \"build\""));
    run(make.env("DESTDIR", &directory).args(["install-lib", "PREFIX=/opt/half rt", "ABI= Int "]));
    let installed = |path| fs::read(directory.join("opt/half rt").join(path)).unwrap();
    assert!(installed("lib/libhalfrt.a") == fs::read(library::archive("ABI=int")).unwrap());
    assert!(
        installed("include/halfrt_cl.h") == fs::read(root().join("include/halfrt_cl.h")).unwrap()
    );
    for (file, record) in [
        (
            "include/halfrt.h",
            "HALFRT_TARGET \"x86_64-unknown-linux-gnu\"\n#define HALFRT_SETTING \"int\"",
        ),
        ("lib/pkgconfig/halfrt.pc", "abi=int\ntarget=x86_64-unknown-linux-gnu"),
        ("lib/cmake/halfrt/halfrtConfig.cmake", "set(halfrt_ABI \"int\")"),
        ("lib/libhalfrt.a", "TARGET=x86_64-unknown-linux-gnu ABI=int"),
    ] {
        assert!(String::from_utf8_lossy(&installed(file)).contains(record), "{file}");
    }
    assert!(installed("lib/pkgconfig/halfrt.pc").starts_with(b"prefix=${pcfiledir}/../..\n"));

    fs::write(directory.join("opt/half rt/lib/libother.a"), "").unwrap();
    let mut make = library::make(&directory.join("no build"));
    run(make.env("DESTDIR", &directory).args(["uninstall", "PREFIX=/opt/half rt"]));
    let mut find = Command::new("find");
    find.current_dir(directory.join("opt/half rt"))
        .args(["!", "-type", "d", "-o", "-name", "halfrt"]);
    assert_eq!(run(&mut find), "./lib/libother.a\n");
}

fn a_bare_install_takes_the_last_build_without_cargo(directory: &Path) {
    let prefix = directory.join("prefix");
    let installs = |arguments: &[&str], settings| {
        let mut make = library::make(directory);
        run(make
            .env("PREFIX", &prefix)
            .env("CARGO_BUILD_TARGET", &**HOST)
            .args(arguments)
            .arg("install"));
        assert!(
            fs::read(prefix.join("lib/libhalfrt.a")).unwrap()
                == fs::read(library::archive(settings)).unwrap()
        );
        run(Command::new(prefix.join("bin/halfrt")).arg("--version"));
    };
    run(library::make(directory).env("CARGO_BUILD_TARGET", &**HOST).arg("ABI=int"));
    // As under sudo, where neither cargo nor rustc is on the path.
    let without_cargo = ["PATH=/usr/bin:/bin", "CARGO=false"];
    installs(&without_cargo, "ABI=int");
    installs(&["ABI=auto"], "ABI=auto");
    installs(&without_cargo, "ABI=int");
    installs(&["-j2", "lib"], "ABI=auto");
}

#[test]
fn a_distributions_flags_do_not_break_the_archive() {
    let directory = library::warm_build_folder("rustflags");
    run(library::make(&directory).env("RUSTFLAGS", "-Ccodegen-units=1 -Cdebuginfo=1").arg("lib"));
    let expected = audit::names(testbed::HOST.target(), halfrt_abi::Abi::Auto);
    assert_eq!(audit::findings(&directory.join("libhalfrt.a"), &expected), [""; 0]);

    // An install keeps the last build's flags for that target alone.
    for (target, are_kept) in [("TARGET=", true), ("TARGET=thumbv6m-none-eabi", false)] {
        let mut make = library::make(&directory);
        let printed =
            run(make.args(["install-lib", target]).env("PREFIX", directory.join("prefix")));
        assert_eq!(printed.contains("-Cdebuginfo=1"), are_kept, "{printed}");
    }
}

#[test]
fn a_stray_variable_is_traced_to_the_environment() {
    let directory = scratch("strays");
    for (name, value) in [("ABI", "amd64"), ("TARGET", "x86_64-conda-linux-gnu")] {
        let message = run_failing(library::make(&directory).env(name, value).arg("lib"));
        assert!(
            message.contains(&format!("{name}={value} comes from the environment")),
            "{message}"
        );
        assert!(
            message.contains(&format!("BUILD={} comes from", directory.display())),
            "{message}"
        );
    }
    let message =
        run_failing(library::make(&directory).args(["lib", "TARGET=csky-unknown-linux-gnuabiv2"]));
    assert!(
        message.contains("no rules for its architecture") && !message.contains("note: TARGET"),
        "{message}"
    );
}

fn the_demo_shows_who_served_it_and_needs_its_binding(directory: &Path) {
    let shown = run(library::make(directory).arg("demo"));
    assert!(shown.contains("libhalfrt.a(truncdfhf2.o): definition of __truncdfhf2"), "{shown}");
    let mut unbound = library::make(directory);
    unbound.args(["demo", "ABI=int", "CC=cc -DHALFRT_NO_BINDING"]);
    assert!(run_failing(&mut unbound).contains("WRONG"));
    assert!(!run(library::make(directory).args(["demo", "ABI=int"])).contains("WRONG"));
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

#[test]
fn a_misspelt_tuned_operation_does_not_compile() {
    let copy = scratch("misspelt").join("copy");
    snapshot(&copy);
    for file in ["mod.rs", "comparisons.rs"].map(|name| copy.join("src/isa/x86/scalar").join(name))
    {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("f16_differs", "f16_difers"))
            .unwrap();
    }
    let mut cargo = in_copy(Command::new(env!("CARGO")), &copy);
    let complaints = run_failing(cargo.args(["check", "--locked", "--features=export"]));
    assert!(complaints.contains("cannot find value `f16_difers`"), "{complaints}");
}
