//! 32-bit Arm, under the EABI.

use super::*;

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.object_format) {
        _ if facts.is_big_endian => Err(Refusal::ByteOrder),
        (Some(FloatAbi::Hard), ObjectFormat::Elf) => Ok(&HARD_FLOAT),
        (Some(FloatAbi::Soft), ObjectFormat::Elf) => Ok(&SOFT_FLOAT),
        (_, ObjectFormat::Elf) => Err(Refusal::UnknownFloatAbi),
        _ => Err(Refusal::ObjectFormat),
    }
}

/// The base convention, which the `__gnu_` and `__aeabi_` names keep on hard-float.
const CORE: Convention = INTEGER.with(InIntegers);
const CORE_REGISTERS: &[&str] = &["r0", "r1", "r2", "r3"];

const SOFT_FLOAT: CallingConvention = CallingConvention {
    complex: Some(ComplexResult::PackedInInteger),
    scopes: &[Scope::Arm, Scope::Complex],
    rules: &[
        rule(Auto, All, CORE),
        rule(Int, All, CORE),
        rule(Llvm(1), All, CORE),
        rule(Gcc(1), All, CORE),
    ],
    ..soft_float(
        "Arm, soft-float",
        Architecture::Arm,
        IntegerRegisters { bits: 32, arguments: CORE_REGISTERS, results: CORE_REGISTERS },
    )
};

const HARD_FLOAT: CallingConvention = CallingConvention {
    name: "Arm, hard-float",
    halves: Some(half_registers(&["s0", "s1", "s2", "s3"], Padding::Unspecified)),
    single: Passed::float("s0"),
    double: Passed::float("d0"),
    rules: &[
        rule(Auto, All, CORE),
        rule(Auto, Of(Modes), FLOAT),
        rule(Auto, Listed(&["__trunctfhf2"]), FLOAT_TO_BOTH),
        rule(Int, All, CORE),
        rule(Int, Of(Modes), INTEGER),
        rule(Fp, All, FLOAT),
        rule(Fp, Of(Gnu), CORE),
        rule(Fp, Of(Aeabi), CORE),
        rule(Llvm(1), All, CORE),
        rule(Llvm(1), Of(Modes), INTEGER),
        rule(Llvm(1), Integers, FLOAT),
        rule(Llvm(1), Complex, FLOAT),
        rule(Llvm(20), Of(Modes), FLOAT),
        rule(Gcc(1), All, CORE),
        rule(Gcc(1), Of(Modes), FLOAT),
    ],
    ..SOFT_FLOAT
};
