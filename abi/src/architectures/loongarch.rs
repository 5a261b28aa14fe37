//! LoongArch, whose registers have RISC-V's names and roles.

use super::*;

pub const fn convention(facts: &Facts) -> Resolved {
    match facts.float_abi {
        None => Err(Refusal::UnknownFloatAbi),
        Some(FloatAbi::Hard) => Ok(&LP64D),
        Some(FloatAbi::Soft | FloatAbi::Single) => Err(Refusal::FloatAbi),
    }
}

const LP64D: CallingConvention = CallingConvention {
    name: "LoongArch LP64D",
    architecture: Architecture::LoongArch64,
    rules: &[
        rule(Auto, All, FLOAT_TO_BOTH),
        rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
        rule(Int, All, INTEGER),
        rule(Fp, All, FLOAT),
        rule(Llvm(16), All, INTEGER),
        rule(Llvm(16), Complex, FLOAT),
        rule(Llvm(21), Of(Modes), FLOAT),
    ],
    ..riscv::LP64D
};
