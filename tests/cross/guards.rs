//! halfrt_target.h lets a core through only if it has every instruction of the archive.
//!
//! No list of instructions is kept here. The archive is disassembled, and Clang's assembler is given that
//! text for each core that the guard accepts.

use halfrt_abi::{Abi, Architecture::*, InstructionSet, ObjectFormat};
use halfrt_test_kit::command::{output, run, run_failing, scratch};
use halfrt_test_kit::{library::archive_for, testbed::Testbed, toolchain::Compiler};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// Flags for cores that each lack something, whichever archive they may suit.
fn cores(testbed: &Testbed) -> Vec<String> {
    let each = |option: &str, values: &str| {
        Vec::from_iter(values.split(' ').map(|value| format!("{option}{value}")))
    };
    match testbed.platform().architecture() {
        Arm => {
            let cpus = "arm7tdmi arm926ej-s arm1136j-s arm1176jzf-s arm1156t2-s cortex-a8 cortex-a7 cortex-a32 \
                cortex-r4 cortex-r5 cortex-r52 cortex-m0 cortex-m3 cortex-m4 cortex-m7 cortex-m23 cortex-m33 \
                cortex-m33+nodsp cortex-m55";
            let fpus = match testbed.is_soft_float() {
                true => "none",
                false => "none vfpv2 vfpv3xd vfpv3-d16 fpv4-sp-d16 fpv5-sp-d16 fpv5-d16",
            };
            each("-mcpu=", cpus)
                .iter()
                .flat_map(|cpu| each(&format!("{cpu} -mfpu="), fpus))
                .collect()
        }
        Riscv32 | Riscv64 => each(
            &format!("-march=rv{}", testbed.target().facts.pointer_bits),
            "i ic i_zmmul ic_zmmul im imc im_zca imf imfc imfd imfdc ifdc_zmmul imc_zfinx",
        ),
        Mips => each("-march=", "mips2 mips32 mips32r2 mips32r6"),
        Mips64 => each("-march=", "mips3 mips64 mips64r2 mips64r6"),
        Aarch64 => each("-march=armv8-a", " +nosimd +nofp"),
        Sparc => each("-mcpu=", "v8 leon3 v9"),
        S390x => each("-march=", "z10 z196 z13"),
        PowerPc64 => each("-mcpu=", "970 pwr7 pwr8"),
        Hexagon => each("-m", "v5 v55 v60 v68"),
        LoongArch64 => each("-msimd=", "none lsx"),
        // x86's assemblers take every instruction, so `archives` has a list for it. The rest have one core.
        _ => Vec::new(),
    }
}

/// Each distinct instruction of the archive, on a line of its own.
fn disassembled(testbed: &Testbed, folder: &Path) -> PathBuf {
    let mut objdump = Command::new("llvm-objdump-22");
    objdump.args(["-d", "--no-leading-addr", "--no-show-raw-insn"]);
    objdump.args(testbed.is_riscv().then_some("-Mno-aliases"));
    let listing = run(objdump.arg(archive_for(testbed.triple, Abi::Auto)));
    let instruction = |line: &'_ str| {
        let text = line.strip_prefix(' ')?.split(['<', '@']).next()?.trim();
        // A block of conditional instructions is made again from each of them.
        (!text.starts_with(['.', '{']) && !text.starts_with("it")).then(|| format!("{text}\n"))
    };
    let instructions = BTreeSet::from_iter(listing.lines().filter_map(instruction));
    assert!(instructions.len() > 500, "{listing}");
    let mode = match testbed.platform().instruction_set {
        InstructionSet::CortexMBaseline | InstructionSet::CortexMMainline => ".thumb\n",
        _ if testbed.is(Arm) => ".arm\n",
        _ => "",
    };
    let source = folder.join("instructions.s");
    fs::write(&source, mode.to_owned() + &String::from_iter(instructions)).unwrap();
    source
}

/// The lines that the assembler refuses for a core.
fn refused(testbed: &Testbed, core: &str, source: &Path) -> BTreeSet<String> {
    let mut clang = testbed.clang(22).with_flags(core).command();
    clang.args(testbed.is(Arm).then_some("-Wa,-mimplicit-it=always"));
    let printed = output(clang.args(["-w", "-c", "-o", "/dev/null"]).arg(source)).stderr;
    let lines = Vec::from_iter(String::from_utf8_lossy(&printed).lines().map(String::from));
    lines
        .windows(2)
        .filter(|pair| pair[0].contains(": error: "))
        .map(|pair| pair[1].clone())
        .collect()
}

