//! `halfrt inspect` on x86-64, where it judges each call by its code.

use crate::inspect::{inspect, summary};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::library;
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use serde_json::Value;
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

#[test]
fn each_call_is_judged_by_the_definition_that_it_reaches() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("decoding/rivals"));
    let (old, program) = (Path::new("c-tests/x86_64/old.c"), folder.join("program"));
    let is_found_out = |link: &mut Command| {
        run(link.arg("-o").arg(&program));
        let (status, report) = inspect(&program);
        assert_eq!(output(&mut Command::new(&program)).status.code(), Some(1));
        let mut rows = report["symbols"].as_array().unwrap().iter();
        let blamed = rows.find(|row| row["verdict"] == "disagrees").map(|row| &row["provider"]);
        assert!(status == 1 && blamed.is_some_and(|provider| provider != "halfrt"), "{report:#}");
    };
    // This object has halfrt's marks, and a routine of the same name that only its own code calls.
    let private = folder.join("private.o");
    let mut partial = Compiler::named("gcc-12").command();
    run(partial
        .args(["-r", "-nostdlib", "-Dmain=other", CASTS])
        .arg(&archive)
        .arg("-o")
        .arg(&private));
    run(Command::new("objcopy").arg("--keep-global-symbol=other").arg(&private));

    let clang = Compiler::named("clang-14");
    for rival in [
        Compiler::named("gcc-12").runtime(&[]),
        Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]),
    ] {
        let flags = library::pkg_config(&archive, "--libs");
        is_found_out(
            clang.command().arg(old).arg(&rival).args(flags).arg("-Wl,--allow-multiple-definition"),
        );
        is_found_out(clang.command().arg(old).arg(&private).arg(&rival));
    }
}

/// A routine whose code was misread would be taken for another runtime's.
#[test]
fn the_code_of_no_routine_is_misread() {
    let program = scratch("decoding/routines").join("program");
    for settings in ["ABI=auto", "ABI=int", "ABI=fp", "HW=off"] {
        let mut link = Compiler::named("gcc-12").command();
        link.arg(CASTS).args(library::pkg_config(&library::archive(settings), "--libs"));
        run(link.arg("-o").arg(&program));
        let report = inspect(&program).1;
        let rows = report["symbols"].as_array().unwrap();
        let count = |provider: Value| rows.iter().filter(|row| row["provider"] == provider).count();
        let (read, unread) = (count("halfrt".into()), count(Value::Null));
        assert!(read > 50 && unread <= 2 && read + unread == rows.len(), "{settings}: {report:#}");
    }
    let compiler_rt = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    for runtime in [Compiler::named("gcc-16").runtime(&[]), compiler_rt, compiler_builtins()] {
        link("clang-22 c-tests/personality.c", &[Path::new(CASTS), &runtime], &program);
        let (status, report) = inspect(&program);
        assert_eq!(status, 0, "{runtime:?}: {report:#}");
    }
}

#[test]
fn a_register_that_is_cleared_holds_no_argument() {
    let folder = scratch("decoding/cleared");
    let (source, program) = (folder.join("source.c"), folder.join("program"));
    let text = "__attribute__((noinline)) float widen(_Float16 x) { return x; }
        __attribute__((noinline)) _Float16 narrow(double x) { return x; }
        volatile double one = 1;
        int main(void) { return widen(narrow(one)) != 1; }\n";
    fs::write(&source, text).unwrap();
    for compiler in ["clang-19", "clang-22", "gcc-12"] {
        for source in [&source, Path::new(CASTS)] {
            for (settings, right) in [("ABI=auto", true), ("ABI=int", false)] {
                link(
                    &format!("{compiler} -fzero-call-used-regs=all"),
                    &[source, &library::archive(settings)],
                    &program,
                );
                let (status, report) = inspect(&program);
                let ran = output(&mut Command::new(&program)).status;
                assert_eq!((status == 0, ran.success()), (right, right), "{compiler}: {report:#}");
            }
        }
    }
}

/// A search of its own for each call would be cut short here, or would take minutes.
#[test]
fn a_function_with_50_000_branches_is_settled() {
    let folder = scratch("decoding/long");
    let (source, program) = (folder.join("long.s"), folder.join("program"));
    let step = "cmpl $0, on(%rip)\nje 1f\nmovss f(%rip), %xmm0\ncall __truncsfhf2\n\
        pextrw $0, %xmm0, %eax\nmovw %ax, h(%rip)\n1:\n";
    let start = ".comm on, 4\n.comm f, 4\n.comm h, 2\n.globl main\n.type main, @function\nmain: push %rbx\n";
    fs::write(&source, [start, &step.repeat(50_000), "pop %rbx\nxor %eax, %eax\nret\n"].concat())
        .unwrap();
    for (settings, status) in [("ABI=int", 1), ("ABI=auto", 0)] {
        link("gcc-12 -Wa,--noexecstack", &[&source, &library::archive(settings)], &program);
        assert_eq!(inspect(&program).0, status);
    }
}
