//! Bridges from x87 and binary128 to the formats that the tuned paths work on.
#![forbid(unsafe_code)]

use crate::format::{F32, F64_HIGH, F128_HIGH};
use crate::soft::high_word;
use core::hint::select_unpredictable;

/// A double that rounds to 16 bits as the x87 value does, unless that is huge, a NaN or invalid.
#[inline(always)]
pub fn f80_as_f64(bits: u128) -> Option<f64> {
    if high_word::is_canonical_f80(bits) {
        high_word_as_f64(high_word::of_f80(bits).0)
    } else {
        None
    }
}

/// A double that rounds to 16 bits as the binary128 does, unless that is huge or a NaN.
#[inline(always)]
pub fn f128_as_f64(bits: u128) -> Option<f64> {
    high_word_as_f64(high_word::of_f128(bits))
}

#[inline(always)]
fn high_word_as_f64(high: u32) -> Option<f64> {
    const REBIAS: u32 = (F128_HIGH.bias() - F64_HIGH.bias()) << F128_HIGH.fraction_bits;
    const TOO_LARGE: u32 = REBIAS + ((2 * F64_HIGH.bias() + 1) << F128_HIGH.fraction_bits);
    let magnitude = high & !F128_HIGH.sign();
    // All that is too small for a double rounds alike, so any subnormal can stand for it.
    let rebiased = magnitude.saturating_sub(REBIAS).max(magnitude.min(1));
    let sign = u64::from(high & F128_HIGH.sign()) << 32;
    (magnitude < TOO_LARGE).then(|| f64::from_bits(sign | u64::from(rebiased) << 36))
}

/// Widens a float that is not subnormal and has at most 16 fraction bits.
#[inline(always)]
pub fn f32_as_f128_high_word(value: f32) -> u32 {
    const REBIAS: u32 = (F128_HIGH.bias() - F32.bias()) << F128_HIGH.fraction_bits;
    let magnitude = value.to_bits() & !F32.sign();
    // Twice the difference in bias takes one all-ones exponent to the other.
    let rebias = if magnitude >= F32.infinity() { 2 * REBIAS } else { REBIAS };
    let rebias = select_unpredictable(magnitude == 0, 0, rebias);
    value.to_bits() & F32.sign() | ((magnitude >> 7) + rebias)
}
