//! Hyperbolic functions and their inverses.

use super::exponential::{exp2_parts, expm1};
use super::{INFINITY, NAN, TINY, at_most, is_finite, is_within, just_over, just_under, near_one};
use core::f64::consts::LOG2_E;

#[inline]
pub fn sinh(x: f64) -> f64 {
    match x.abs() {
        ..TINY => just_over(x),
        _ if is_finite(x) => {
            let excess = expm1(x.abs());
            (0.5 * (excess + excess / (excess + 1.0))).copysign(x)
        }
        _ => x,
    }
}

#[inline]
pub fn cosh(x: f64) -> f64 {
    match x.abs() {
        magnitude @ ..TINY => near_one(magnitude),
        _ if is_finite(x) => {
            let excess = expm1(x.abs());
            1.0 + 0.5 * excess * (excess / (excess + 1.0))
        }
        magnitude => magnitude,
    }
}

#[inline(always)]
pub fn tanh(x: f64) -> f64 {
    if !is_within(x, TINY, 8.0) {
        core::hint::cold_path();
        return match x.abs() {
            ..TINY => just_under(x),
            8.0..INFINITY => just_under(1.0).copysign(x),
            _ => at_most(x, 1.0),
        };
    }
    let (scale, rest) = exp2_parts(x * (2.0 * LOG2_E));
    (scale - 1.0 + rest) / (scale + 1.0 + rest)
}

#[inline]
pub fn asinh(x: f64) -> f64 {
    match x.abs() {
        ..TINY => just_under(x),
        INFINITY => x,
        _ => libm::asinh(x),
    }
}

#[inline]
pub fn acosh(x: f64) -> f64 {
    match x {
        ..1.0 => NAN,
        1.0 => 0.0,
        INFINITY => x,
        _ => libm::acosh(x),
    }
}

#[inline]
pub fn atanh(x: f64) -> f64 {
    match x.abs() {
        ..TINY => just_over(x),
        TINY..1.0 => libm::atanh(x),
        1.0 => INFINITY.copysign(x),
        _ => NAN,
    }
}
