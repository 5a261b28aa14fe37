//! 32-bit x86. Every argument is on the stack.

use super::*;
use crate::{InstructionSet::Sse2, rule::COMPLEX_BF16};

/// Half code mostly needs SSE2, and only the i686 archive serves code both with it and without.
pub const CPUS: &[Cpu] = &[
    cpu("i686", "1", "defined __i686__ || defined __SSE2__ || defined _M_IX86"),
    cpu("i586", "1", "1"),
];

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.object_format, facts.instruction_set) {
        (None, ..) => Err(Refusal::UnknownFloatAbi),
        (Some(FloatAbi::Hard), ObjectFormat::Elf | ObjectFormat::Coff, Sse2) => Ok(&WITH_SSE2),
        (Some(FloatAbi::Hard), ObjectFormat::Elf | ObjectFormat::Coff, _) => Ok(&WITHOUT_SSE),
        (Some(FloatAbi::Hard), ..) => Err(Refusal::ObjectFormat),
        _ => Err(Refusal::FloatAbi),
    }
}

const FLOATS: Passed = Passed { argument: Location::Stack, result: Location::X87 };
const SIXTEEN_BYTES: Passed = Passed { argument: Location::Stack, result: Location::Indirect };

const PREDEFINED: Predefined =
    predefined("defined __i386__ || defined _M_IX86", "!defined _SOFT_FLOAT");

const WITHOUT_SSE: CallingConvention = CallingConvention {
    predefined: Predefined {
        other_halves: Some(Misfit {
            condition: "defined __SSE2__",
            advice: "this is SSE2 code and halfrt is for i586; use halfrt for an i686 target",
        }),
        ..PREDEFINED
    },
    single: FLOATS,
    double: FLOATS,
    extended: Some(FLOATS),
    quad: SIXTEEN_BYTES,
    int128: SIXTEEN_BYTES,
    scopes: &[Scope::X87],
    conflicts: &[conflict(Llvm(15), 17, &["__truncsfbf2", "__truncdfbf2"])],
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(15), ToType(Bf16), INTEGER.returning(Returns::AsFloat), Seen(Llvm(15))),
        rule(Llvm(18), ToType(Bf16), INTEGER, Seen(Llvm(18))),
    ],
    ..soft_float(
        "32-bit x86 without SSE",
        Architecture::X86,
        IntegerRegisters { bits: 32, arguments: &[], results: &["eax", "edx"] },
    )
};

/// An argument is on the stack, as a `uint16_t` is, under either convention.
const STACK_TO_FLOAT: Placement = INTEGER.returning(FLOAT.result);

const WITH_SSE2: CallingConvention = CallingConvention {
    predefined: PREDEFINED,
    name: "32-bit x86 with SSE2",
    halves: Some(HalfRegisters {
        arguments: &[],
        ..half_registers(&["xmm0"], Padding::Unspecified)
    }),
    complex: Some(ComplexResult::PackedInFloat),
    scopes: &[Scope::X87, Scope::Complex, Scope::BitInt],
    rules: &[
        rule(Auto, All, INTEGER_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, COMPLEX_BF16, INTEGER, Seen(Gcc(16))),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, STACK_TO_FLOAT, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        // Code for AVX512-FP16 makes these calls.
        rule(Llvm(14), Integers, STACK_TO_FLOAT, Seen(Llvm(14))),
        rule(Llvm(14), Complex, STACK_TO_FLOAT, Seen(Llvm(14))),
        rule(Llvm(15), Of(Modes), STACK_TO_FLOAT, Seen(Llvm(15))),
        rule(Llvm(15), ToType(Bf16), INTEGER.returning(Returns::AsFloat), Seen(Llvm(15))),
        rule(Llvm(18), ToType(Bf16), STACK_TO_FLOAT, Seen(Llvm(18))),
        rule(Llvm(19), ToType(Bf16), INTEGER_TO_BOTH, Seen(Llvm(19))),
        rule(Gcc(12), All, STACK_TO_FLOAT, Seen(Gcc(12))),
        rule(Gcc(12), COMPLEX_BF16, INTEGER, Seen(Gcc(16))),
        rule(Gcc(12), Of(Gnu), INTEGER, Seen(Llvm(14))),
    ],
    ..WITHOUT_SSE
};
