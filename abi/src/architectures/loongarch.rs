//! LoongArch, whose registers have RISC-V's names and roles.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("loongarch64 loongarch32", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match (facts.float_abi, facts.pointer_bits) {
        (None, _) => Err(Refusal::UnknownFloatAbi),
        (Some(FloatAbi::Hard), 32) => Ok(&ILP32D),
        (Some(FloatAbi::Soft), 32) => Ok(&ILP32S),
        (Some(FloatAbi::Hard), _) => Ok(&LP64D),
        (Some(FloatAbi::Soft), _) => Ok(&LP64S),
        (Some(FloatAbi::Single), _) => Err(Refusal::FloatAbi),
    }
}

const IS_32_BIT: &str = "defined __loongarch__ && __loongarch_grlen == 32";

const LP64D: CallingConvention = CallingConvention {
    predefined: predefined("defined __loongarch64", "defined __loongarch_double_float"),
    name: "LoongArch LP64D",
    architecture: Architecture::LoongArch64,
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH, Seen(Llvm(22))),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH, Seen(Llvm(19))),
        rule(Int, All, INTEGER, Defined),
        rule(Fp, All, FLOAT, Defined),
        rule(Llvm(16), All, INTEGER, Seen(Llvm(19))),
        rule(Llvm(16), Complex, FLOAT, Seen(Llvm(22))),
        rule(Llvm(21), Of(Modes), FLOAT, Seen(Llvm(21))),
    ],
    conflicts: &[],
    scopes: &[Scope::Complex],
    ..riscv::LP64D
};

const ILP32D: CallingConvention = CallingConvention {
    predefined: predefined(IS_32_BIT, "defined __loongarch_double_float"),
    name: "LoongArch ILP32D",
    architecture: Architecture::LoongArch32,
    rules: LP64D.rules,
    conflicts: &[],
    scopes: &[Scope::Complex],
    ..riscv::ILP32D
};

const LP64S: CallingConvention = CallingConvention {
    predefined: predefined("defined __loongarch64", "defined __loongarch_soft_float"),
    name: "LoongArch LP64S",
    architecture: Architecture::LoongArch64,
    rules: &[
        rule(Auto, All, INTEGER, Seen(Llvm(22))),
        rule(Int, All, INTEGER, Defined),
        rule(Llvm(16), All, INTEGER, Seen(Llvm(19))),
    ],
    scopes: &[Scope::Complex],
    ..riscv::LP64
};

const ILP32S: CallingConvention = CallingConvention {
    predefined: predefined(IS_32_BIT, "defined __loongarch_soft_float"),
    name: "LoongArch ILP32S",
    architecture: Architecture::LoongArch32,
    rules: LP64S.rules,
    scopes: &[Scope::Complex],
    ..riscv::ILP32
};
