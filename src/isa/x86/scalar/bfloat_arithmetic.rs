//! bfloat16 arithmetic in floats. A float has more than twice the precision, so rounding to it first changes
//! no sum, product, quotient or root.
//!
//! It has no more range, though, and the flush settings would corrupt a subnormal. So each operation first
//! checks that no operand and no result can be one. The kernels take those, the overflows and the NaNs.
#![forbid(unsafe_code)]

use super::{Bits16, sse2, tiny::magnitude_key_f32};
use crate::format::{BF16, F32};
use crate::isa::{portable::scalar as portable, shared::single::Single};

dispatch!(bf16_add(a: Bits16, b: Bits16) -> Bits16:
    |a, b| narrow((is_term(a) && is_term(b)).then(|| wide(a) + wide(b))?), portable::bf16_add);
dispatch!(bf16_sub(a: Bits16, b: Bits16) -> Bits16:
    |a, b| narrow((is_term(a) && is_term(b)).then(|| wide(a) - wide(b))?), portable::bf16_sub);
dispatch!(bf16_mul(a: Bits16, b: Bits16) -> Bits16:
    |a, b| narrow((is_factor(a) && is_factor(b)).then(|| wide(a) * wide(b))?), portable::bf16_mul);
dispatch!(bf16_div(a: Bits16, b: Bits16) -> Bits16:
    |a, b| narrow((is_factor(a) && is_divisor(b)).then(|| wide(a) / wide(b))?), portable::bf16_div);
dispatch!(bf16_sqrt(a: Bits16) -> Bits16:
    |a| narrow(is_term(a).then(|| wide(a).sqrt())?), portable::bf16_sqrt);
dispatch!(bf16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: fused, portable::bf16_fma);

/// Two values within this many binades of 1 have a product whose every bit is in a float's normal range.
const REACH: i32 = 55;

#[inline(always)]
fn wide(value: Bits16) -> Single {
    Single(value.to_float(16, 0))
}

/// The magnitude key, as `tiny` defines it. That of zero is the largest, so zeros cost no branch.
#[inline(always)]
fn key(value: Bits16) -> u32 {
    magnitude_key_f32(wide(value).0)
}

/// That of 2^`power`.
const fn key_of(power: i32) -> u32 {
    magnitude_key_f32(f32::from_bits(((F32.bias() as i32 + power) as u32) << F32.fraction_bits))
}

/// Whether it is zero or its last bit is in a float's normal range. Then so is any sum of such values.
#[inline(always)]
fn is_term(value: Bits16) -> bool {
    key(value) >= key_of(1 + BF16.fraction_bits as i32 - BF16.bias() as i32)
}

#[inline(always)]
fn is_factor(value: Bits16) -> bool {
    key(value) >= key_of(-REACH)
}

#[inline(always)]
fn is_divisor(value: Bits16) -> bool {
    (key_of(-REACH)..key_of(REACH)).contains(&key(value))
}

#[inline(always)]
fn narrow(value: Single) -> Option<Bits16> {
    sse2::fits_bf16(value.0).then(|| sse2::normal_f32_to_bf16(value.0))
}

/// The product is exact. Rounding the sum twice is wrong only if the first rounding lands on a midpoint of
/// two bfloat16s, so that case is left to the kernels.
#[inline(always)]
fn fused(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
    // The addend could cancel an overflow of the product, whose flag would stay.
    let fields = (u32::from(a.bits()) & BF16.infinity()) + (u32::from(b.bits()) & BF16.infinity());
    if !(is_factor(a) && is_factor(b) && is_term(c) && fields < 3 * BF16.one()) {
        return None;
    }
    let sum = wide(a) * wide(b) + wide(c);
    if sum.0.to_bits() as u16 == 0x8000 { None } else { narrow(sum) }
}
