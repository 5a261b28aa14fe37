//! Builds and audits every supported triple. Needs scripts/install-toolchains, and about an hour.

use halfrt_abi::{Abi, TARGETS, Target};
use halfrt_test_kit::command::{output, root, run, run_failing, scratch};
use halfrt_test_kit::{audit, hardening, library, testbeds::TESTBEDS};
use libtest_mimic::{Arguments, Trial};
use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

fn audit_archive(target: &'static Target, archive: &Path) {
    assert_eq!(audit::findings_on(target, archive, &audit::names(target, Abi::Auto)), [""; 0]);
    if target.platform.landing_pad().is_some() {
        assert_eq!(hardening::findings(archive), [""; 0]);
    } else {
        let bytes = fs::read(archive).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(".note.gnu.property"));
    }
}

fn builds(target: &'static Target) {
    // The cross suite needs these archives too, so they are kept. The rest would only fill the disk.
    if TESTBEDS.iter().any(|testbed| testbed.triple == target.triple) {
        return audit_archive(target, &library::archive_for(target.triple, Abi::Auto));
    }
    let folder = scratch(&format!("triples/{}", target.triple));
    // Each thread keeps one cargo folder for all its targets, so that the build script is compiled once.
    let thread = format!("triples-{:?}", std::thread::current().id()).replace(['(', ')'], "");
    let (build, compiled) = (folder.join("build"), library::build_folder(&thread));
    for path in [&build.join("cargo"), &compiled] {
        fs::create_dir_all(path).unwrap();
    }
    symlink(&compiled, build.join("cargo").join(target.triple)).unwrap();
    run(library::make(&build)
        .env("TARGET", target.triple)
        .env("PREFIX", &folder)
        .arg("install-lib"));
    audit_archive(target, &folder.join("lib/libhalfrt.a"));
    fs::remove_dir_all(folder).unwrap();
    // A sanitizer's target is built as the plain one.
    let _ = fs::remove_dir_all(compiled.join(target.triple));
}

/// When this fails, Xtensa can be supported.
fn rustc_cannot_build_core_for_xtensa() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["build", "--release", "-Zbuild-std=core", "--target=xtensa-esp32-none-elf"]);
    let complaints = run_failing(cargo.arg("--target-dir").arg(scratch("triples/xtensa")));
    assert!(complaints.contains("data-layout for target"), "{complaints}");
}

/// When this fails, m68k can be supported. Clang 22 has the same LLVM as Rust 1.95.
fn llvm_miscompiles_for_m68k() {
    let folder = scratch("triples/m68k");
    let [object, program] = ["loop.o", "loop"].map(|name| folder.join(name));
    let is_right = |level| {
        let mut clang = Command::new("clang-22");
        clang.args(["--target=m68k-linux-gnu", "-fno-pic", "-Wall", "-Wextra", "-Werror", level]);
        run(clang.arg("-c").arg(root().join("c-tests/m68k_flags.c")).arg("-o").arg(&object));
        run(Command::new("m68k-linux-gnu-ld").arg(&object).arg("-o").arg(&program));
        output(Command::new("qemu-m68k").arg(&program)).status.success()
    };
    assert_eq!(["-O0", "-O2"].map(is_right), [true, false]);
}

/// The GPUs convert inline, and BPF refuses the cast. On m68k the same cast is a call.
fn gpus_and_bpf_call_no_routine() {
    let source = scratch("triples/calls").join("cast.ll");
    fs::write(&source, "define void @f(ptr %p, float %x) { %h = fptrunc float %x to half store half %h, ptr %p ret void }").unwrap();
    let llc = |triple| {
        let mut llc = Command::new("llc-22");
        llc.args(["-mtriple", triple, "-o", "-"]).arg(&source);
        llc
    };
    for (triple, calls) in
        [("amdgcn-amd-amdhsa", false), ("nvptx64-nvidia-cuda", false), ("m68k", true)]
    {
        assert_eq!(run(&mut llc(triple)).contains("__truncsfhf2"), calls, "{triple}");
    }
    assert!(run_failing(&mut llc("bpfel")).contains("is not supported"));
}

const REFUSALS: [(&str, fn()); 3] = [
    ("refused::m68k", llvm_miscompiles_for_m68k),
    ("refused::xtensa", rustc_cannot_build_core_for_xtensa),
    ("refused::gpus_and_bpf", gpus_and_bpf_call_no_routine),
];

fn main() {
    let built = TARGETS.iter().map(|target| {
        Trial::test(target.triple, move || {
            builds(target);
            Ok(())
        })
    });
    let refused = REFUSALS.map(|(name, test)| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), built.chain(refused).collect()).exit();
}
