//! Control-flow protection: the notes, and the code that must make them true.

use halfrt_abi::{Abi, Architecture::*};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::{hardening, library::archive_for, objects, testbed::Testbed};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::{fs, path::Path};

const SIGILL: i32 = 4;

/// The functions of x86 code that return or jump away with the stack moved, or write over their
/// return address. It follows only those without conditional branches, as every shim is.
fn upsetting_a_shadow_stack(object: &Path, word: i64) -> (usize, Vec<String>) {
    let options =
        ["-dr", "--no-leading-addr", "--no-show-raw-insn", "--no-print-imm-hex", "-Mintel"];
    let listing = run(Command::new("llvm-objdump-22").args(options).arg(object));
    let (mut followed, mut upsetting) = (0, Vec::new());
    for (name, code) in listing.split("\n<").filter_map(|function| function.split_once(">:")) {
        let code = code.lines().filter(|line| line.starts_with([' ', '\t']));
        let code =
            Vec::from_iter(code.map(|line| line.trim().replace("rsp", "sp").replace("esp", "sp")));
        let is_branch = |line: &String| line.starts_with('j') && !line.starts_with("jmp");
        // Compiled code alone aligns its frame, or finds the GOT by a call that pushes no shadow entry.
        let is_compiled = |line: &String| {
            ["and\tsp", "bp, sp", "_GLOBAL_OFFSET_TABLE_"].iter().any(|mark| line.contains(mark))
        };
        if code.iter().any(is_branch) || code.iter().any(is_compiled) {
            continue;
        }
        let (mut depth, mut is_upset) = (0, false);
        for line in &code {
            let (operation, operands) = line.split_once('\t').unwrap_or((line, ""));
            let number = |text: &str| text.trim().parse::<i64>().ok();
            let written = operands.split_once(',').and_then(|(to, _)| to.split_once("[sp"));
            let written =
                written.map(|(_, at)| number(at.trim_matches([' ', '+', ']'])).unwrap_or(0));
            is_upset |= operation.starts_with("mov") && written == Some(depth);
            depth += match (operation, operands.strip_prefix("sp,").and_then(number)) {
                ("push", _) => word,
                ("pop", _) => -word,
                ("sub", Some(bytes)) => bytes,
                ("add", Some(bytes)) => -bytes,
                _ => 0,
            };
            if ["ret", "jmp"].contains(&operation) {
                is_upset |= depth > 0;
                break;
            }
        }
        followed += 1;
        upsetting.extend(is_upset.then(|| name.to_owned()));
    }
    (followed, upsetting)
}

pub fn holds(testbed: &Testbed) {
    for abi in testbed.target().distinct_settings() {
        let archive = archive_for(testbed.triple, abi);
        assert_eq!(hardening::findings(&archive), [""; 0], "{abi}");
    }
    let archive = archive_for(testbed.triple, Abi::Auto);
    if testbed.is_x86() {
        let (followed, upsetting) =
            upsetting_a_shadow_stack(&archive, if testbed.is(X86) { 4 } else { 8 });
        assert!(followed > 5 && upsetting.is_empty(), "{followed} {upsetting:?}");
    }
    if testbed.is(Aarch64) {
        assert_eq!(uses_of_x18(&archive), [""; 0]);
        runs_under_bti(testbed, &archive);
        runs_through_veneers(testbed, &archive);
    }
}

fn uses_of_x18(object: &Path) -> Vec<String> {
    let options = ["-d", "--no-leading-addr", "--no-show-raw-insn"];
    let listing = run(Command::new("llvm-objdump-22").args(options).arg(object));
    let uses_it = |line: &&str| {
        line.split(|c: char| !c.is_alphanumeric()).any(|word| ["x18", "w18"].contains(&word))
    };
    listing.lines().filter(uses_it).map(|line| line.trim().to_owned()).collect()
}

fn status_under_bti(testbed: &Testbed, program: &Path) -> ExitStatus {
    let qemu = if testbed.platform().is_big_endian { "qemu-aarch64_be" } else { "qemu-aarch64" };
    output(Command::new("prlimit").args(["--core=0", qemu, "-cpu", "max"]).arg(program)).status
}

fn runs_under_bti(testbed: &Testbed, archive: &Path) {
    let mut names = objects::indexed(archive);
    names.retain(|name| objects::is_export(name) && name != "halfrt_symbols");
    let list = String::from_iter(names.iter().map(|name| format!("X({name})")));
    let program = scratch(&format!("bti/{}", testbed.triple)).join("program");
    let status = |flag: &str| {
        let mut link =
            testbed.clang(22).with_flags("-mbranch-protection=standard -fno-builtin").command();
        link.args(["c-tests/indirect_calls.c", "-static", "-nostdlib", "-fuse-ld=lld", flag]);
        link.args([&format!("-DFUNCTIONS={list}"), "-Wl,-z,bti-report=error,-z,gcs-report=error"]);
        run(link.arg(archive).arg("-o").arg(&program));
        status_under_bti(testbed, &program)
    };
    assert!(status("-O2").success());
    assert_eq!(status("-DWITHOUT_PAD").signal(), Some(SIGILL));
}

/// GNU ld 2.40 ends a long branch with an indirect jump to the function itself. The gap puts
/// `.text.unlikely` out of a plain branch's reach, and a NaN takes a routine to its cold path.
fn runs_through_veneers(testbed: &Testbed, archive: &Path) {
    let folder = scratch(&format!("veneers/{}", testbed.triple));
    let clang = testbed.clang(22).with_flags("-mbranch-protection=standard");
    let status = |flag| {
        let object = clang.compile("c-tests/far_calls.c", &[flag], folder.join("far.o"));
        let (mut link, program) = (Command::new("aarch64-linux-gnu-ld"), folder.join("program"));
        run(link
            .args(testbed.platform().is_big_endian.then_some("-EB"))
            .args(["-z", "force-bti", "--fatal-warnings", "-o"])
            .args([&program, &object, archive]));
        status_under_bti(testbed, &program)
    };
    assert!(status("-DWITH_PADS").success());
    assert_eq!(status("-DWITHOUT_PAD").signal(), Some(SIGILL));
    fs::remove_dir_all(folder).unwrap();
}

pub fn control_an_upset_shadow_stack_is_noticed() {
    let folder = scratch("shadow-stack");
    let source = folder.join("upset.s");
    let functions = "pushes: push %rdi; ret\n overwrites: sub $8, %rsp; mov %rdi, 8(%rsp); add $8, %rsp; ret\n\
                     keeps: push %rax; mov %rdi, (%rsp); pop %rax; ret\n";
    fs::write(&source, functions).unwrap();
    let clang = Testbed::find("x86_64-unknown-linux-gnu").clang(22);
    let object = clang.compile(source.to_str().unwrap(), &[], folder.join("upset.o"));
    assert_eq!(
        upsetting_a_shadow_stack(&object, 8),
        (3, vec!["pushes".into(), "overwrites".into()])
    );
}

pub fn control_a_use_of_x18_is_noticed() {
    let folder = scratch("platform-register");
    let source = folder.join("uses.s");
    fs::write(&source, "mov w18, #1\n mov x0, #0x18\n ldr x0, [x18]\n").unwrap();
    let clang = Testbed::find("aarch64-unknown-linux-gnu").clang(22);
    let object = clang.compile(source.to_str().unwrap(), &[], folder.join("uses.o"));
    assert_eq!(uses_of_x18(&object).len(), 2);
}