fn guard(testbed: &Testbed, compiler: &Compiler) -> Command {
    let mut check = compiler.command();
    check.args(["-fsyntax-only", "-Wno-error", "-xc"]);
    check.arg(archive_for(testbed.triple, Abi::Auto).with_file_name("../include/halfrt_target.h"));
    check
}

/// Each of the cores that lacks an instruction, with one such.
fn lacking(testbed: &Testbed, cores: &[String], name: &str) -> Vec<String> {
    let source = disassembled(testbed, &scratch(&format!("{name}/{}", testbed.triple)));
    // Some lines, such as branches to an address, do not assemble for any core.
    let always = refused(testbed, "", &source);
    let lacks = |core: &String| {
        Some(format!("{core}: {}", refused(testbed, core, &source).difference(&always).next()?))
    };
    cores.iter().filter_map(lacks).collect()
}

pub fn can_be_checked(testbed: &Testbed) -> bool {
    !cores(testbed).is_empty() && testbed.platform().object_format == ObjectFormat::Elf
}

pub fn demand_every_instruction(testbed: &Testbed) {
    let mut cores = cores(testbed);
    cores.retain(|core| {
        output(&mut guard(testbed, &testbed.clang(22).with_flags(core))).status.success()
    });
    assert!(!cores.is_empty(), "the guard accepts no core");
    assert_eq!(lacking(testbed, &cores, "guards"), [""; 0]);
}

pub fn control_a_lacking_core_is_noticed() {
    for (triple, core, instruction) in [
        ("riscv32imc-unknown-none-elf", "-march=rv32ic_zmmul", "divu"),
        ("riscv32imc-unknown-none-elf", "-march=rv32im", "c."),
        ("thumbv7em-none-eabi", "-mcpu=cortex-a8 -mfpu=none", "udiv"),
        ("thumbv7em-none-eabihf", "-mcpu=cortex-m4 -mfpu=vfpv3xd", "vcvtb"),
    ] {
        let found = lacking(Testbed::find(triple), &[core.into()], "guard-controls");
        assert!(found.iter().any(|line| line.contains(instruction)), "{core}: {found:?}");
    }
}

/// Clang has neither of these flags.
pub fn gccs_own_flags_are_refused() {
    let riscv = "riscv64-linux-gnu-gcc -march=rv32imc -mabi=ilp32";
    let sparc = "sparc64-linux-gnu-gcc -m32";
    for (triple, suiting, unsuiting, cause) in [
        (
            "riscv32imc-unknown-none-elf",
            riscv.into(),
            format!("{riscv} -mno-div"),
            "lacks its instructions",
        ),
        ("sparc-unknown-linux-gnu", sparc.into(), format!("{sparc} -mno-fpu"), "code with an FPU"),
        (
            "sparc-unknown-linux-gnu",
            format!("{sparc} -Ofast -DHALFRT_HARD_FLOAT"),
            format!("{sparc} -Ofast"),
            "HALFRT_HARD_FLOAT",
        ),
    ] {
        let testbed = Testbed::find(triple);
        run(&mut guard(testbed, &Compiler::cross(&suiting)));
        let printed = run_failing(&mut guard(testbed, &Compiler::cross(&unsuiting)));
        assert!(printed.contains(cause), "{unsuiting}: {printed}");
    }
    // halfrt.h refuses a float from such code even without the flags.
    let source = scratch("guards/sparc").join("call.c");
    let api =
        archive_for("sparc-unknown-linux-gnu", Abi::Auto).with_file_name("../include/halfrt.h");
    fs::write(
        &source,
        format!("#include {api:?}\nfloat f(void) {{ return halfrt_f16_to_f32(1); }}\n"),
    )
    .unwrap();
    let compile = |flag| {
        let mut gcc =
            Compiler::cross(&format!("{sparc} {flag} -ffreestanding -fsyntax-only")).command();
        gcc.arg(&source);
        gcc
    };
    run(&mut compile("-mfpu"));
    assert!(run_failing(&mut compile("-mno-fpu")).contains("code with an FPU"));
}
