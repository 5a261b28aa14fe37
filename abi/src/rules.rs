//! The convention rules. Within a target's list, the last rule that matches decides.
//!
//! Rules for one setting stand together, and a compiler's versions ascend. A setting with no rule
//! for `All` is impossible.

use crate::Abi::{Auto, Fp, Gcc, Int, Llvm};
use crate::Family::{Aeabi, Gnu, Modes};
use crate::Type::{Bf16, F64, F128};
use crate::Wide::{InIntegers, InVector};
use crate::rule::{Names::*, Rule, rule};
use crate::{Convention, Returns};

const INTEGER: Convention = Convention::INTEGER;
const FLOAT: Convention = Convention::FLOAT;
const INTEGER_TO_BOTH: Convention = INTEGER.returning(Returns::Both);
const FLOAT_TO_BOTH: Convention = FLOAT.returning(Returns::Both);
/// The base Arm convention, which the `__gnu_` and `__aeabi_` names keep on hard-float.
const CORE: Convention = INTEGER.with(InIntegers);

pub(crate) const X86_64_SYSTEM_V: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    // Every x86 call to a `__gnu_` name comes from integer-convention code.
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, INTEGER),
    // Code for AVX512-FP16 makes these calls, in the FP convention.
    rule(Llvm(14), ToType(F128), FLOAT),
    rule(Llvm(14), Integers, FLOAT),
    rule(Llvm(14), Complex, FLOAT),
    rule(Llvm(14), Listed(&["__trunctfhf2"]), INTEGER_TO_BOTH),
    rule(Llvm(15), Of(Modes), FLOAT),
    // Strict-FP code treats a bfloat16 as an integer. Other code widens inline and reads xmm0.
    rule(Llvm(19), FromType(Bf16), INTEGER),
    rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
    rule(Gcc(12), All, FLOAT),
    rule(Gcc(12), Of(Gnu), INTEGER),
];

/// Apple's system library had these before there was an FP convention.
const APPLE_LEGACY: &[&str] = &["__extendhfsf2", "__truncsfhf2", "__truncdfhf2"];

pub(crate) const X86_64_APPLE: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Auto, Listed(APPLE_LEGACY), INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(15), Of(Modes), FLOAT),
    rule(Llvm(16), Listed(APPLE_LEGACY), INTEGER),
    rule(Llvm(19), FromType(Bf16), INTEGER),
    rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
];

pub(crate) const X86_64_WINDOWS: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Auto, ToType(F128), FLOAT.with(InVector)),
    // Only GCC and LLVM 14 call these.
    rule(Auto, Listed(&["__fixhfti", "__fixunshfti"]), INTEGER),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Fp, ToType(F128), FLOAT.with(InVector)),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(1), FromType(F128), INTEGER.with(InVector)),
    rule(Llvm(15), Of(Modes), FLOAT),
    rule(Llvm(15), FromType(F128), FLOAT.with(InVector)),
    rule(Llvm(15), ToType(F128), FLOAT.with(InVector)),
    rule(Llvm(19), FromType(Bf16), INTEGER),
    rule(Llvm(19), ToType(Bf16), FLOAT_TO_BOTH),
    rule(Llvm(19), Listed(&["__trunctfbf2"]), FLOAT_TO_BOTH.with(InVector)),
    rule(Llvm(21), FromType(F128), FLOAT_TO_BOTH),
    rule(Gcc(12), All, INTEGER),
];

/// An argument is on the stack, as a `uint16_t` is, under either convention.
const STACK_TO_FLOAT: Convention = INTEGER.returning(FLOAT.result);

pub(crate) const X86_SSE2: &[Rule] = &[
    rule(Auto, All, INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, STACK_TO_FLOAT),
    rule(Llvm(1), All, INTEGER),
    // Code for AVX512-FP16 makes these calls.
    rule(Llvm(14), Integers, STACK_TO_FLOAT),
    rule(Llvm(14), Complex, STACK_TO_FLOAT),
    rule(Llvm(15), Of(Modes), STACK_TO_FLOAT),
    rule(Llvm(15), ToType(Bf16), INTEGER.returning(Returns::AsFloat)),
    rule(Llvm(18), ToType(Bf16), STACK_TO_FLOAT),
    rule(Llvm(19), ToType(Bf16), INTEGER_TO_BOTH),
    rule(Gcc(12), All, STACK_TO_FLOAT),
    rule(Gcc(12), Of(Gnu), INTEGER),
];

