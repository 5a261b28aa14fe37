//! IBM Z.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("s390x", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        Some(FloatAbi::Hard) => Ok(&ELF),
        _ => Err(Refusal::FloatAbi),
    }
}

const ELF: CallingConvention = CallingConvention {
    predefined: predefined("defined __s390x__", "1"),
    halves: Some(half_registers(&["f0", "f2", "f4", "f6"], Padding::LeftAligned)),
    single: Passed::float("f0"),
    double: Passed::float("f0"),
    quad: Passed::INDIRECT,
    int128: Passed::INDIRECT,
    complex: Some(ComplexResult::Indirect),
    scopes: &[Scope::Complex, Scope::BitInt],
    rules: &[
        rule(Auto, All, FLOAT, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER, GNU_NAMES),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(21), All, FLOAT, Seen(Llvm(21))),
        rule(Llvm(21), Of(Gnu), INTEGER, GNU_NAMES),
        rule(Gcc(16), All, FLOAT, Read("GCC's s390.cc and libgcc/config/s390/t-float16")),
        rule(Gcc(16), Of(Gnu), INTEGER, GNU_NAMES),
    ],
    ..soft_float(
        "s390x",
        Architecture::S390x,
        IntegerRegisters { bits: 64, arguments: &["r2", "r3", "r4", "r5"], results: &["r2"] },
    )
};
