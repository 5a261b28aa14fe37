//! 32-bit MIPS, in either byte order. No compiler passes a 16-bit float in an FP register here.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("mips mipsel", "1", "__mips_isa_rev >= 2 && __mips_isa_rev < 6")];

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        None => Err(Refusal::UnknownFloatAbi),
        Some(FloatAbi::Hard) => Ok(&O32),
        // Rust's NetBSD target is soft-float, and C is hard-float there.
        Some(FloatAbi::Soft) if matches!(facts.os.as_bytes(), b"netbsd") => Err(Refusal::FloatAbi),
        Some(FloatAbi::Soft) => Ok(&O32_SOFT_FLOAT),
        Some(FloatAbi::Single) => Err(Refusal::FloatAbi),
    }
}

const O32_SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __mips__",
        "defined _ABIO32 && _MIPS_SIM == _ABIO32 && defined __mips_soft_float",
    ),
    has_stable_assembly: false,
    linker_symbols: &["_gp_disp", "__gnu_local_gp"],
    ..soft_float(
        "MIPS o32, soft-float",
        Architecture::Mips,
        IntegerRegisters {
            bits: 32,
            arguments: &["$a0", "$a1", "$a2", "$a3"],
            results: &["$v0", "$v1", "$a0", "$a1"],
        },
    )
};

const FLOATS: Passed = Passed { argument: Location::Float("$f12"), result: Location::Float("$f0") };

const O32: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __mips__",
        "defined _ABIO32 && _MIPS_SIM == _ABIO32 && defined __mips_hard_float && !defined __mips_single_float",
    ),
    name: "MIPS o32",
    single: FLOATS,
    double: FLOATS,
    ..O32_SOFT_FLOAT
};
