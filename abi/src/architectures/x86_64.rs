//! x86-64.

use super::*;
use crate::{InstructionSet::Sse2, rule::COMPLEX_BF16};

pub const CPUS: &[Cpu] = &[cpu("x86_64", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.object_format, facts.instruction_set) {
        (None, ..) => Err(Refusal::UnknownFloatAbi),
        (Some(FloatAbi::Hard), ObjectFormat::Elf, Sse2) if facts.pointer_bits == 32 => Ok(&X32),
        (Some(FloatAbi::Hard), ObjectFormat::Elf, Sse2) => Ok(&SYSTEM_V),
        (Some(FloatAbi::Hard), ObjectFormat::MachO, Sse2) => Ok(&APPLE),
        (Some(FloatAbi::Hard), ObjectFormat::Coff, Sse2) => Ok(&WINDOWS),
        (Some(FloatAbi::Soft), ObjectFormat::Elf, _) => Ok(&SOFT_FLOAT),
        // Rust's UEFI target is soft-float, and C compilers use SSE there.
        _ => Err(Refusal::FloatAbi),
    }
}

const SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined("defined __x86_64__ && !defined __ILP32__", "!defined __SSE__"),
    ..soft_float(
        "x86-64, soft-float",
        Architecture::X86_64,
        IntegerRegisters {
            bits: 64,
            arguments: &["rdi", "rsi", "rdx", "rcx"],
            results: &["rax", "rdx"],
        },
    )
};

/// Microsoft's compiler always has SSE2, and no macro for it.
const HAS_SSE2: &str = "defined __SSE2__ || (defined _MSC_VER && !defined __clang__)";

const XMM: HalfRegisters = half_registers(&["xmm0", "xmm1", "xmm2", "xmm3"], Padding::Unspecified);

const STRICT_WIDENING: Conflict = conflict(Llvm(19), NOW, &["__extendbfsf2"]);

/// Without SSE2 there is no `_Float16` or `__bf16`. Only Clang's `__fp16` is left, which is for storage.
const FOR_STORED_HALVES: &[&str] = &[
    "__extendhfsf2",
    "__truncsfhf2",
    "__truncdfhf2",
    "__truncxfhf2",
    "__trunctfhf2",
    "__gnu_h2f_ieee",
    "__gnu_f2h_ieee",
];

const SYSTEM_V: CallingConvention = CallingConvention {
    predefined: Predefined {
        emitted_in_other_float_abi: Some(FOR_STORED_HALVES),
        other_abi: Some(Misfit {
            condition: "sizeof(__builtin_va_list) == sizeof(char *)",
            advice: "halfrt is for System V; drop mabi=ms",
        }),
        ..predefined("defined __x86_64__ && defined __ELF__ && !defined __ILP32__", HAS_SSE2)
    },
    name: "x86-64 System V",
    halves: Some(HalfRegisters { split_structs: true, ..XMM }),
    single: Passed::float("xmm0"),
    double: Passed::float("xmm0"),
    extended: Some(Passed { argument: Location::Stack, result: Location::X87 }),
    quad: Passed::both(Location::Vector("xmm0")),
    complex: Some(ComplexResult::PackedInFloat),
    complex_bf16: Some(ComplexResult::TwoFloats),
    scopes: &[Scope::X87, Scope::Complex, Scope::BitInt],
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        // On x86, only compilers that use the integer convention call the `__gnu_` names.
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        // Code for AVX512-FP16 makes these calls, in the FP convention.
        rule(Llvm(14), ToType(F128), FLOAT, Seen(Llvm(14))),
        rule(Llvm(14), Integers, FLOAT, Seen(Llvm(14))),
        rule(Llvm(14), Complex, FLOAT, Seen(Llvm(14))),
        rule(Llvm(14), Listed(&["__trunctfhf2"]), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Llvm(15), Of(Modes), FLOAT, Seen(Llvm(15))),
        // Strict-FP code treats a bfloat16 as an integer. Other code widens inline and reads xmm0.
        rule(Llvm(19), FromType(Bf16), INTEGER, Seen(Llvm(19))),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH, Seen(Llvm(19))),
        rule(Gcc(12), All, FLOAT, Seen(Gcc(12))),
        rule(Gcc(12), Of(Gnu), INTEGER, Seen(Llvm(14))),
    ],
    conflicts: &[STRICT_WIDENING],
    ..SOFT_FLOAT
};

