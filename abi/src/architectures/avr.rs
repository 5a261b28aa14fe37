//! AVR. Its 8-bit registers go in pairs, from the most significant down.

use super::*;

const PAIRS: &[&str] =
    &["r25:r24", "r23:r22", "r21:r20", "r19:r18", "r17:r16", "r15:r14", "r13:r12", "r11:r10"];

pub const AVR_GCC: CallingConvention = CallingConvention {
    predefined: predefined("defined __AVR__", "1"),
    quad: Passed::RETURNED_INDIRECTLY,
    int128: Passed::RETURNED_INDIRECTLY,
    has_stable_assembly: false,
    // Any object with constants names this, to ask the start-up code to copy them to RAM.
    linker_symbols: &["__do_copy_data"],
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Auto, ToType(Bf16), INTEGER_TO_BOTH, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        // LLVM reads this result from two places. After a cast from a float it reads r23:r22, the low bits
        // of a float result. After a cast from an integer it reads r25:r24.
        rule(Llvm(20), ToType(Bf16), INTEGER_TO_BOTH, Seen(Llvm(20))),
    ],
    ..soft_float(
        "AVR",
        Architecture::Avr,
        IntegerRegisters { bits: 16, arguments: PAIRS, results: PAIRS },
    )
};
