//! One file for each architecture, with its conventions and its compilers' rules.

mod aarch64;
mod arm;
mod avr;
mod hexagon;
mod loongarch;
mod mips;
mod msp430;
mod powerpc;
mod riscv;
mod s390x;
mod sparc;
mod wasm;
mod x86;
mod x86_64;

use crate::calling_convention::{ComplexResult, Location, Padding, Passed};
use crate::calling_convention::{HalfRegisters, IntegerRegisters};
use crate::predefined::{Cpu, Misfit, Predefined, cpu, predefined};
use crate::rule::{Conflict, Evidence, Evidence::*, NOW, Names::*, Rule, conflict, rule};
use crate::{Abi::*, Family::*, Type::*, Wide::*, routine::Scope};
use crate::{CallingConvention, Facts, FloatAbi, ObjectFormat, Placement, Refusal, Returns};

/// An architecture that halfrt has rules for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "these are the architectures' own names")]
pub enum Architecture {
    Aarch64,
    Arm,
    Avr,
    Hexagon,
    LoongArch32,
    LoongArch64,
    Mips,
    Mips64,
    Msp430,
    PowerPc,
    PowerPc64,
    Riscv32,
    Riscv64,
    S390x,
    Sparc,
    Sparc64,
    Wasm32,
    Wasm64,
    X86,
    X86_64,
}

type Resolved = Result<&'static CallingConvention, Refusal>;

pub(crate) const fn convention(facts: &Facts) -> Resolved {
    match facts.arch.as_bytes() {
        b"aarch64" => aarch64::convention(facts),
        b"arm" => arm::convention(facts),
        b"avr" => Ok(&avr::AVR_GCC),
        b"hexagon" => Ok(&hexagon::ABI),
        b"loongarch32" | b"loongarch64" => loongarch::convention(facts),
        b"m68k" => Err(Refusal::Miscompiled),
        b"mips" | b"mips64" | b"mips32r6" | b"mips64r6" => mips::convention(facts),
        b"msp430" => Ok(&msp430::EABI),
        b"powerpc" | b"powerpc64" => powerpc::convention(facts),
        b"riscv32" | b"riscv64" => riscv::convention(facts),
        b"s390x" => s390x::convention(facts),
        b"sparc" | b"sparc64" => sparc::convention(facts),
        b"wasm32" => Ok(&wasm::BASIC),
        b"wasm64" => Ok(&wasm::MEMORY_64),
        b"x86" => x86::convention(facts),
        b"x86_64" => x86_64::convention(facts),
        b"amdgpu" | b"bpf" | b"nvptx64" => Err(Refusal::NoLibraryCalls),
        b"xtensa" => Err(Refusal::NoCore),
        _ => Err(Refusal::Architecture),
    }
}

/// Each architecture's CPUs, from the most capable. AVR has none, since its archive is for one chip.
pub(crate) const CPUS: &[&[Cpu]] = &[
    aarch64::CPUS,
    arm::CPUS,
    hexagon::CPUS,
    loongarch::CPUS,
    mips::CPUS,
    msp430::CPUS,
    powerpc::CPUS,
    riscv::CPUS,
    s390x::CPUS,
    sparc::CPUS,
    wasm::CPUS,
    x86::CPUS,
    x86_64::CPUS,
];

const INTEGER: Placement = Placement::INTEGER;
const FLOAT: Placement = Placement::FLOAT;
const INTEGER_TO_BOTH: Placement = INTEGER.returning(Returns::Both);
const FLOAT_TO_BOTH: Placement = FLOAT.returning(Returns::Both);

/// For a target on which no compiler calls a `__gnu_` name.
const GNU_NAMES: Evidence = Read("llvm-project pull 220167");

/// The rules where no compiler passes a 16-bit float in an FP register.
const INTEGERS_ONLY: &[Rule] = &[
    rule(Auto, All, INTEGER, Seen(Llvm(22))),
    rule(Int, All, INTEGER, Defined),
    rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
];

/// The same, where C does not pass a complex half as it would a `uint32_t` with the real part at the bottom.
const INTEGERS_AND_STRUCTS: &[Rule] = &[
    rule(Auto, All, INTEGER, Seen(Llvm(22))),
    rule(Auto, Complex, INTEGER.with(AsStruct), Seen(Llvm(22))),
    rule(Int, All, INTEGER, Defined),
    rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
    rule(Llvm(1), Complex, INTEGER.with(AsStruct), Seen(Llvm(22))),
];

/// A convention that passes everything in integer registers, each as wide as a pointer.
const fn soft_float(
    name: &'static str,
    architecture: Architecture,
    integers: IntegerRegisters,
) -> CallingConvention {
    CallingConvention {
        name,
        architecture,
        predefined: predefined("0", "0"),
        pointer_bits: integers.bits,
        integers,
        halves: None,
        single: Passed::INTEGERS,
        double: Passed::INTEGERS,
        extended: None,
        quad: Passed::INTEGERS,
        quad_vector: None,
        int128: Passed::INTEGERS,
        complex: None,
        complex_bf16: None,
        has_stable_assembly: true,
        result_address: None,
        linker_symbols: &[],
        rules: INTEGERS_ONLY,
        conflicts: &[],
        scopes: &[],
        lacks: &[],
    }
}

/// FP registers of which the first also holds a result.
const fn half_registers(arguments: &'static [&'static str], padding: Padding) -> HalfRegisters {
    let result = arguments[0];
    HalfRegisters { arguments, result, padding, are_positional: false, split_structs: false }
}
