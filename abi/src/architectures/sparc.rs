//! SPARC. No compiler passes a 16-bit float in an FP register here.

use super::*;

/// Rust's 32-bit Linux target needs a V9 CPU. Its bare-metal one runs on V7, and so on every LEON.
pub const CPUS: &[Cpu] = &[cpu("sparc64 sparcv9 sparc", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.pointer_bits) {
        (None, _) => Err(Refusal::UnknownFloatAbi),
        (Some(FloatAbi::Hard), 32) => Ok(&V8),
        (Some(FloatAbi::Hard), _) => Ok(&V9),
        _ => Err(Refusal::FloatAbi),
    }
}

/// GCC defines the first macro under `-msoft-float`, and Clang the second.
const HAS_FPU: &str = "!defined _SOFT_FLOAT && !defined SOFT_FLOAT";

const fn predefined_for(architecture: &'static str) -> Predefined {
    // GCC's `-mno-fpu` shows only as a lack of IEEE arithmetic, which `-ffast-math` gives too.
    let unknown_float_abi = Some(Misfit {
        condition: "defined __GCC_IEC_559 && __GCC_IEC_559 == 0 && !defined HALFRT_HARD_FLOAT",
        advice: "this halfrt is for code with an FPU; with ffast-math and without mno-fpu define HALFRT_HARD_FLOAT",
    });
    Predefined { unknown_float_abi, ..predefined(architecture, HAS_FPU) }
}

const OUTS: &[&str] = &["%o0", "%o1", "%o2", "%o3"];

const fn with_fpu(name: &'static str, architecture: Architecture, bits: u32) -> CallingConvention {
    let integers = IntegerRegisters { bits, arguments: OUTS, results: OUTS };
    CallingConvention { has_stable_assembly: false, ..soft_float(name, architecture, integers) }
}

const V8: CallingConvention = CallingConvention {
    predefined: predefined_for("defined __sparc__ && !defined __LP64__"),
    single: Passed { argument: Location::Integers, result: Location::Float("%f0") },
    double: Passed { argument: Location::Integers, result: Location::Float("%f0:%f1") },
    quad: Passed::INDIRECT,
    result_address: Some("stack+64"),
    ..with_fpu("32-bit SPARC", Architecture::Sparc, 32)
};

const V9: CallingConvention = CallingConvention {
    predefined: predefined_for("defined __sparc__ && defined __LP64__"),
    single: Passed { argument: Location::Float("%f1"), result: Location::Float("%f0") },
    double: Passed::float("%d0"),
    quad: Passed::float("%q0"),
    ..with_fpu("64-bit SPARC", Architecture::Sparc64, 64)
};
