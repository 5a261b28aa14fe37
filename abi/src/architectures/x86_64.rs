//! x86-64.

use super::*;
use crate::InstructionSet::Sse2;

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.object_format, facts.instruction_set) {
        (None, ..) => Err(Refusal::UnknownFloatAbi),
        (Some(FloatAbi::Hard), ObjectFormat::Elf, Sse2) => Ok(&SYSTEM_V),
        (Some(FloatAbi::Hard), ObjectFormat::MachO, Sse2) => Ok(&APPLE),
        (Some(FloatAbi::Hard), ObjectFormat::Coff, Sse2) => Ok(&WINDOWS),
        (Some(FloatAbi::Soft), ObjectFormat::Elf, _) => Ok(&SOFT_FLOAT),
        // Rust's UEFI target is soft-float, and C compilers use SSE there.
        _ => Err(Refusal::FloatAbi),
    }
}

const SOFT_FLOAT: CallingConvention = soft_float(
    "x86-64, soft-float",
    Architecture::X86_64,
    IntegerRegisters {
        bits: 64,
        arguments: &["rdi", "rsi", "rdx", "rcx"],
        results: &["rax", "rdx"],
    },
);

const XMM: HalfRegisters = half_registers(&["xmm0", "xmm1", "xmm2", "xmm3"], Padding::Unspecified);

const SYSTEM_V: CallingConvention = CallingConvention {
    name: "x86-64 System V",
    halves: Some(HalfRegisters { split_structs: true, ..XMM }),
    single: Passed::float("xmm0"),
    double: Passed::float("xmm0"),
    extended: Some(Passed { argument: Location::Stack, result: Location::X87 }),
    quad: Passed::both(Location::Vector("xmm0")),
    complex: Some(ComplexResult::PackedInFloat),
    scopes: &[Scope::X87, Scope::Complex, Scope::BitInt],
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        // Every x86 call to a `__gnu_` name comes from integer-convention code.
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Llvm(1), All, INTEGER),
        // Code for AVX512-FP16 makes these calls, in the FP convention.
        rule(Llvm(14), ToType(F128), FLOAT),
        rule(Llvm(14), Integers, FLOAT),
        rule(Llvm(14), Complex, FLOAT),
        rule(Llvm(14), Listed(&["__trunctfhf2"]), INTEGER_TO_BOTH),
        rule(Llvm(15), Of(Modes), FLOAT),
        // Strict-FP code treats a bfloat16 as an integer. Other code widens inline and reads xmm0.
        rule(Llvm(19), FromType(Bf16), INTEGER),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
        rule(Gcc(12), All, FLOAT),
        rule(Gcc(12), Of(Gnu), INTEGER),
    ],
    ..SOFT_FLOAT
};

/// Apple's system library had these before there was an FP convention.
const APPLE_LEGACY: &[&str] = &["__extendhfsf2", "__truncsfhf2", "__truncdfhf2"];

const APPLE: CallingConvention = CallingConvention {
    name: "x86-64, Apple",
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Auto, Listed(APPLE_LEGACY), INTEGER_TO_BOTH),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Llvm(1), All, INTEGER),
        rule(Llvm(15), Of(Modes), FLOAT),
        rule(Llvm(16), Listed(APPLE_LEGACY), INTEGER),
        rule(Llvm(19), FromType(Bf16), INTEGER),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
    ],
    ..SYSTEM_V
};

const WINDOWS: CallingConvention = CallingConvention {
    name: "x86-64, Windows",
    integers: IntegerRegisters {
        bits: 64,
        arguments: &["rcx", "rdx", "r8", "r9"],
        results: &["rax"],
    },
    halves: Some(HalfRegisters { are_positional: true, ..XMM }),
    extended: Some(Passed::INDIRECT),
    quad: Passed::INDIRECT,
    quad_vector: Some("xmm0"),
    int128: Passed { argument: Location::Indirect, result: Location::Vector("xmm0") },
    complex: Some(ComplexResult::PackedInInteger),
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Auto, ToType(F128), FLOAT.with(InVector)),
        // Only GCC and LLVM 14 call these.
        rule(Auto, Listed(&["__fixhfti", "__fixunshfti"]), INTEGER),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Fp, ToType(F128), FLOAT.with(InVector)),
        rule(Llvm(1), All, INTEGER),
        rule(Llvm(1), FromType(F128), INTEGER.with(InVector)),
        rule(Llvm(15), Of(Modes), FLOAT),
        rule(Llvm(15), FromType(F128), FLOAT.with(InVector)),
        rule(Llvm(15), ToType(F128), FLOAT.with(InVector)),
        rule(Llvm(19), FromType(Bf16), INTEGER),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
        rule(Llvm(19), Listed(&["__trunctfbf2"]), FLOAT_TO_BOTH.with(InVector)),
        rule(Llvm(21), FromType(F128), FLOAT_TO_BOTH),
        rule(Gcc(12), All, INTEGER),
    ],
    ..SYSTEM_V
};
