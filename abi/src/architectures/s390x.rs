//! IBM Z.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("s390x", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        Some(FloatAbi::Hard) => Ok(&ELF),
        Some(FloatAbi::Soft) => Ok(&SOFT_FLOAT),
        _ => Err(Refusal::FloatAbi),
    }
}

/// No macro names `-msoft-float`. GCC shows it by having no fused multiply-add. Clang shows nothing,
/// so its user must say.
const HAS_FPU: &str = "!defined HALFRT_SOFT_FLOAT && (defined __clang__ || defined __FP_FAST_FMA)";

const ELF: CallingConvention = CallingConvention {
    predefined: predefined("defined __s390x__", HAS_FPU),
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

const SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: Predefined {
        unknown_float_abi: Some(Misfit {
            condition: "defined __clang__ && !defined HALFRT_SOFT_FLOAT",
            advice: "this halfrt is for soft-float code; with Clang and msoft-float define HALFRT_SOFT_FLOAT",
        }),
        ..predefined("defined __s390x__", "!defined __FP_FAST_FMA")
    },
    name: "s390x, soft-float",
    halves: None,
    single: Passed::INTEGERS,
    double: Passed::INTEGERS,
    rules: INTEGERS_AND_STRUCTS,
    ..ELF
};