pub(crate) const X86_WITHOUT_SSE: &[Rule] = &[
    rule(Auto, All, INTEGER),
    rule(Int, All, INTEGER),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(15), ToType(Bf16), INTEGER.returning(Returns::AsFloat)),
    rule(Llvm(18), ToType(Bf16), INTEGER),
];

pub(crate) const AARCH64: &[Rule] = &[
    rule(Auto, All, FLOAT),
    rule(Auto, Of(Gnu), INTEGER),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, FLOAT),
    rule(Llvm(1), Of(Gnu), INTEGER),
    rule(Gcc(11), All, FLOAT),
    rule(Gcc(11), Of(Gnu), INTEGER),
];

pub(crate) const ARM_HARD_FLOAT: &[Rule] = &[
    rule(Auto, All, CORE),
    rule(Auto, Of(Modes), FLOAT),
    rule(Auto, Listed(&["__trunctfhf2"]), FLOAT_TO_BOTH),
    rule(Int, All, CORE),
    rule(Int, Of(Modes), INTEGER),
    rule(Fp, All, FLOAT),
    rule(Fp, Of(Gnu), CORE),
    rule(Fp, Of(Aeabi), CORE),
    rule(Llvm(1), All, CORE),
    rule(Llvm(1), Of(Modes), INTEGER),
    rule(Llvm(1), Integers, FLOAT),
    rule(Llvm(1), Complex, FLOAT),
    rule(Llvm(20), Of(Modes), FLOAT),
    rule(Gcc(1), All, CORE),
    rule(Gcc(1), Of(Modes), FLOAT),
];

pub(crate) const ARM_SOFT_FLOAT: &[Rule] = &[
    rule(Auto, All, CORE),
    rule(Int, All, CORE),
    rule(Llvm(1), All, CORE),
    rule(Gcc(1), All, CORE),
];

/// PowerPC, WebAssembly and the other soft-float targets.
pub(crate) const INTEGERS_ONLY: &[Rule] =
    &[rule(Auto, All, INTEGER), rule(Int, All, INTEGER), rule(Llvm(1), All, INTEGER)];

/// C has a binary128 here only with VSX, and passes it in v2. Other code uses integer registers.
const VSX_NAMES: &[&str] = &["__extendhfkf2", "__trunckfhf2"];

pub(crate) const POWERPC_64_BIG_ENDIAN: &[Rule] = &[
    rule(Auto, All, INTEGER),
    rule(Auto, Listed(VSX_NAMES), INTEGER.with(InVector)),
    rule(Int, All, INTEGER),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(20), Listed(VSX_NAMES), INTEGER.with(InVector)),
];

pub(crate) const RISCV_64_DOUBLE: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, INTEGER),
    // Only code for Zfh calls the integer conversions.
    rule(Llvm(1), Integers, FLOAT),
    rule(Llvm(1), Complex, FLOAT),
    // From a source in integer registers, the result is read from a0, or with Zfh from fa0.
    rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH),
    rule(Llvm(17), Of(Modes), FLOAT),
    rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH),
    rule(Llvm(20), Of(Modes), FLOAT),
];

pub(crate) const RISCV_32_SINGLE: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(1), Integers, FLOAT),
    rule(Llvm(1), Complex, FLOAT),
    rule(Llvm(1), FromType(F64), INTEGER_TO_BOTH),
    rule(Llvm(1), FromType(F128), INTEGER_TO_BOTH),
    rule(Llvm(17), Of(Modes), FLOAT),
    rule(Llvm(17), FromType(F64), INTEGER_TO_BOTH),
    rule(Llvm(17), FromType(F128), INTEGER_TO_BOTH),
    rule(Llvm(20), Of(Modes), FLOAT),
];

pub(crate) const LOONGARCH_64: &[Rule] = &[
    rule(Auto, All, FLOAT_TO_BOTH),
    rule(Auto, Of(Gnu), INTEGER_TO_BOTH),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(16), All, INTEGER),
    rule(Llvm(16), Complex, FLOAT),
    rule(Llvm(21), Of(Modes), FLOAT),
];

pub(crate) const S390X: &[Rule] = &[
    rule(Auto, All, FLOAT),
    rule(Auto, Of(Gnu), INTEGER),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(21), All, FLOAT),
    rule(Llvm(21), Of(Gnu), INTEGER),
];
