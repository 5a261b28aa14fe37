//! Sines and tangents. An angle is a fraction of a turn that fills 64 bits, and so wraps as angles do.

use super::coefficients::{SINE_OVER_ANGLE, TURNS_IN_A_RADIAN};
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply, multiply_wide, shift_left, shift_right};

pub const QUARTER_TURN: u64 = 1 << 62;

/// A 16-bit value's significand as an integer has at most this many bits after its leading one.
const FRACTION_BITS: u32 = 10;

/// The angle of |`x`| radians, within 2^-53 of a turn. `x` is a 16-bit value of at least 2^-22.
#[inline(always)]
pub const fn of_radians(x: Real) -> u64 {
    /// 32 consecutive bits of 1/2π, from bit number `place`. Bits 0 to 31 are its whole part, which is zero.
    #[inline(always)]
    const fn word(place: u32) -> u32 {
        let (index, skipped) = (place as usize / 32, place % 32);
        let (first, second) = (TURNS_IN_A_RADIAN[index % 8], TURNS_IN_A_RADIAN[(index + 1) % 8]);
        shift_left(first, skipped) | shift_right(second >> 1, 31 - skipped)
    }
    // Skip the leading bits of 1/2π, whose product with x is a whole number of turns.
    let place = (x.exponent + 32 - FRACTION_BITS as i16) as u8 as u32;
    let integer = x.significand >> (TOP - FRACTION_BITS);
    let high = (multiply(word(place), integer) as u64) << 32;
    high.wrapping_add(multiply_wide(word(place + 32), integer))
}

/// The angle of |`x`| half turns, exactly. `x` is a 16-bit value of at least 2^-21.
#[inline(always)]
pub const fn of_half_turns(x: Real) -> u64 {
    let places = (x.exponent + 31 - FRACTION_BITS as i16) as u16 as u32;
    let integer = x.significand >> (TOP - FRACTION_BITS);
    if places < 32 { (shift_left(integer, places) as u64) << 32 } else { 0 }
}

/// A zero is positive.
#[cfg_attr(not(target_pointer_width = "32"), inline(always))]
#[cfg_attr(target_pointer_width = "32", inline(never))]
pub const fn sine(angle: u64) -> Real {
    let negative = angle >> 63 != 0;
    // The distance to the nearest zero of the sine, with a quarter turn as 2^63.
    let distance = ((angle << 1) as i64).unsigned_abs();
    if distance << 1 == 0 {
        return if distance == 0 { Real::ZERO } else { Real::ONE.signed(negative) };
    }
    // The polynomial approaches 1 at the end of its interval, and its error may take it just under 1. So the
    // value is normalised again.
    let ratio = Real::scaled(false, SINE_OVER_ANGLE.at((distance >> 31) as u32), -(TOP as i16));
    Real::of_wide(negative, distance, -63).times(ratio).inexact()
}

/// Of an angle in radians, which is never a multiple of an eighth of a turn.
#[inline(always)]
pub const fn tangent(angle: u64) -> Real {
    sine(angle).over(sine(angle.wrapping_add(QUARTER_TURN))).inexact()
}
