//! The inverse trigonometric functions.

use super::coefficients::ARCTANGENT;
use super::{INFINITY, MINUTE, NAN, TINY, at_most, is_within, just_over, just_under};
use super::{polynomial, two_to};
use core::f64::consts::{FRAC_PI_2, PI};

#[inline]
pub fn asin(x: f64) -> f64 {
    match x.abs() {
        ..TINY => just_over(x),
        TINY..=1.0 => libm::asin(x),
        _ => NAN,
    }
}

#[inline]
pub fn acos(x: f64) -> f64 {
    if x.abs() <= 1.0 { libm::acos(x) } else { NAN }
}

#[inline(always)]
pub fn atan(x: f64) -> f64 {
    if is_within(x, 0.0, TINY) {
        core::hint::cold_path();
        return just_under(x);
    }
    // Past 1, this is π/2 less the angle of the reciprocal. Masks stand in for an unpredictable branch.
    let (magnitude, one) = (x.abs().to_bits(), 1f64.to_bits());
    let is_past_one = (one.wrapping_sub(magnitude) as i64 >> 63) as u64;
    let rise = f64::from_bits(magnitude.min(one) | is_past_one << 63);
    // The limit keeps the reciprocal's powers from underflowing.
    let reduced = rise / f64::from_bits(magnitude.max(one).min(two_to(30).to_bits()));
    let start = f64::from_bits(FRAC_PI_2.to_bits() & is_past_one);
    (start + reduced * polynomial(reduced * reduced, &ARCTANGENT)).copysign(x)
}

/// Takes NaNs.
#[inline]
pub fn atan2(y: f64, x: f64) -> f64 {
    match (y.is_nan() || x.is_nan(), y) {
        (true, _) => NAN,
        // A quotient of two 16-bit values that is not a rounding boundary is at least 2^-23 from one.
        _ if y.abs() < x * two_to(-12) => just_under(y / x),
        _ => libm::atan2(y, x),
    }
}

/// Takes NaNs, and doubles of any precision. A result within 2^-30 of ½ or 1 only lies on the right side
/// of it, which is all that rounding to 16 bits needs. It must not be used to find that distance.
#[inline]
pub fn atan2pi(y: f64, x: f64) -> f64 {
    if y.is_nan() || x.is_nan() {
        return NAN;
    }
    let is_left = x.is_sign_negative();
    let acute = match (y.abs(), x.abs()) {
        (0.0, _) | (..INFINITY, INFINITY) => 0.0,
        (rise, run) if rise == run => 0.25,
        (INFINITY, _) | (_, 0.0) => 0.5,
        (rise, run) if is_left && rise < run * MINUTE => MINUTE,
        (rise, run) => libm::atan(at_most(rise / run, 1.0 / MINUTE)) / PI,
    };
    (if is_left { 1.0 - acute } else { acute }).copysign(y)
}

#[inline]
pub fn atanpi(x: f64) -> f64 {
    atan2pi(x, 1.0)
}

#[inline]
pub fn asinpi(x: f64) -> f64 {
    atan2pi(x, other_side(x))
}

#[inline]
pub fn acospi(x: f64) -> f64 {
    atan2pi(other_side(x), x)
}

/// Of a right triangle whose hypotenuse is 1.
#[inline(always)]
fn other_side(x: f64) -> f64 {
    match x.abs() {
        // libm's software calls this root inexact. No other but zero is exact.
        0.0 => 1.0,
        ..=1.0 => libm::sqrt((1.0 - x * x).abs()),
        _ => NAN,
    }
}
