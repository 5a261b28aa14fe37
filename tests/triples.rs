//! Builds and audits every supported triple. Needs scripts/install-toolchains, and about an hour.

use halfrt_abi::{Abi, TARGETS, Target};
use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::{audit, hardening, library};
use libtest_mimic::{Arguments, Trial};
use std::{fs, process::Command};

fn builds(target: &'static Target) {
    // Each thread keeps a build folder, so that the build script is compiled once there.
    let build = library::build_folder(
        &format!("triples-{:?}", std::thread::current().id()).replace(['(', ')'], ""),
    );
    let folder = scratch(&format!("triples/{}", target.triple));
    run(library::make(&build)
        .env("TARGET", target.triple)
        .env("PREFIX", &folder)
        .arg("install-lib"));
    let archive = folder.join("lib/libhalfrt.a");
    assert_eq!(audit::findings_on(target, &archive, &audit::names(target, Abi::Auto)), [""; 0]);
    if target.platform.landing_pad().is_some() {
        assert_eq!(hardening::findings(&archive), [""; 0]);
    } else {
        let bytes = fs::read(&archive).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(".note.gnu.property"));
    }
    fs::remove_dir_all(folder).unwrap();
    // A sanitizer's target is built as the plain one.
    let _ = fs::remove_dir_all(build.join("cargo").join(target.triple));
}

/// When this fails, MIPS Release 6 can be supported.
fn rustc_still_crashes_for_mips_r6() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["build", "--release", "-plibm", "-Zbuild-std=core", "--target-dir"]);
    cargo.arg(scratch("triples/r6")).arg("--target=mipsisa32r6el-unknown-linux-gnu");
    let complaints = run_failing(&mut cargo);
    assert!(
        complaints.contains("could not compile `libm`") && complaints.contains("SIG"),
        "{complaints}"
    );
}

fn main() {
    let built = TARGETS.iter().map(|target| {
        Trial::test(target.triple, move || {
            builds(target);
            Ok(())
        })
    });
    let refused = Trial::test("rustc_still_crashes_for_mips_r6", || {
        rustc_still_crashes_for_mips_r6();
        Ok(())
    });
    libtest_mimic::run(&Arguments::from_args(), built.chain([refused]).collect()).exit();
}
