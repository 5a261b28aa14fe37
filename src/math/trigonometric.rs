//! Sines, cosines and tangents.
//!
//! An angle is reduced with integers, to a fraction of a turn that fills 64 bits and wraps. That
//! serves any magnitude in any rounding mode, and takes no branch.

use super::coefficients::{SINE, TURNS};
use super::{INFINITY, MINUTE, NAN, TINY, is_finite, is_within, just_over, just_under};
use super::{key, near_one, polynomial};
use core::f64::consts::PI;

const HALF_TURN: u64 = 1 << 63;
const QUARTER_TURN: u64 = 1 << 62;

/// |x| radians, from `TINY` up.
#[inline(always)]
fn angle(x: f64) -> u64 {
    let binade = (key(x) - key(TINY)) >> 21;
    let significand = u64::from((key(x) >> 11 & 0x3ff | 0x400) << (binade % 4));
    TURNS[(binade as usize / 4).min(TURNS.len() - 1)].wrapping_mul(significand)
}

/// |x| half turns, for any finite double.
#[inline(always)]
fn angle_pi(x: f64) -> u64 {
    let significand = x.to_bits() << 11 | 1 << 63;
    match (x.abs().to_bits() >> 52) as i32 - 1023 {
        exponent @ -63..0 => significand >> -exponent,
        exponent @ 0..64 => significand << exponent,
        _ => 0,
    }
}

#[inline(always)]
fn sine(angle: u64) -> f64 {
    let shifted = angle.wrapping_add(QUARTER_TURN);
    // From -½ to ½ of a half turn. On the far side of the circle it runs backward.
    let folded = (shifted ^ (shifted as i64 >> 63) as u64) >> 11;
    let reduced = f64::from_bits(1f64.to_bits() | folded) - 1.5;
    reduced * polynomial(reduced * reduced, &SINE)
}

#[inline(always)]
fn cosine(angle: u64) -> f64 {
    sine(angle.wrapping_add(QUARTER_TURN))
}

/// Flips the sign of `x` if the top bit of `bits` is set.
#[inline(always)]
fn negated_if(bits: u64, x: f64) -> f64 {
    f64::from_bits(x.to_bits() ^ bits & HALF_TURN)
}

/// `tiny` and `ordinary` serve finite arguments on either side of `TINY`.
#[inline(always)]
fn periodic(x: f64, tiny: impl Fn(f64) -> f64, ordinary: impl Fn(u64) -> f64) -> f64 {
    if is_within(x, TINY, INFINITY) {
        return ordinary(angle(x));
    }
    core::hint::cold_path();
    if is_finite(x) { tiny(x) } else { NAN }
}

#[inline(always)]
pub fn sin(x: f64) -> f64 {
    periodic(x, just_under, |angle| sine(angle ^ x.to_bits() & HALF_TURN))
}

#[inline(always)]
pub fn cos(x: f64) -> f64 {
    periodic(x, |x| near_one(-x.abs()), cosine)
}

#[inline]
pub fn tan(x: f64) -> f64 {
    periodic(x, just_over, |angle| negated_if(x.to_bits(), sine(angle)) / cosine(angle))
}

#[inline]
pub fn sinpi(x: f64) -> f64 {
    match angle_pi(x) {
        _ if !is_finite(x) => NAN,
        _ if x != 0.0 && x.abs() < MINUTE => PI * x,
        0 | HALF_TURN => 0f64.copysign(x),
        angle if angle << 1 == HALF_TURN => negated_if(angle ^ x.to_bits(), 1.0),
        angle => negated_if(x.to_bits(), sine(angle)),
    }
}

#[inline]
pub fn cospi(x: f64) -> f64 {
    match angle_pi(x) {
        _ if !is_finite(x) => NAN,
        _ if x.abs() < TINY * TINY => near_one(-x.abs()),
        angle @ (0 | HALF_TURN) => negated_if(angle, 1.0),
        angle if angle << 1 == HALF_TURN => 0.0,
        angle => cosine(angle),
    }
}

#[inline]
pub fn tanpi(x: f64) -> f64 {
    match angle_pi(x) {
        // An odd number of eighths of a turn.
        angle if angle << 2 == HALF_TURN => negated_if(angle << 1 ^ x.to_bits(), 1.0),
        _ => sinpi(x) / cospi(x),
    }
}
