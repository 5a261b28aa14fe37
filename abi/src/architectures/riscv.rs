//! RISC-V. RV32E's convention places these routines' operands as ILP32 does.

use super::*;

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.arch.as_bytes(), facts.float_abi) {
        _ if facts.is_big_endian => Err(Refusal::ByteOrder),
        (_, None) => Err(Refusal::UnknownFloatAbi),
        (b"riscv32", Some(FloatAbi::Soft)) => Ok(&ILP32),
        (b"riscv32", Some(FloatAbi::Single)) => Ok(&ILP32F),
        (b"riscv32", Some(FloatAbi::Hard)) => Ok(&ILP32D),
        (_, Some(FloatAbi::Soft)) => Ok(&LP64),
        (_, Some(FloatAbi::Single)) => Err(Refusal::FloatAbi),
        (_, Some(FloatAbi::Hard)) => Ok(&LP64D),
    }
}

const fn integers(bits: u32) -> IntegerRegisters {
    IntegerRegisters { bits, arguments: &["a0", "a1", "a2", "a3"], results: &["a0", "a1"] }
}

const ILP32: CallingConvention = CallingConvention {
    quad: Passed::INDIRECT,
    int128: Passed::INDIRECT,
    scopes: &[Scope::Complex],
    ..soft_float("RISC-V ILP32", Architecture::Riscv32, integers(32))
};

const LP64: CallingConvention = CallingConvention {
    scopes: &[Scope::Complex],
    ..soft_float("RISC-V LP64", Architecture::Riscv64, integers(64))
};

const ILP32F: CallingConvention = CallingConvention {
    name: "RISC-V ILP32F",
    halves: Some(HalfRegisters {
        split_structs: true,
        ..half_registers(&["fa0", "fa1", "fa2", "fa3"], Padding::NanBoxed)
    }),
    single: Passed::float("fa0"),
    complex: Some(ComplexResult::TwoFloats),
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Llvm(1), All, INTEGER),
        rule(Llvm(1), Integers, FLOAT),
        rule(Llvm(1), Complex, FLOAT),
        rule(Llvm(1), FromType(F64), INTEGER_TO_BOTH),
        rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH),
        rule(Llvm(17), Of(Modes), FLOAT),
        rule(Llvm(17), FromType(F64), INTEGER_TO_BOTH),
        rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH),
        rule(Llvm(20), Of(Modes), FLOAT),
    ],
    ..ILP32
};

const ILP32D: CallingConvention = CallingConvention {
    name: "RISC-V ILP32D",
    double: Passed::float("fa0"),
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Llvm(1), All, INTEGER),
        // Only code for Zfh calls the integer conversions.
        rule(Llvm(1), Integers, FLOAT),
        rule(Llvm(1), Complex, FLOAT),
        // From a source in integer registers, the result is read from a0, or with Zfh from fa0.
        rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH),
        rule(Llvm(17), Of(Modes), FLOAT),
        rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH),
        rule(Llvm(20), Of(Modes), FLOAT),
    ],
    ..ILP32F
};

pub const LP64D: CallingConvention = CallingConvention {
    name: "RISC-V LP64D",
    halves: ILP32D.halves,
    single: ILP32D.single,
    double: ILP32D.double,
    complex: ILP32D.complex,
    rules: ILP32D.rules,
    ..LP64
};
