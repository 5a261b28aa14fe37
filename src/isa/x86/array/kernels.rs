//! Conversions of any values in any mode, with no branch on them, for vectors of any width.
//!
//! SSE2 cannot shift each word by its own amount, so those steps go through a float's exponent.
//! They are exact or truncate, and no float is subnormal, so MXCSR does not matter.

use crate::Rounding;
use crate::format::{F32, Format};
use crate::isa::shared::lanes::{Lanes, Vector};

/// A register, taken as 16-bit lanes.
#[derive(Clone, Copy)]
pub struct Shorts<R>(pub R);

/// The further instructions that these kernels need.
pub trait Register: Lanes {
    /// The bits of each integer as a float.
    fn as_float(self) -> Self;
    /// The integer part of each float.
    fn truncated(self) -> Self;
    /// The top half of each word, sign-extended.
    fn top(self) -> Self;
    /// The words of both as 16-bit lanes, in the order of `packssdw`.
    fn pack(self, other: Self) -> Self;
    fn max_i16(self, other: Self) -> Self;
    fn saturating_sub_u16(self, other: Self) -> Self;
}

/// The result is a float, or the high word of a double.
#[inline(always)]
pub fn widen<R: Register>(bits: Vector<R>, from: Format, to: Format) -> Vector<R> {
    let magnitude = bits & (from.sign() - 1);
    let aligned = magnitude << (to.fraction_bits - from.fraction_bits);
    let rebias = (to.bias() - from.bias()) << to.fraction_bits;
    let mut result = aligned + rebias;
    if rebias != 0 {
        // A subnormal is its fraction, as an integer, times the least subnormal.
        let scale = (to.bias() + 1).wrapping_sub(F32.bias() + from.bias() + from.fraction_bits);
        let normalized = Vector(magnitude.0.as_float()) >> (F32.fraction_bits - to.fraction_bits);
        let subnormal = (normalized + (scale << to.fraction_bits)) & magnitude.exceeds(0);
        result = magnitude.exceeds(from.fraction_mask()).select(result, subnormal);
    }
    let special = magnitude.exceeds(from.infinity() - 1) & to.infinity();
    let quiet = magnitude.exceeds(from.infinity()) & to.quiet_bit();
    result | special | quiet | (bits & from.sign()) << 16
}

/// The round bit and the sticky bit.
const EXTRA: u32 = 2;

/// The result's significand and `EXTRA` more bits. A subnormal result has no leading one.
#[inline(always)]
fn unrounded<R: Register>(words: R, from: Format, to: Format, mode: Rounding) -> R {
    let least = from.bias() - to.bias() + 1;
    let magnitude = Vector(words) & (from.sign() - 1);
    let exponent = (magnitude & from.infinity()).0;
    let mut lowered =
        magnitude - Vector(exponent.saturating_sub_u16(R::splat(least << from.fraction_bits)));
    if let Some(floor) = least.checked_sub(F32.bias()) {
        // Raise a very small exponent, so that `float` is never subnormal. The maximum works on 16-bit
        // lanes, and 0x8000 is the least of those, so the low half of each word is left alone.
        lowered = Vector(lowered.0.max_i16(R::splat(floor << from.fraction_bits | 0x8000)));
    }
    let scale = (F32.bias() + to.fraction_bits + 1).wrapping_sub(least) << F32.fraction_bits;
    let float = (lowered << (F32.fraction_bits - from.fraction_bits)) + scale;
    // Truncate this float and the next smaller one. They differ only when this one is an integer. So their
    // sum is twice the integer part, less one if nothing was dropped, and adding one makes its last bit
    // sticky.
    let twice = Vector(float.0.truncated()) + Vector((float - 1).0.truncated());
    // A zero must not get a sticky bit, except when rounding to nearest, where it would still round to zero.
    if mode == Rounding::NearestEven { twice + 1 } else { twice - magnitude.exceeds(0) }.0
}

/// Each word is a float, or the high word of a double. The later steps are on 16-bit lanes, twice as
/// many at a time.
#[inline(always)]
pub fn narrow<R: Register>([a, b]: [R; 2], from: Format, to: Format, mode: Rounding) -> R
where
    Shorts<R>: Lanes,
{
    let excess = |value: Vector<Shorts<R>>, limit: Vector<Shorts<R>>| {
        Vector(Shorts(value.0.0.saturating_sub_u16(limit.0.0)))
    };
    let significand =
        Vector(Shorts(unrounded(a, from, to, mode).pack(unrounded(b, from, to, mode))));
    let (tops, place) = (Vector(Shorts(a.top().pack(b.top()))), from.fraction_bits - 16);
    let exponent = tops & from.infinity() >> 16;
    let is_finite = Vector::from(from.infinity() >> 16).exceeds(exponent);

    // The exponent field is one too small here, since adding the significand's leading one carries into it.
    // The second term clamps it for values that overflow.
    let binades = |above: u32| excess(exponent, Vector::from(above << place));
    let field = binades(from.bias() - to.bias() + 1) - binades(from.bias() + to.bias() + 1);
    let increment = (significand.incremented(tops, EXTRA, mode) - significand) & is_finite;
    let rounded = (field << (to.fraction_bits - place)) + ((significand + increment) >> EXTRA);
    // Treat an overflow as the largest unrounded value below infinity. Rounding then gives infinity or the
    // largest finite value, as the mode requires.
    let last = Vector::from((1 << EXTRA) - 1).incremented(tops, EXTRA, mode) >> EXTRA;
    let overflow = excess(rounded, last + (to.infinity() - 1)) & is_finite;
    let quiet = is_finite.select(0, significand.exceeds(to.min_normal() << EXTRA)) & to.quiet_bit();
    ((rounded - overflow) | quiet | tops & to.sign()).0.0
}
