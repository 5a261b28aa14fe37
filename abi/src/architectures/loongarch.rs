//! LoongArch, whose registers have RISC-V's names and roles.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("loongarch64", "1", "1")];

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        None => Err(Refusal::UnknownFloatAbi),
        Some(FloatAbi::Hard) => Ok(&LP64D),
        Some(FloatAbi::Soft | FloatAbi::Single) => Err(Refusal::FloatAbi),
    }
}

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
