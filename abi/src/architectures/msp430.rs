//! MSP430, in the small memory model.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("msp430", "1", "1")];

const REGISTERS: &[&str] = &["r12", "r13", "r14", "r15"];

pub const EABI: CallingConvention = CallingConvention {
    predefined: predefined("defined __MSP430__", "!defined __MSP430X_LARGE__"),
    quad: Passed::RETURNED_INDIRECTLY,
    int128: Passed::RETURNED_INDIRECTLY,
    has_stable_assembly: false,
    ..soft_float(
        "MSP430",
        Architecture::Msp430,
        IntegerRegisters { bits: 16, arguments: REGISTERS, results: REGISTERS },
    )
};
