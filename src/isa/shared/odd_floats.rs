//! Rounds a wider value to odd, and gives it as a float: the lowest bit that is kept is set if any dropped
//! bit was. Rounding that float to 16 bits gives the same result as rounding the value once, so a fast path
//! for floats can handle it.
#![forbid(unsafe_code)]

use crate::format::{F32, F128_HIGH};
use crate::soft::real::{Real, TOP};
use crate::soft::{high_word, integer::Integer, round::shift_right_sticky};
use core::hint::select_unpredictable;

/// `None` for an invalid encoding, or for a value that `of_f128` would reject.
#[inline(always)]
pub fn of_f80(bits: u128) -> Option<f32> {
    if high_word::is_canonical_f80(bits) { of_high_word(high_word::of_f80(bits).0) } else { None }
}

/// `None` for a value that is neither zero nor in the range of the normal floats.
#[inline(always)]
pub fn of_f128(bits: u128) -> Option<f32> {
    of_high_word(high_word::of_f128(bits))
}

#[inline(always)]
fn of_high_word(high: u32) -> Option<f32> {
    const BINADE: u32 = F128_HIGH.min_normal() << 1;
    let above_least = (high << 1).wrapping_sub((F128_HIGH.bias() - F32.bias() + 1) * BINADE);
    // Zeros are common, and must cost no branch.
    if select_unpredictable(high << 1 == 0, 0, above_least) >= 2 * F32.bias() * BINADE {
        return None;
    }
    // Within a float's range, a wider exponent is rebiased by keeping its top bit and its low seven bits.
    const TOP_TWO: u32 = 3 << 30;
    let aligned = high << (F32.fraction_bits - F128_HIGH.fraction_bits);
    Some(f32::from_bits(high & TOP_TWO | aligned & !TOP_TWO))
}

/// `None` for a value outside the range of the normal floats.
#[inline(always)]
pub fn of_real(value: Real) -> Option<f32> {
    // This is one less than the exponent field, since adding the significand's leading one carries into it.
    let binade = (i32::from(value.exponent) + F32.bias() as i32 - 1) as u32;
    (binade < 2 * F32.bias()).then(|| {
        let fraction = shift_right_sticky(value.significand, TOP - F32.fraction_bits);
        let sign = u32::from(value.negative) << F32.sign_position();
        f32::from_bits(sign | ((binade << F32.fraction_bits) + fraction))
    })
}

/// Clamps an integer to ±2^16, beyond which every value overflows a half. The result is exact as a float.
#[inline(always)]
pub fn clamped(value: Integer) -> i32 {
    let magnitude = select_unpredictable(value.overflows_half(), 1 << 16, value.magnitude as i32);
    select_unpredictable(value.negative, -magnitude, magnitude)
}
