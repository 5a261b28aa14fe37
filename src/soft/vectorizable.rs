//! Conversions that the compiler can vectorise in a user's loop: they have no loop of their own, and
//! no shift by a varying amount. Outside a loop, their rare cases are still branches.
//!
//! They give the bits of `narrow` and `widen`, and no flags. Their float operations are exact and meet
//! no subnormal, so the FP environment does not change a result. A vectorised loop also runs them on values that do not need
//! them, which may raise a flag.

use super::round::{Mode, shift_right_rounding};
use crate::format::{F32, Format};
use core::hint::cold_path;

/// Compares as signed integers, which SSE2 has an instruction for.
#[inline(always)]
const fn is_less(a: u32, b: u32) -> bool {
    (a as i32) < b as i32
}

/// Gives a float, or the high word of a double.
#[inline(always)]
pub const fn widen(bits: u16, from: Format, to: Format) -> u32 {
    let is_nan = is_less(from.infinity(), from.magnitude(bits));
    widen_without_quieting(bits, from, to) | if is_nan { to.quiet_bit() } else { 0 }
}

#[inline(always)]
pub const fn widen_without_quieting(bits: u16, from: Format, to: Format) -> u32 {
    let rebias = (to.bias() - from.bias()) << to.fraction_bits;
    if rebias == 0 {
        return (bits as u32) << 16;
    }
    let magnitude = from.magnitude(bits);
    let mut result = (magnitude << (to.fraction_bits - from.fraction_bits)) + rebias;
    if is_less(magnitude, from.min_normal()) {
        cold_path();
        // A subnormal is its fraction, as an integer, times the least subnormal.
        let (integer, power) = (magnitude as i32 as f32, from.bias() + from.fraction_bits - 1);
        result = if to.bias() == F32.bias() {
            (integer / (1u32 << power) as f32).to_bits()
        } else if magnitude == 0 {
            0
        } else {
            (integer.to_bits() >> (F32.fraction_bits - to.fraction_bits))
                + ((to.bias() - F32.bias() - power) << to.fraction_bits)
        };
    } else if !is_less(magnitude, from.infinity()) {
        cold_path();
        result |= to.infinity();
    }
    result | bits as i16 as u32 & to.sign()
}

/// Takes a float, or the high word of a double.
#[inline(always)]
pub const fn narrow(word: u32, from: Format, to: Format, mode: Mode) -> u16 {
    let (magnitude, sign) = (word & (from.sign() - 1), word >> 16 & to.sign());
    let top = magnitude >> (from.fraction_bits - to.fraction_bits) & (to.sign() - 1);
    (if is_less(from.infinity(), magnitude) {
        top | to.quiet_bit()
    } else if !matches!(mode, Mode::NearestEven) && magnitude == from.infinity() {
        top
    } else {
        rounded_magnitude(word, from, to, mode)
    } | sign) as u16
}

/// The same for a float that is not a NaN, to nearest-even.
#[inline(always)]
pub const fn narrow_number(word: u32, to: Format) -> u16 {
    if to.bias() == F32.bias() {
        // No carry reaches the sign, so it can stay.
        return shift_right_rounding(word, 16, false, Mode::NearestEven) as u16;
    }
    (rounded_magnitude(word, F32, to, Mode::NearestEven) | word >> 16 & to.sign()) as u16
}

#[inline(always)]
const fn rounded_magnitude(word: u32, from: Format, to: Format, mode: Mode) -> u32 {
    let (negative, extra) = (word & from.sign() != 0, F32.fraction_bits - to.fraction_bits);
    let rebias = (from.bias() - to.bias()) << from.fraction_bits;
    let (magnitude, shift) = (word & (from.sign() - 1), F32.fraction_bits - from.fraction_bits);
    let (least, limit) = (rebias + from.min_normal(), rebias + (to.infinity() << (extra - shift)));
    // The result's encoding, followed by `extra` more bits.
    let unrounded = if rebias == 0 {
        magnitude
    } else if is_less(magnitude, least) {
        cold_path();
        // A zero must not get a sticky bit, except when rounding to nearest, where it would still round to
        // zero.
        let is_zero = !matches!(mode, Mode::NearestEven) && magnitude == 0;
        if is_zero { 0 } else { denormalized(magnitude, least, from, to) }
    } else {
        // Treat an overflow as the largest unrounded value below infinity. Rounding then gives infinity or
        // the largest finite value, as the mode requires.
        (if is_less(magnitude, limit) { magnitude } else { limit - 1 } - rebias) << shift
    };
    shift_right_rounding(unrounded, extra, negative, mode)
}

/// `magnitude` and `least` are encodings. Returns the ratio of their values, which is under 1, with 23
/// fraction bits. Adding 1.0 to it as a float shifts it into the fraction field, with no variable shift. The
/// sum is exact, because the bits that rounding does not need are first folded into a sticky bit.
#[inline(always)]
const fn denormalized(magnitude: u32, least: u32, from: Format, to: Format) -> u32 {
    // Everything under a quarter of the least subnormal rounds alike.
    let floor = least - ((to.fraction_bits + 2) << from.fraction_bits);
    let raised = if is_less(magnitude, floor) { floor } else { magnitude };
    let unneeded = (1 << (from.fraction_bits - to.fraction_bits - 1)) - 1;
    let folded = (raised | ((raised & unneeded) + unneeded)) & !unneeded;
    let ratio = F32.one() - ((least - folded) << (F32.fraction_bits - from.fraction_bits));
    (f32::from_bits(ratio) + 1.0).to_bits() - F32.one()
}
