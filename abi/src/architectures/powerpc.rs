//! PowerPC. No compiler passes a 16-bit float in an FP register here.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("powerpc64le powerpc64 powerpc", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.pointer_bits, facts.abi.as_bytes(), facts.is_big_endian) {
        _ if !matches!(facts.object_format, ObjectFormat::Elf) => Err(Refusal::ObjectFormat),
        _ if !matches!(facts.float_abi, Some(FloatAbi::Hard)) => Err(Refusal::FloatAbi),
        (32, b"", true) => Ok(&SYSTEM_V),
        (64, b"elfv1", true) => Ok(&ELF_V1),
        (64, b"elfv2", false) => Ok(&ELF_V2),
        (64, b"elfv2", true) => Ok(&BIG_ENDIAN_ELF_V2),
        (32, b"", false) => Err(Refusal::ByteOrder),
        _ => Err(Refusal::AbiVariant),
    }
}

const fn with_fpu(name: &'static str, architecture: Architecture, bits: u32) -> CallingConvention {
    const GPRS: &[&str] = &["r3", "r4", "r5", "r6"];
    CallingConvention {
        single: Passed::float("f1"),
        double: Passed::float("f1"),
        linker_symbols: &[".TOC."],
        scopes: &[Scope::PowerPc],
        ..soft_float(name, architecture, IntegerRegisters { bits, arguments: GPRS, results: GPRS })
    }
}

/// No released compiler has `_Float16` or `__bf16` here. GCC and llvm-project pull 196559 propose
/// to pass them in FP registers, so a compiler that has either type is refused.
const fn without_float16(architecture: &'static str, float_abi: &'static str) -> Predefined {
    let misfit = Misfit {
        condition: "defined __FLT16_MANT_DIG__ || defined __BFLT16_MANT_DIG__",
        advice: "halfrt does not know how this compiler passes Float16 on PowerPC; \
                 link its own runtime instead",
    };
    Predefined { other_halves: Some(misfit), ..predefined(architecture, float_abi) }
}

const SYSTEM_V: CallingConvention = CallingConvention {
    predefined: without_float16(
        "defined __powerpc__ && !defined __powerpc64__",
        "!defined _SOFT_FLOAT && !defined __NO_FPRS__",
    ),
    ..with_fpu("32-bit PowerPC", Architecture::PowerPc, 32)
};

/// C has a binary128 here only with VSX, and passes it in v2. Other code uses integer registers.
const VSX_NAMES: &[&str] = &["__extendhfkf2", "__trunckfhf2"];

const ELF_V1: CallingConvention = CallingConvention {
    predefined: without_float16("defined __powerpc64__", "_CALL_ELF != 2 && !defined _SOFT_FLOAT"),
    quad_vector: Some("v2"),
    conflicts: &[conflict(Int, NOW, &["__trunckfhf2"])],
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Auto, Listed(VSX_NAMES), INTEGER.with(InVector), Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(1), All, INTEGER, Seen(Llvm(14))),
        rule(Llvm(20), Listed(VSX_NAMES), INTEGER.with(InVector), Seen(Llvm(20))),
    ],
    ..with_fpu("PowerPC 64, big-endian ELFv1", Architecture::PowerPc64, 64)
};

const ELF_V2: CallingConvention = CallingConvention {
    predefined: without_float16("defined __powerpc64__", "_CALL_ELF == 2 && !defined _SOFT_FLOAT"),
    quad: Passed::both(Location::Vector("v2")),
    ..with_fpu("PowerPC 64, little-endian ELFv2", Architecture::PowerPc64, 64)
};

/// Its baseline CPU has no VSX, so a binary128 travels as it does under ELFv1.
const BIG_ENDIAN_ELF_V2: CallingConvention = CallingConvention {
    predefined: ELF_V2.predefined,
    name: "PowerPC 64, big-endian ELFv2",
    ..ELF_V1
};
