//! Narrowing of a 32-bit word to a 16-bit format.

use super::flags::Flags;
use super::nan::quiet;
use super::round::{Mode, Tininess, round, shift_right_sticky};
use crate::format::Format;

#[inline(always)]
pub const fn narrow(word: u32, from: Format, to: Format, rule: (Mode, Tininess)) -> (u16, Flags) {
    let negative = word & from.sign() != 0;
    let magnitude = word & (from.sign() - 1);
    let extra = from.fraction_bits - to.fraction_bits;
    let rebias = from.bias() - to.bias();
    let exponent = magnitude >> from.fraction_bits;
    let sign = (negative as u32) << to.sign_position();

    // Doubling drops the sign in one instruction.
    let binade = from.min_normal() << 1;
    let above_least = (word << 1).wrapping_sub((rebias + 1) * binade);
    if above_least < 2 * to.bias() * binade {
        let unrounded = above_least + binade;
        let (result, flags) = round(to, negative, unrounded, extra + 1, rule);
        return ((result | sign) as u16, flags);
    }
    core::hint::cold_path();
    let (result, flags) = if exponent <= rebias {
        round(to, negative, denormalize(magnitude, from, rebias), extra, rule)
    } else if !to.has_infinity {
        saturate(magnitude, from, to, negative, rule)
    } else if magnitude < from.infinity() {
        // Treat an overflow as the largest unrounded value below infinity. Rounding then gives infinity or
        // the largest finite value, as the mode requires.
        let (result, flags) = round(to, negative, (to.infinity() << extra) - 1, extra, rule);
        (result, flags.union(Flags::OVERFLOW))
    } else if magnitude == from.infinity() {
        (to.infinity(), Flags::NONE)
    } else {
        let (nan, flags) = quiet(magnitude, from);
        (nan >> extra & (to.sign() - 1), flags)
    };
    (result as u16 | sign as u16, flags)
}

/// Narrows a large value to a format without infinity. Its top exponent holds ordinary values, and anything
/// larger saturates. As on Arm hardware, a NaN becomes zero, and all that does not fit is invalid.
#[inline(always)]
const fn saturate(
    magnitude: u32,
    from: Format,
    to: Format,
    negative: bool,
    rule: (Mode, Tininess),
) -> (u32, Flags) {
    let unrounded = magnitude - ((from.bias() - to.bias()) << from.fraction_bits);
    let (result, flags) =
        round(to, negative, unrounded, from.fraction_bits - to.fraction_bits, rule);
    if magnitude > from.infinity() {
        (0, Flags::INVALID)
    } else if result >= to.sign() {
        (to.sign() - 1, Flags::INVALID)
    } else {
        (result, flags)
    }
}

/// Aligns a magnitude that is under the destination's least normal with its subnormals.
#[inline(always)]
const fn denormalize(magnitude: u32, from: Format, rebias: u32) -> u32 {
    let places = rebias + 1 - (magnitude >> from.fraction_bits);
    if rebias == 0 {
        // The exponent ranges agree, so it is a subnormal already.
        magnitude
    } else if places > from.fraction_bits {
        // The value is so small that only a sticky bit remains. This also handles zero, and the source
        // format's subnormals.
        (magnitude != 0) as u32
    } else {
        shift_right_sticky(magnitude & from.fraction_mask() | from.min_normal(), places)
    }
}
