//! RISC-V. RV32E's convention places these routines' operands as ILP32 does.

use super::*;

/// A core with only Zmmul multiplies and cannot divide.
const M: &str = "defined __riscv_mul && defined __riscv_div";
const M_AND_C: &str = "defined __riscv_mul && defined __riscv_div && defined __riscv_compressed";
/// Clang names the float ABI that it was given, even for a core that lacks the FPU for it.
const WITH_FPU: &str = "defined __riscv_mul && defined __riscv_div && defined __riscv_compressed \
    && (!defined __riscv_float_abi_single || __riscv_flen >= 32) \
    && (!defined __riscv_float_abi_double || __riscv_flen >= 64)";

/// halfrt uses no atomic instruction, so the A extension only decides which archive is nearest.
pub const CPUS: &[Cpu] = &[
    cpu("riscv64gc riscv64 riscv64imac riscv32gc riscv32imafc", WITH_FPU, "1"),
    cpu("riscv64a23", WITH_FPU, "0"),
    cpu("riscv32imac", M_AND_C, "defined __riscv_atomic && !defined __riscv_abi_rve"),
    cpu("riscv32imc", M_AND_C, "!defined __riscv_abi_rve"),
    cpu("riscv64im riscv32im riscv32ima", M, "!defined __riscv_abi_rve"),
    cpu("riscv32i", "1", "!defined __riscv_abi_rve"),
    cpu("riscv32emc", M_AND_C, "defined __riscv_abi_rve"),
    cpu("riscv32em", M, "defined __riscv_abi_rve"),
    cpu("riscv32e", "1", "defined __riscv_abi_rve"),
];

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

/// It passes every float that fits an FP register in one, and its libgcc has the half routines.
const GCC_SOURCE: Evidence = Read("GCC's riscv.cc and libgcc/config/riscv/t-softfp32");

pub const ILP32: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __riscv",
        "__riscv_xlen == 32 && defined __riscv_float_abi_soft",
    ),
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Gcc(14), All, INTEGER, GCC_SOURCE),
    ],
    quad: Passed::INDIRECT,
    int128: Passed::INDIRECT,
    scopes: &[Scope::Complex, Scope::BitInt],
    ..soft_float("RISC-V ILP32", Architecture::Riscv32, integers(32))
};

pub const LP64: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __riscv",
        "__riscv_xlen == 64 && defined __riscv_float_abi_soft",
    ),
    rules: ILP32.rules,
    scopes: &[Scope::Complex, Scope::BitInt],
    ..soft_float("RISC-V LP64", Architecture::Riscv64, integers(64))
};

const ILP32F: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __riscv",
        "__riscv_xlen == 32 && defined __riscv_float_abi_single",
    ),
    name: "RISC-V ILP32F",
    halves: Some(HalfRegisters {
        split_structs: true,
        ..half_registers(&["fa0", "fa1", "fa2", "fa3"], Padding::NanBoxed)
    }),
    single: Passed::float("fa0"),
    complex: Some(ComplexResult::TwoFloats),
    conflicts: &[conflict(Llvm(1), 16, &["__extendhfsf2"])],
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, GNU_NAMES),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(1), Integers, FLOAT, Seen(Llvm(14))),
        rule(Llvm(1), Complex, FLOAT, Seen(Llvm(14))),
        rule(Llvm(1), FromType(F64), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Llvm(17), Of(Modes), FLOAT, Seen(Llvm(17))),
        rule(Llvm(17), FromType(F64), INTEGER_TO_BOTH, Seen(Llvm(17))),
        rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH, Seen(Llvm(17))),
        rule(Llvm(20), Of(Modes), FLOAT, Seen(Llvm(20))),
        rule(Gcc(14), All, FLOAT, GCC_SOURCE),
        rule(Gcc(14), Of(Gnu), INTEGER, GNU_NAMES),
    ],
    ..ILP32
};

pub const ILP32D: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __riscv",
        "__riscv_xlen == 32 && defined __riscv_float_abi_double",
    ),
    name: "RISC-V ILP32D",
    double: Passed::float("fa0"),
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, GNU_NAMES),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        // Only code for Zfh calls the integer conversions.
        rule(Llvm(1), Integers, FLOAT, Seen(Llvm(14))),
        rule(Llvm(1), Complex, FLOAT, Seen(Llvm(14))),
        // From a source in integer registers, the result is read from a0, or with Zfh from fa0.
        rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Llvm(17), Of(Modes), FLOAT, Seen(Llvm(17))),
        rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH, Seen(Llvm(17))),
        rule(Llvm(20), Of(Modes), FLOAT, Seen(Llvm(20))),
        rule(Gcc(14), All, FLOAT, GCC_SOURCE),
        rule(Gcc(14), Of(Gnu), INTEGER, GNU_NAMES),
    ],
    ..ILP32F
};

pub const LP64D: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __riscv",
        "__riscv_xlen == 64 && defined __riscv_float_abi_double",
    ),
    name: "RISC-V LP64D",
    halves: ILP32D.halves,
    single: ILP32D.single,
    double: ILP32D.double,
    complex: ILP32D.complex,
    rules: ILP32D.rules,
    conflicts: ILP32D.conflicts,
    ..LP64
};
