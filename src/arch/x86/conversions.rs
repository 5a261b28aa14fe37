//! Conversions between floating-point formats.
#![forbid(unsafe_code)]

use super::wide::{f32_as_f128_high_word, f80_as_f64, f128_as_f64};
use super::{Bits16, dispatch::dispatch, f16c, lane::Lane, sse2};
use crate::arch::portable;
use crate::soft::high_word;

dispatch!(f16_to_f32(value: Bits16) -> f32: f16c);
dispatch!(f32_to_f16(value: f32) -> Bits16: f16c);
dispatch!(f64_to_f16(value: f64) -> Bits16: f16c);
dispatch!(bf16_to_f32(value: Bits16) -> f32: sse2::bf16_to_f32, portable::bf16_to_f32);
dispatch!(bf16_to_f64(value: Bits16) -> f64: sse2::bf16_to_f64, portable::bf16_to_f64);
dispatch!(f32_to_bf16(value: f32) -> Bits16: sse2::f32_to_bf16, portable::f32_to_bf16);
dispatch!(f64_to_bf16(value: f64) -> Bits16: sse2::f64_to_bf16, portable::f64_to_bf16);
dispatch!(f80_to_f16(value: u128) -> Bits16: |x| f80_as_f64(x).map(f64_to_f16), portable::f80_to_f16);
dispatch!(f80_to_bf16(value: u128) -> Bits16: |x| f80_as_f64(x).map(f64_to_bf16), portable::f80_to_bf16);
dispatch!(f128_to_f16(value: u128) -> Bits16: |x| f128_as_f64(x).map(f64_to_f16), portable::f128_to_f16);
dispatch!(f128_to_bf16(value: u128) -> Bits16: |x| f128_as_f64(x).map(f64_to_bf16), portable::f128_to_bf16);

#[inline(always)]
pub fn bf16_to_f16(value: Bits16) -> Bits16 {
    f32_to_f16(value.to_float(16, 0))
}

// As a float, a half is exact, quiet and never subnormal. Further widening raises nothing.

#[inline(always)]
pub fn f16_to_bf16(half: Bits16) -> Bits16 {
    f32_to_bf16(f16_to_f32(half))
}

#[inline(always)]
pub fn f16_to_f64(half: Bits16) -> f64 {
    Lane::widened(f16_to_f32(half)).f64()
}

#[inline(always)]
pub fn f16_to_f80(half: Bits16) -> u128 {
    high_word::to_f80(f32_as_f128_high_word(f16_to_f32(half)))
}

#[inline(always)]
pub fn f16_to_f128(half: Bits16) -> u128 {
    u128::from(f32_as_f128_high_word(f16_to_f32(half))) << 96
}
