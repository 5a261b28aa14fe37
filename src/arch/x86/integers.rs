//! Conversions to and from integers, by way of a float or a double.
#![forbid(unsafe_code)]

use super::conversions::{f16_to_f32, f64_to_bf16, f64_to_f16};
use super::{Half, single::Single};
use crate::arch::portable;
use crate::format::F16;
use crate::soft::integer::{Integer, Truncated};

#[inline(always)]
pub fn f16_truncated(half: Half, is_signed: bool) -> Truncated {
    const MINUS_ONE: u32 = F16.sign() | F16.bias() << F16.fraction_bits;
    let bits = u32::from(half.bits());
    if bits & F16.infinity() == F16.infinity() || !is_signed && bits >= MINUS_ONE {
        return portable::f16_truncated(half, is_signed);
    }
    Truncated::Value(Single(f16_to_f32(half)).truncate())
}

#[inline(always)]
pub fn integer_to_f16(value: Integer) -> Half {
    // Everything from 2^16 on overflows alike.
    let too_large = value.is_huge | (value.magnitude >> 16 != 0);
    let clamped = i32::from(value.magnitude as u16) | i32::from(too_large) << 16;
    f64_to_f16(scaled(value.negative, clamped, 0))
}

#[inline(always)]
pub fn integer_to_bf16(value: Integer) -> Half {
    let (high, low) = ((value.magnitude >> 64) as u64, value.magnitude as u64);
    // Each step keeps at least 14 bits, and folds those that it drops into the last.
    let (mut bits, mut scale) = match high {
        _ if value.is_huge => (1, 128),
        0 => (low, 0),
        1..0x1_0000 => (high << 48 | low >> 16 | u64::from(low << 48 != 0), 16),
        _ => (high | u64::from(low != 0), 64),
    };
    for _ in 0..2 {
        let dropped = if bits >> 31 != 0 { 17 } else { 0 };
        bits = bits >> dropped | u64::from(bits & ((1 << dropped) - 1) != 0);
        scale += dropped;
    }
    f64_to_bf16(scaled(value.negative, bits as i32, scale))
}

/// ±`magnitude` × 2^`scale`. It is exact, so the compiler's own conversion will do.
#[inline(always)]
fn scaled(negative: bool, magnitude: i32, scale: u64) -> f64 {
    f64::from_bits((f64::from(magnitude).to_bits() + (scale << 52)) | u64::from(negative) << 63)
}
