//! `halfrt inspect` on x86-64, where it judges each call by its code.

use crate::inspect::{inspect, summary};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::{library, toolchain::Compiler};
use std::{fs, path::Path, process::Command};

const CASTS: &str = "c-tests/binding/casts.c";

fn link(compiler: &str, inputs: &[&Path], program: &Path) {
    run(Compiler::cross(compiler).command().args(inputs).arg("-o").arg(program));
}

#[test]
fn every_kind_of_call_is_judged_by_its_registers() {
    let program = scratch("decoding/kinds").join("program");
    let [auto, int, fp] = ["ABI=auto", "ABI=int", "ABI=fp"].map(library::archive);
    for (compiler, wrong) in
        [("gcc-12", &int), ("gcc-16", &int), ("clang-14", &fp), ("clang-22", &int)]
    {
        for flags in [
            "-O0",
            "-O2",
            "-Os -mavx",
            "-O2 -fno-pic -no-pie",
            "-O2 -static",
            "-mcmodel=large",
            "-mcmodel=large -fno-pic -no-pie",
            "-fPIC -fno-plt -Wl,--no-relax",
        ] {
            for (archive, status) in [(&auto, 0), (wrong, 1)] {
                link(
                    &format!("{compiler} -fno-ident {flags}"),
                    &[Path::new(CASTS), archive],
                    &program,
                );
                let (found, report) = inspect(&program);
                assert_eq!(found, status, "{compiler} {flags} {archive:?}: {report:#}");
            }
        }
    }
    for flags in
        ["", "-fno-plt", "-fcf-protection -Wl,-z,ibtplt", "-fuse-ld=gold", "-mcmodel=large"]
    {
        let shared = format!("gcc-12 -fPIC -shared {flags}");
        for (archive, status) in [(&auto, 0), (&int, 1)] {
            link(&shared, &[Path::new(CASTS), &archive.with_file_name("libhalfrt.so")], &program);
            assert_eq!(inspect(&program).0, status, "{flags}");
        }
    }
}

#[test]
fn flags_that_leave_no_mark_are_seen() {
    let (archive, program) =
        (library::archive("ABI=auto"), scratch("decoding/flags").join("program"));
    for (compiler, register) in [
        ("clang-22 -mno-sse2", "in rdi"),
        ("clang-14 -mgeneral-regs-only", "in rdi"),
        ("gcc-12 -mabi=ms", "in rcx"),
    ] {
        link(compiler, &[Path::new(CASTS), &archive], &program);
        let (status, report) = inspect(&program);
        assert!(
            status == 1 && report["disagreements"].to_string().contains(register),
            "{report:#}"
        );
    }
}

#[test]
fn an_unrelated_object_is_not_blamed() {
    let folder = scratch("decoding/unrelated");
    let clang =
        Compiler::named("clang-14").compile("c-tests/personality.c", &[], folder.join("clang.o"));
    let program = folder.join("program");
    link("gcc-12", &[Path::new(CASTS), &clang], &program);
    let (status, report) = inspect(&program);
    assert_eq!((status, &*summary(&report, "__truncdfhf2")), (0, "defined libgcc - agrees"));
}

#[test]
fn both_sides_of_a_conflict_are_judged_whether_bound_or_not() {
    let folder = scratch("decoding/conflict");
    let (archive, program) = (library::archive("ABI=fp"), folder.join("program"));
    for is_bound in [false, true] {
        let [clang, gcc] = [("clang-22", "-ftrapping-math"), ("gcc-16", "-fsignaling-nans")].map(
            |(name, flag)| {
                let cc = Compiler::named(name)
                    .including(&archive.with_file_name("../include/halfrt_bind.h"));
                let binding = if is_bound { "-UHALFRT_NO_BINDING" } else { "-DHALFRT_NO_BINDING" };
                cc.compile(
                    "c-tests/binding/widening.c",
                    &[flag, binding],
                    folder.join(format!("{name}.o")),
                )
            },
        );
        link("gcc-12 -Wl,-u,__truncsfhf2", &[&clang, &gcc, &archive], &program);
        let (status, report) = inspect(&program);
        assert_eq!(Some(status), output(&mut Command::new(&program)).status.code(), "{report:#}");
        assert_eq!(status, i32::from(!is_bound));
        assert_eq!(summary(&report, "__truncsfhf2"), "defined halfrt fp not called");
        if is_bound {
            assert_eq!(summary(&report, "halfrt_int__extendbfsf2"), "defined halfrt int agrees");
        }
    }
}

#[test]
fn what_the_code_does_not_show_is_unsettled() {
    let folder = scratch("decoding/unsettled");
    let (source, program) = (folder.join("source.c"), folder.join("program"));
    let widen = "__attribute__((noipa)) float widen(_Float16 x) { return x; }\n";
    let stored = "float __extendhfsf2(_Float16), (*stored)(_Float16) = __extendhfsf2;\n";
    let main = "volatile _Float16 one = 1;\nint main(void) { return widen(one) != 1; }\n";
    // The function passes on what it was given. Only its caller shows which register that is.
    for (flags, text, status) in [
        ("-shared", widen.into(), 3),
        ("", [widen, main].concat(), 0),
        ("", [widen, stored, main].concat(), 3),
        ("-no-pie", [widen, stored, main].concat(), 3),
    ] {
        fs::write(&source, &text).unwrap();
        link(&format!("gcc-12 {flags}"), &[&source, &library::archive("ABI=auto")], &program);
        assert_eq!(inspect(&program).0, status, "{flags} {text}");
    }
}