const X32: CallingConvention = CallingConvention {
    predefined: predefined("defined __x86_64__ && defined __ILP32__", HAS_SSE2),
    name: "x32",
    pointer_bits: 32,
    ..SYSTEM_V
};

/// Apple's system library had these before there was an FP convention.
const APPLE_LEGACY: &[&str] = &["__extendhfsf2", "__truncsfhf2", "__truncdfhf2"];

const APPLE: CallingConvention = CallingConvention {
    predefined: predefined("defined __x86_64__ && defined __APPLE__", HAS_SSE2),
    name: "x86-64, Apple",
    conflicts: &[STRICT_WIDENING, conflict(Llvm(15), 15, &["__extendhfsf2"])],
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, GNU_NAMES),
        rule(Auto, Listed(APPLE_LEGACY), INTEGER_TO_BOTH, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(15), Of(Modes), FLOAT, Seen(Llvm(15))),
        rule(Llvm(16), Listed(APPLE_LEGACY), INTEGER, Seen(Llvm(16))),
        rule(Llvm(19), FromType(Bf16), INTEGER, Seen(Llvm(19))),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH, Seen(Llvm(19))),
    ],
    ..SYSTEM_V
};

const WINDOWS: CallingConvention = CallingConvention {
    predefined: Predefined {
        other_abi: Some(Misfit {
            condition: "sizeof(__builtin_va_list) != sizeof(char *)",
            advice: "halfrt is for Windows; drop mabi=sysv",
        }),
        ..predefined(
            "(defined __x86_64__ || defined _M_X64) && (defined _WIN64 || defined __CYGWIN__)",
            HAS_SSE2,
        )
    },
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
    conflicts: &[
        STRICT_WIDENING,
        conflict(Llvm(1), 20, &["__trunctfhf2", "__trunctfbf2"]),
        conflict(Llvm(23), NOW, &["__extendhftf2"]),
        conflict(Gcc(12), 15, &["__extendhfsf2", "__extendhfdf2", "__extendhfxf2", "__trunchfbf2"]),
        conflict(Gcc(12), 15, &["__mulhc3", "__divhc3"]),
        conflict(Gcc(12), NOW, &["__extendhftf2", "__extendbfsf2"]),
        conflict(Gcc(16), NOW, &["__fixhfti", "__fixunshfti"]),
    ],
    int128: Passed { argument: Location::Indirect, result: Location::Vector("xmm0") },
    complex: Some(ComplexResult::PackedInInteger),
    complex_bf16: None,
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, Seen(Llvm(14))),
        rule(Auto, ToType(F128), FLOAT.with(InVector), Seen(Llvm(22))),
        // Only GCC and LLVM 14 call these, and before GCC 16 with an integer.
        rule(Auto, Listed(&["__fixhfti", "__fixunshfti"]), INTEGER, Seen(Gcc(12))),
        rule(Auto, COMPLEX_BF16, INTEGER, Seen(Gcc(16))),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Fp, ToType(F128), FLOAT.with(InVector), Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(1), FromType(F128), INTEGER.with(InVector), Seen(Llvm(14))),
        rule(Llvm(15), Of(Modes), FLOAT, Seen(Llvm(15))),
        rule(Llvm(15), FromType(F128), FLOAT.with(InVector), Seen(Llvm(15))),
        rule(Llvm(15), ToType(F128), FLOAT.with(InVector), Seen(Llvm(15))),
        rule(Llvm(19), FromType(Bf16), INTEGER, Seen(Llvm(19))),
        rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH, Seen(Llvm(19))),
        rule(Llvm(19), Listed(&["__trunctfbf2"]), FLOAT_TO_BOTH.with(InVector), Seen(Llvm(20))),
        rule(Llvm(21), FromType(F128), FLOAT_TO_BOTH, Seen(Llvm(21))),
        // A binary128 result goes to memory, as GCC's always has.
        rule(Llvm(23), ToType(F128), FLOAT, Seen(Llvm(23))),
        rule(Gcc(12), All, INTEGER, Seen(Gcc(12))),
        // A half moves to xmm registers, and a bfloat16 stays in integer ones.
        rule(Gcc(16), Of(Modes), FLOAT, Seen(Gcc(16))),
        rule(Gcc(16), FromType(Bf16), INTEGER, Seen(Gcc(16))),
        rule(Gcc(16), ToType(Bf16), FLOAT.returning(INTEGER.result), Seen(Gcc(16))),
        rule(Gcc(16), COMPLEX_BF16, INTEGER, Seen(Gcc(16))),
    ],
    ..SYSTEM_V
};
