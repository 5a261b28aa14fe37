//! The error and gamma functions.

use super::{INFINITY, MINUTE, NAN, just_over, just_under, near_one, sinpi, two_to};

#[inline]
pub fn erf(x: f64) -> f64 {
    match x.abs() {
        0.0 => x,
        ..4.0 => libm::erf(x),
        INFINITY => 1f64.copysign(x),
        _ => just_under(1.0).copysign(x),
    }
}

#[inline]
pub fn erfc(x: f64) -> f64 {
    match x {
        INFINITY => 0.0,
        _ if x == -INFINITY => 2.0,
        _ if x.abs() < MINUTE => near_one(-x),
        ..-4.0 => just_under(2.0),
        12.0.. => two_to(-200),
        _ => libm::erfc(x),
    }
}

/// |x| is at least 1. This raises nothing, as `floor` may.
#[inline(always)]
fn is_whole(x: f64) -> bool {
    let exponent = (x.abs().to_bits() >> 52) as i32 - 1023;
    exponent > 10 || x.to_bits() << (12 + exponent) == 0
}

#[inline(always)]
fn is_pole(x: f64) -> bool {
    x == 0.0 || x <= -1.0 && is_whole(x)
}

#[inline]
pub fn tgamma(x: f64) -> f64 {
    match x {
        0.0 => INFINITY.copysign(x),
        INFINITY => x,
        _ if is_pole(x) => NAN,
        // Near zero it is 1/x less Euler's constant.
        0.0..MINUTE => just_under(1.0 / x),
        _ if x.abs() < MINUTE => just_over(1.0 / x),
        1.0..12.0 if is_whole(x) => factorial(x - 1.0),
        ..-60.0 => two_to(-200).copysign(sinpi(x)),
        40.0.. => two_to(200),
        _ => libm::tgamma(x),
    }
}

#[inline]
pub fn lgamma(x: f64) -> f64 {
    match x {
        1.0 | 2.0 => 0.0,
        _ if is_pole(x) || x == INFINITY => INFINITY,
        _ => libm::lgamma(x),
    }
}

/// Of a whole number that is small enough for every step to be exact.
#[inline(always)]
fn factorial(mut n: f64) -> f64 {
    let mut product = 1.0;
    while n > 1.0 {
        (product, n) = (product * n, n - 1.0);
    }
    product
}
