//! The one rounding step, for every format.

use super::flags::Flags;
use super::small_cores::{shift_left, shift_right};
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

/// `Rounding`, and the ties away from zero that C's `round` and RISC-V's fifth mode need. It is a separate type
/// because a new variant of the public `Rounding` would break users' `match` statements.
#[derive(Clone, Copy)]
pub enum Mode {
    NearestEven,
    TowardZero,
    Up,
    Down,
    /// To the nearest value, and on a tie away from zero.
    NearestAway,
}

impl Mode {
    #[inline(always)]
    pub const fn of(direction: Rounding) -> Self {
        match direction {
            Rounding::NearestEven => Self::NearestEven,
            Rounding::TowardZero => Self::TowardZero,
            Rounding::Up => Self::Up,
            Rounding::Down => Self::Down,
        }
    }
}

/// When a result counts as tiny, which with inexactness makes an underflow. IEEE allows either.
#[derive(Clone, Copy)]
pub enum Tininess {
    AfterRounding,
    #[allow(dead_code, reason = "only some architectures judge it so")]
    BeforeRounding,
}

/// Shifts right by 1 to 31 places, and sets the lowest bit if a one fell off.
#[inline(always)]
pub const fn shift_right_sticky(value: u32, places: u32) -> u32 {
    shift_right(value, places) | (shift_left(value, 32 - places) != 0) as u32
}

/// The same by any number of places, for a value under 2^31.
#[inline(always)]
pub const fn aligned_by(value: u32, places: u32) -> u32 {
    let places = if places < 31 { places } else { 31 };
    let kept = shift_right(value, places);
    kept | (shift_left(kept, places) != value) as u32
}

/// What to add to a magnitude before its low `places` bits are dropped. For nearest-even, the last
/// bit that is kept must be added too, to break a tie.
#[inline(always)]
pub const fn increment(mode: Mode, negative: bool, places: u32) -> u32 {
    let dropped = (1 << places) - 1;
    match (mode, negative) {
        (Mode::NearestEven, _) => dropped >> 1,
        (Mode::NearestAway, _) => (dropped >> 1) + 1,
        (Mode::Up, false) | (Mode::Down, true) => dropped,
        (Mode::TowardZero, _) | (Mode::Up, true) | (Mode::Down, false) => 0,
    }
}

#[inline(always)]
pub const fn shift_right_rounding(value: u32, places: u32, negative: bool, mode: Mode) -> u32 {
    let tie_breaker = if matches!(mode, Mode::NearestEven) { value >> places & 1 } else { 0 };
    (value + increment(mode, negative, places) + tie_breaker) >> places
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
    (mode, tininess): (Mode, Tininess),
) -> (u32, Flags) {
    let rounded = shift_right_rounding(unrounded, extra, negative, mode);
    let inexact = unrounded & ((1 << extra) - 1) != 0;
    // To detect tininess after rounding, round again as if the exponent were unbounded. Just under the least
    // normal, that keeps one more bit.
    let unbounded = match tininess {
        Tininess::AfterRounding => shift_right_rounding(unrounded, extra - 1, negative, mode),
        Tininess::BeforeRounding => unrounded >> (extra - 1),
    };
    let flags = Flags::INEXACT
        .union(Flags::UNDERFLOW.when(unbounded < 2 * to.min_normal()))
        .union(Flags::OVERFLOW.when(to.has_infinity && rounded == to.infinity()));
    (rounded, flags.when(inexact))
}
