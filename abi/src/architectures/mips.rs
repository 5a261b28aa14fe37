//! MIPS, in either byte order. No compiler passes a 16-bit float in an FP register here.

use super::*;

/// Release 6 drops some earlier instructions, and gives others new encodings.
pub const CPUS: &[Cpu] = &[
    cpu("mipsisa32r6 mipsisa32r6el mipsisa64r6 mipsisa64r6el", "__mips_isa_rev >= 6", "1"),
    cpu("mips mipsel mips64 mips64el", "__mips_isa_rev >= 2 && __mips_isa_rev < 6", "1"),
];

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        None => Err(Refusal::UnknownFloatAbi),
        Some(FloatAbi::Hard) if facts.pointer_bits == 64 => Ok(&N64),
        Some(FloatAbi::Soft) if facts.pointer_bits == 64 => Ok(&N64_SOFT_FLOAT),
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

const N64_SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __mips__",
        "defined _ABI64 && _MIPS_SIM == _ABI64 && defined __mips_soft_float",
    ),
    has_stable_assembly: false,
    // No compiler calls it, and no Rust type is returned in $v0 and $a0, as a binary128 is.
    lacks: &["__extendhftf2"],
    ..soft_float(
        "MIPS n64, soft-float",
        Architecture::Mips64,
        IntegerRegisters {
            bits: 64,
            arguments: &["$a0", "$a1", "$a2", "$a3"],
            results: &["$v0", "$v1"],
        },
    )
};

const N64: CallingConvention = CallingConvention {
    predefined: predefined(
        "defined __mips__",
        "defined _ABI64 && _MIPS_SIM == _ABI64 && defined __mips_hard_float && !defined __mips_single_float",
    ),
    name: "MIPS n64",
    single: FLOATS,
    double: FLOATS,
    quad: Passed { argument: Location::Float("$f12:$f13"), result: Location::Float("$f0:$f2") },
    lacks: &[],
    conflicts: &[conflict(Llvm(1), 21, &["__trunctfhf2"])],
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(1), FromType(F128), INTEGER.with(InIntegers), Seen(Llvm(14))),
        rule(Llvm(22), FromType(F128), INTEGER, Seen(Llvm(22))),
    ],
    ..N64_SOFT_FLOAT
};
