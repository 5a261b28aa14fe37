//! Floats that round to 16 bits as some wider value does. With one, a tuned path serves that value too.
#![forbid(unsafe_code)]

use crate::format::{F32, F128_HIGH};
use crate::soft::{high_word, integer::Integer};

/// `None` for an invalid encoding, and as below.
#[inline(always)]
pub fn of_f80(bits: u128) -> Option<f32> {
    if high_word::is_canonical_f80(bits) { of_high_word(high_word::of_f80(bits).0) } else { None }
}

/// `None` for a finite value that is neither zero nor in the range of the normal floats.
#[inline(always)]
pub fn of_f128(bits: u128) -> Option<f32> {
    of_high_word(high_word::of_f128(bits))
}

#[inline(always)]
fn of_high_word(high: u32) -> Option<f32> {
    /// The magnitude less one, so that zero sorts with the NaNs and costs no branch.
    const fn key(high: u32) -> u32 {
        (high << 1).wrapping_sub(1)
    }
    const LEAST: u32 = (F128_HIGH.bias() - F32.bias() + 1) << F128_HIGH.fraction_bits;
    const TOO_LARGE: u32 = (F128_HIGH.bias() + F32.bias() + 1) << F128_HIGH.fraction_bits;
    if key(high) < key(LEAST) || (key(TOO_LARGE)..key(F128_HIGH.infinity())).contains(&key(high)) {
        return None;
    }
    // An exponent that fits is its top bit and its low seven.
    const TOP_TWO: u32 = 3 << 30;
    let aligned = high << (F32.fraction_bits - F128_HIGH.fraction_bits);
    Some(f32::from_bits(high & TOP_TWO | aligned & !TOP_TWO))
}

/// For rounding to half, where everything from 2^16 on overflows alike. The cast is exact.
#[inline(always)]
pub fn of_integer(value: Integer) -> f32 {
    let too_large = value.is_huge | (value.magnitude >> 16 != 0);
    let clamped = i32::from(value.magnitude as u16) | i32::from(too_large) << 16;
    core::hint::select_unpredictable(value.negative, -clamped, clamped) as f32
}
