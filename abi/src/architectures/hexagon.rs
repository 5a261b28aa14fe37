//! Hexagon, which has one class of register for every scalar.
//!
//! C has `_Float16` here, but Clang 19 passes it to a function as a float, and Clang 22 as 16 bits. So the
//! complex routines and the standard math names are left out, and a call to one fails to link.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("hexagon", "__HEXAGON_ARCH__ >= 60", "1")];

pub const ABI: CallingConvention = CallingConvention {
    predefined: predefined("defined __hexagon__", "1"),
    quad: Passed::RETURNED_INDIRECTLY,
    int128: Passed::RETURNED_INDIRECTLY,
    // Clang 22 reads this routine's result as a float, which no other compiler or runtime gives.
    lacks: &["__trunctfbf2"],
    has_stable_assembly: false,
    ..soft_float(
        "Hexagon",
        Architecture::Hexagon,
        IntegerRegisters { bits: 32, arguments: &["r0", "r1", "r2", "r3"], results: &["r0", "r1"] },
    )
};
