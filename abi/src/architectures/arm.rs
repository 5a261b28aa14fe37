//! 32-bit Arm, under the EABI.

use super::*;

const IS_M: &str = "__ARM_ARCH_PROFILE == 'M'";
const IS_R: &str = "__ARM_ARCH_PROFILE == 'R'";

/// A hard-float archive needs an FPU with doubles, except on Armv8-R and the M profile. In `__ARM_FP`, 4
/// stands for floats and 8 for doubles. Every FPU with a fused multiply-add converts halves too.
#[rustfmt::skip]
pub const CPUS: &[Cpu] = &[
    cpu("thumbv8m.main", "__ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB >= 2 && (!defined __ARM_PCS_VFP || (__ARM_FP & 4 && defined __ARM_FEATURE_FMA))", IS_M),
    cpu("thumbv7em", "__ARM_ARCH_ISA_THUMB >= 2 && defined __ARM_FEATURE_DSP && defined __ARM_FEATURE_IDIV \
        && (!defined __ARM_PCS_VFP || (__ARM_FP & 4 && defined __ARM_FEATURE_FMA))", IS_M),
    cpu("thumbv7m", "__ARM_ARCH_ISA_THUMB >= 2 && defined __ARM_FEATURE_IDIV", IS_M),
    cpu("thumbv8m.base", "__ARM_ARCH >= 8 || (__ARM_ARCH_ISA_THUMB >= 2 && defined __ARM_FEATURE_IDIV)", "__ARM_ARCH_PROFILE == 'M' && __ARM_ARCH >= 8"),
    cpu("thumbv6m", "__ARM_ARCH >= 6", IS_M),
    cpu("armv8r thumbv8r", "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 8 && (!defined __ARM_PCS_VFP || __ARM_FP & 4)", IS_R),
    cpu("armv7r armebv7r", V7, IS_R),
    cpu("armv7 armv7a", V7, "__ARM_ARCH_PROFILE != 'R'"),
    cpu("armeb", "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 8", "1"),
    cpu("thumbv7a thumbv7r thumbv7neon", V7, "0"),
    cpu("arm armv6", V6, "1"),
    cpu("armv6k thumbv6", V6, "0"),
    cpu("armv5te", "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 5", "1"),
    cpu("thumbv5te", "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 5", "0"),
    cpu("armv4t", "defined __ARM_ARCH_ISA_ARM", "1"),
    cpu("thumbv4t", "defined __ARM_ARCH_ISA_ARM", "0"),
];
const V7: &str =
    "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 7 && (!defined __ARM_PCS_VFP || __ARM_FP & 8)";
const V6: &str =
    "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 6 && (!defined __ARM_PCS_VFP || __ARM_FP & 8)";

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.object_format) {
        (Some(FloatAbi::Hard), ObjectFormat::Elf) if facts.is_big_endian => {
            Ok(&BIG_ENDIAN_HARD_FLOAT)
        }
        (Some(FloatAbi::Soft), ObjectFormat::Elf) if facts.is_big_endian => {
            Ok(&BIG_ENDIAN_SOFT_FLOAT)
        }
        (Some(FloatAbi::Hard), ObjectFormat::Elf) => Ok(&HARD_FLOAT),
        (Some(FloatAbi::Soft), ObjectFormat::Elf) => Ok(&SOFT_FLOAT),
        (_, ObjectFormat::Elf) => Err(Refusal::UnknownFloatAbi),
        _ => Err(Refusal::ObjectFormat),
    }
}

/// The base convention, which the `__gnu_` and `__aeabi_` names keep on hard-float.
const CORE: Placement = INTEGER.with(InIntegers);
const CORE_REGISTERS: &[&str] = &["r0", "r1", "r2", "r3"];

const SOFT_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined("defined __arm__", "!defined __ARM_PCS_VFP"),
    complex: Some(ComplexResult::PackedInInteger),
    scopes: &[Scope::Arm, Scope::Complex],
    rules: &[
        rule(Auto, All, CORE, Seen(Llvm(22))),
        rule(Int, All, CORE, Defined),
        rule(Llvm(1), All, CORE, Seen(Llvm(14))),
        rule(Gcc(1), All, CORE, Seen(Gcc(12))),
    ],
    ..soft_float(
        "Arm, soft-float",
        Architecture::Arm,
        IntegerRegisters { bits: 32, arguments: CORE_REGISTERS, results: CORE_REGISTERS },
    )
};

const HARD_FLOAT: CallingConvention = CallingConvention {
    predefined: predefined("defined __arm__", "defined __ARM_PCS_VFP"),
    name: "Arm, hard-float",
    halves: Some(half_registers(&["s0", "s1", "s2", "s3"], Padding::Unspecified)),
    single: Passed::float("s0"),
    double: Passed::float("d0"),
    rules: &[
        rule(Auto, All, CORE, Seen(Llvm(22))),
        rule(Auto, Of(Modes), FLOAT, Seen(Llvm(22))),
        rule(Auto, Listed(&["__trunctfhf2"]), FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Int, All, CORE, Defined),
        rule(Int, Of(Modes), INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Fp, Of(Gnu), CORE, Defined),
        rule(Fp, Of(Aeabi), CORE, Defined),
        rule(Llvm(1), All, CORE, Seen(Llvm(14))),
        rule(Llvm(1), Of(Modes), INTEGER, Seen(Llvm(14))),
        rule(Llvm(1), Integers, FLOAT, Seen(Llvm(14))),
        rule(Llvm(1), Complex, FLOAT, Seen(Llvm(14))),
        rule(Llvm(20), Of(Modes), FLOAT, Seen(Llvm(20))),
        rule(Gcc(1), All, CORE, Seen(Gcc(12))),
        rule(Gcc(1), Of(Modes), FLOAT, Seen(Gcc(12))),
    ],
    ..SOFT_FLOAT
};

const BIG_ENDIAN_SOFT_FLOAT: CallingConvention = CallingConvention {
    name: "Arm, soft-float, big-endian",
    complex: Some(ComplexResult::PackedAtTop),
    rules: &[
        rule(Auto, All, CORE, Seen(Llvm(22))),
        rule(Auto, Complex, CORE.with(AsStruct), Seen(Llvm(22))),
        rule(Int, All, CORE, Defined),
        rule(Llvm(1), All, CORE, Seen(Llvm(14))),
        rule(Llvm(1), Complex, CORE.with(AsStruct), Seen(Llvm(22))),
        rule(Gcc(1), All, CORE, Seen(Gcc(12))),
        rule(Gcc(1), Complex, CORE.with(AsStruct), Read("AAPCS32, on composite types")),
    ],
    ..SOFT_FLOAT
};

const BIG_ENDIAN_HARD_FLOAT: CallingConvention = CallingConvention {
    name: "Arm, hard-float, big-endian",
    complex: Some(ComplexResult::PackedAtTop),
    ..HARD_FLOAT
};
