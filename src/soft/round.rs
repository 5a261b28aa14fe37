//! The one rounding step, for every format.

use super::flags::Flags;
use crate::format::Format;

/// An IEEE rounding direction.
///
/// ```
/// use halfrt::{F16, Rounding::*};
///
/// let rounded = [NearestEven, TowardZero, Up, Down].map(|mode| F16::from_f32(-2051.0, mode).to_f32());
/// assert_eq!(rounded, [-2052.0, -2050.0, -2050.0, -2052.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the nearest value, and on a tie to the one with an even last bit.
    #[default]
    NearestEven = 0,
    /// Toward zero.
    TowardZero = 1,
    /// Toward positive infinity.
    Up = 2,
    /// Toward negative infinity.
    Down = 3,
}

/// Shifts right by 1 to 31 places, and sets the lowest bit if a one fell off.
#[inline(always)]
pub const fn shift_right_sticky(value: u32, places: u32) -> u32 {
    value >> places | (value << (32 - places) != 0) as u32
}

#[inline(always)]
pub const fn shift_right_rounding(value: u32, places: u32, negative: bool, mode: Rounding) -> u32 {
    let dropped = (1 << places) - 1;
    let increment = match (mode, negative) {
        (Rounding::NearestEven, _) => (dropped >> 1) + (value >> places & 1),
        (Rounding::Up, false) | (Rounding::Down, true) => dropped,
        _ => 0,
    };
    (value + increment) >> places
}

/// Rounds `unrounded`, a finite magnitude encoded in `to` and followed by `extra` more bits.
///
/// `extra` is at least 3, and the last bit is sticky. A carry out of the fraction needs no care:
/// it makes the next exponent, the least normal or infinity.
#[inline(always)]
pub const fn round(
    to: Format,
    negative: bool,
    unrounded: u32,
    extra: u32,
    mode: Rounding,
) -> (u32, Flags) {
    let rounded = shift_right_rounding(unrounded, extra, negative, mode);
    let inexact = unrounded & ((1 << extra) - 1) != 0;
    // Tininess is judged with an unbounded exponent: one more bit, just under the least normal.
    let tiny = shift_right_rounding(unrounded, extra - 1, negative, mode) < 2 * to.min_normal();
    let flags = Flags::INEXACT
        .union(Flags::UNDERFLOW.when(tiny))
        .union(Flags::OVERFLOW.when(to.has_infinity && rounded == to.infinity()));
    (rounded, flags.when(inexact))
}
