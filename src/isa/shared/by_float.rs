//! Half arithmetic on an FPU that has floats.
//!
//! A float has more than twice a half's precision, so rounding a sum, a product, a quotient or a root
//! to float first changes nothing. No operand and no result is subnormal as a float.
#![forbid(unsafe_code)]

use super::{operands::Bits16, single::Single};
use crate::isa::scalar::{f16_to_f32, f32_to_f16};
use crate::{format::F16, soft::nan};

#[inline(always)]
pub fn wide(half: Bits16) -> Single {
    Single(f16_to_f32(half))
}

/// Rounds the float result to half. The FPU has raised the flags already, but FPUs differ in which NaN they
/// return, so a NaN is chosen here.
#[inline(always)]
fn rounded(result: Single, a: Bits16, b: Bits16) -> Bits16 {
    if !result.is_nan() {
        return f32_to_f16(result.0);
    }
    core::hint::cold_path();
    Bits16::from_bits(nan::of_operation(a.bits(), b.bits(), F16))
}

/// `__addhf3`
#[inline(always)]
pub fn f16_add(a: Bits16, b: Bits16) -> Bits16 {
    rounded(wide(a) + wide(b), a, b)
}

/// `__subhf3`
#[inline(always)]
pub fn f16_sub(a: Bits16, b: Bits16) -> Bits16 {
    rounded(wide(a) - wide(b), a, b)
}

/// `__mulhf3`
#[inline(always)]
pub fn f16_mul(a: Bits16, b: Bits16) -> Bits16 {
    rounded(wide(a) * wide(b), a, b)
}

#[inline(always)]
pub fn f16_div(a: Bits16, b: Bits16) -> Bits16 {
    rounded(wide(a) / wide(b), a, b)
}

#[inline(always)]
pub fn f16_sqrt(a: Bits16) -> Bits16 {
    rounded(wide(a).sqrt(), a, a)
}
