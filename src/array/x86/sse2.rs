//! The SSE2 path: the kernels' steps on four elements at once, with no branch.
//!
//! SSE2 cannot shift each word by its own amount, so those steps go through a float's exponent.
//! They are exact or truncate, and no float is subnormal, so MXCSR does not matter.

use super::u32x4::U32x4;
use crate::Rounding;
use crate::array::element::{Conversion, Conversion::*, Element};
use crate::array::portable::in_fours;
use crate::format::{F32, Format};

#[inline(never)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // SAFETY: the caller vouches for the ranges, and `in_fours` keeps within them.
    unsafe {
        in_fours(
            to,
            from,
            count,
            mode,
            #[inline(always)]
            |to, from| {
                let words = U32x4::load(from);
                let (from_format, to_format) = (From::KIND.format(), To::KIND.format());
                let converted = match Conversion::of::<To, From>() {
                    F32ToBf16 => words.f32_to_bf16(mode),
                    F32ToF16 | F64ToF16 | F64ToBf16 => narrow(words, from_format, to_format, mode),
                    F16ToF32 | F16ToF64 | Bf16ToF32 | Bf16ToF64 => {
                        widen(words, from_format, to_format)
                    }
                };
                converted.store(to);
            },
        );
    }
}

#[inline(always)]
fn widen(bits: U32x4, from: Format, to: Format) -> U32x4 {
    let magnitude = bits & (from.sign() - 1);
    let aligned = magnitude << (to.fraction_bits - from.fraction_bits);
    let rebias = (to.bias() - from.bias()) << to.fraction_bits;
    let mut result = aligned + rebias;
    if rebias != 0 {
        // A subnormal is its fraction, as an integer, times the least subnormal.
        let scale = (to.bias() + 1).wrapping_sub(F32.bias() + from.bias() + from.fraction_bits);
        let normalized = magnitude.as_float() >> (F32.fraction_bits - to.fraction_bits);
        let subnormal = (normalized + (scale << to.fraction_bits)) & magnitude.exceeds(0);
        result = magnitude.exceeds(from.fraction_mask()).select(result, subnormal);
    }
    let special = magnitude.exceeds(from.infinity() - 1) & to.infinity();
    let quiet = magnitude.exceeds(from.infinity()) & to.quiet_bit();
    result | special | quiet | (bits & from.sign()) << 16
}

#[inline(always)]
fn narrow(words: U32x4, from: Format, to: Format, mode: Rounding) -> U32x4 {
    let magnitude = words & (from.sign() - 1);
    let extra = from.fraction_bits - to.fraction_bits;
    let rebias = (from.bias() - to.bias()) << from.fraction_bits;
    let is_normal = magnitude.exceeds(rebias + from.fraction_mask());
    let unrounded = is_normal.select(magnitude - rebias, denormalize(magnitude, from, rebias));
    // Anything too large rounds as the last value short of infinity does.
    let last = (to.infinity() << extra) - 1;
    let unrounded = unrounded.exceeds(last).select(last, unrounded);
    let rounded = unrounded.incremented(words, extra, mode) >> extra;

    let quiet = magnitude.exceeds(from.infinity()) & to.quiet_bit();
    let special = magnitude >> extra & (to.sign() - 1) | quiet;
    let is_special = magnitude.exceeds(from.infinity() - 1);
    is_special.select(special, rounded) | words.is_negative() & to.sign()
}

/// As in `soft::narrow`. The result is junk for a magnitude that needs no such step.
#[inline(always)]
fn denormalize(magnitude: U32x4, from: Format, rebias: u32) -> U32x4 {
    let places = (U32x4::from(rebias + from.min_normal()) - (magnitude & from.infinity()))
        >> from.fraction_bits;
    let places = places.exceeds(31).select(31, places);
    let significand = magnitude & from.fraction_mask() | from.min_normal();
    let shifted = significand.as_float() - (places << F32.fraction_bits);
    let whole = shifted.truncated();
    (whole | whole.as_float().differs(shifted)) & magnitude.exceeds(0)
}
