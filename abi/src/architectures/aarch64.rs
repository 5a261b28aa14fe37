//! AArch64. Apple's and Microsoft's variants of AAPCS64 place these routines' operands alike.

use super::*;

pub const CPUS: &[Cpu] =
    &[cpu("aarch64 aarch64_be", HAS_NEON, "!defined __ILP32__ && !defined __arm64e__")];
/// An archive that uses the FPU uses NEON too. Only GCC and Clang from version 19 show an FPU without it.
const HAS_NEON: &str =
    "defined __ARM_NEON || !defined __ARM_FP || (defined __clang__ && __clang_major__ < 19)";

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        _ if matches!(facts.instruction_set, crate::InstructionSet::SignedPointers) => {
            Err(Refusal::SignedPointers)
        }
        None => Err(Refusal::UnknownFloatAbi),
        Some(FloatAbi::Hard) => Ok(&AAPCS64),
        Some(FloatAbi::Soft) if facts.is_big_endian => Ok(&BIG_ENDIAN_SOFT_FLOAT),
        Some(FloatAbi::Soft) => Ok(&SOFT_FLOAT),
        Some(FloatAbi::Single) => Err(Refusal::FloatAbi),
    }
}

/// Before version 19, Clang defines `__ARM_FP` under `-mgeneral-regs-only` too.
const HAS_FPU: &str = "defined __ARM_NEON || (defined _MSC_VER && !defined __clang__) \
    || (defined __ARM_FP && !(defined __clang__ && __clang_major__ < 19))";
const LACKS_FPU: &str =
    "!defined __ARM_FP || (!defined __ARM_NEON && defined __clang__ && __clang_major__ < 19)";

const SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined("defined __aarch64__", LACKS_FPU),
    scopes: &[Scope::Complex],
    ..soft_float(
        "AArch64, soft-float",
        Architecture::Aarch64,
        IntegerRegisters { bits: 64, arguments: &["x0", "x1", "x2", "x3"], results: &["x0", "x1"] },
    )
};

const BIG_ENDIAN_SOFT_FLOAT: CallingConvention = CallingConvention {
    name: "AArch64, soft-float, big-endian",
    complex: Some(ComplexResult::PackedAtTop),
    rules: INTEGERS_AND_STRUCTS,
    ..SOFT_FLOAT
};

const AAPCS64: CallingConvention = CallingConvention {
    predefined: predefined("defined __aarch64__ || defined _M_ARM64", HAS_FPU),
    name: "AArch64",
    halves: Some(half_registers(&["h0", "h1", "h2", "h3"], Padding::Unspecified)),
    single: Passed::float("s0"),
    double: Passed::float("d0"),
    quad: Passed::both(Location::Vector("q0")),
    complex: Some(ComplexResult::TwoFloats),
    scopes: &[Scope::Complex, Scope::BitInt],
    rules: &[
        rule(Auto, All, FLOAT, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER, GNU_NAMES),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(1), All, FLOAT, Seen(Llvm(14))),
        rule(Llvm(1), Of(Gnu), INTEGER, GNU_NAMES),
        rule(Gcc(11), All, FLOAT, Seen(Gcc(12))),
        rule(Gcc(11), Of(Gnu), INTEGER, GNU_NAMES),
    ],
    ..SOFT_FLOAT
};
