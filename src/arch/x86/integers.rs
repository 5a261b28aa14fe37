//! Conversions to and from integers, by way of a float or a double.
#![forbid(unsafe_code)]

use super::conversions::{f16_to_f32, f64_to_bf16, f64_to_f16};
use super::{Bits16, lane::Lane, single::Single};
use crate::arch::portable;
use crate::format::F16;
use crate::soft::integer::{Integer, Truncated};
use core::hint::select_unpredictable;

#[inline(always)]
pub fn f16_truncated(half: Bits16, is_signed: bool) -> Truncated {
    const MINUS_ONE: u32 = F16.sign() | F16.bias() << F16.fraction_bits;
    let bits = u32::from(half.bits());
    if bits & F16.infinity() == F16.infinity() || !is_signed && bits >= MINUS_ONE {
        return portable::f16_truncated(half, is_signed);
    }
    Truncated::Value(Single(f16_to_f32(half)).truncate())
}

#[inline(always)]
pub fn round_to_f16(value: Integer) -> Bits16 {
    // Everything from 2^16 on overflows alike.
    let too_large = value.is_huge | (value.magnitude >> 16 != 0);
    let clamped = i32::from(value.magnitude as u16) | i32::from(too_large) << 16;
    f64_to_f16(scaled(value.negative, clamped, 0))
}

#[inline(always)]
pub fn round_to_bf16(value: Integer) -> Bits16 {
    if value.is_huge {
        return f64_to_bf16(scaled(value.negative, 1, 128));
    }
    // Keeps at most 31 bits, and folds the rest into the last of them.
    let (high, low) = ((value.magnitude >> 64) as u64, value.magnitude as u64);
    let (word, below, scale) = select_unpredictable(high == 0, (low, 0, 0), (high, low, 64));
    let zeros = (word | u64::from(high == 0) << 30).leading_zeros() % 64;
    let top = (u128::from(word) << 64 | u128::from(below)) << zeros;
    let kept = (top >> 97) as i32 | i32::from(top << 31 != 0);
    f64_to_bf16(scaled(value.negative, kept, (scale + 33 - zeros).into()))
}

/// ±`magnitude` × 2^`scale`. A double holds every `i32`, and 0 converts to +0 in every mode.
#[inline(always)]
fn scaled(negative: bool, magnitude: i32, scale: u64) -> f64 {
    Lane::from_i32(magnitude).add_bits(scale << 52 | u64::from(negative) << 63).f64()
}
