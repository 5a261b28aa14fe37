//! The real functions on doubles that the complex ones need, and that `libm` lacks or has in a form that can panic.

use super::Parts;
use core::f64::consts::PI;

/// The cosine and the sine of `quarters` quarter turns plus `angle` radians, which is at most π/4.
#[inline(never)]
fn direction(quarters: f64, angle: f64) -> Parts {
    // The series, from the terms that are under 2^-40.
    let (mut cosine, mut ratio, mut degree) = (1.0, 1.0, 12.0);
    while degree > 0.0 {
        cosine = 1.0 - cosine * (angle * angle / (degree * (degree - 1.0)));
        ratio = 1.0 - ratio * (angle * angle / (degree * (degree + 1.0)));
        degree -= 2.0;
    }
    // Subtracting from zero keeps a zero positive.
    match quarters - 4.0 * libm::floor(quarters / 4.0) {
        0.0 => (cosine, angle * ratio),
        1.0 => (0.0 - angle * ratio, cosine),
        2.0 => (-cosine, 0.0 - angle * ratio),
        _ => (angle * ratio, -cosine),
    }
}

/// The cosine and the sine of a half.
#[inline]
pub fn of_radians(angle: f64) -> Parts {
    // π/2 in two parts. The first is so short that its product with any count is exact.
    const HIGH: f64 = 1_686_629_713.0 / 1_073_741_824.0;
    const LOW: f64 = 6.077_100_506_506_192e-11;
    let quarters = libm::round(angle.abs() / HIGH);
    with_sign(angle, direction(quarters, angle.abs() - quarters * HIGH - quarters * LOW))
}

/// The cosine and the sine of π × `angle`.
#[inline]
pub fn of_half_turns(angle: f64) -> Parts {
    let quarters = libm::round(2.0 * angle.abs());
    with_sign(angle, direction(quarters, (angle.abs() - quarters / 2.0) * PI))
}

#[inline(always)]
fn with_sign(angle: f64, (cosine, sine): Parts) -> Parts {
    (cosine, if angle.is_sign_negative() { -sine } else { sine })
}

/// The hyperbolic sine and cosine.
#[inline]
pub fn sinh_cosh(x: f64) -> Parts {
    if !x.is_finite() {
        return (x, x.abs());
    }
    let excess = libm::expm1(at_most(x, FAR).abs());
    let odd = 0.5 * (excess + excess / (excess + 1.0));
    (odd.copysign(x), odd + 1.0 / (excess + 1.0))
}

/// The exponential. A finite `x` gives a finite result that is not zero, so that the final rounding to half
/// overflows or underflows in the caller's mode.
#[inline]
pub fn exp(x: f64) -> f64 {
    libm::exp(if x.is_finite() { at_most(x, FAR) } else { x })
}

/// Larger arguments are clamped to this, since their exponential is far outside a half's range anyway.
const FAR: f64 = 256.0;

/// Keeps a NaN.
#[inline(always)]
pub fn at_most(x: f64, limit: f64) -> f64 {
    if x.abs() > limit { limit.copysign(x) } else { x }
}

/// A double has room for the square of any half.
#[inline]
pub fn hypot(x: f64, y: f64) -> f64 {
    if x.is_infinite() || y.is_infinite() { f64::INFINITY } else { libm::sqrt(x * x + y * y) }
}
