//! The real functions that the complex ones need, each within 2^-24 relatively. They use the kernels of the
//! correctly rounded functions, or a short series where the argument is too small for those.

use super::number::Number;
use crate::math::{arctangent, exponential, logarithm, trigonometric};
use crate::soft::real::Real;
use core::f64::consts::{LN_2, LOG2_E};

/// The real part, then the imaginary part.
pub type Parts = (Number, Number);

const ONE: Number = Number::ONE;
const SIXTH: Number = Number::constant(1.0 / 6.0);

/// Directed rounding would turn the least excess over 1 into a whole step.
#[inline(always)]
pub fn at_most_one(x: Number) -> Number {
    if x.exceeds(ONE) && x.is_finite() { Number::of(Real::ONE.just_under()).copysign(x) } else { x }
}

/// The cosine and the sine of a fraction of a turn that fills 64 bits. A zero is positive.
#[inline(never)]
pub fn of_turns(angle: u64) -> Parts {
    let sine = |angle| at_most_one(Number::of(trigonometric::sine(angle)));
    (sine(angle.wrapping_add(trigonometric::QUARTER_TURN)), sine(angle))
}

/// If the exponent of an angle is under this, `of_small_angle` takes it.
pub const SMALL_ANGLE: i16 = -8;

/// The cosine and the sine, in radians.
#[inline(never)]
pub fn of_small_angle(angle: Number) -> Parts {
    let square = angle * angle;
    (ONE - square.shifted(-1), angle * (ONE - square * SIXTH))
}

/// The cosine and the sine of a half.
#[inline(always)]
pub fn of_radians(angle: Number) -> Parts {
    if angle.exponent() < SMALL_ANGLE {
        return of_small_angle(angle);
    } else if !angle.is_finite() {
        return (Number::NAN, Number::NAN);
    }
    let (cosine, sine) = of_turns(trigonometric::of_radians(angle.real()));
    (cosine, sine.flipped_by(angle))
}

/// A finite `x` gives a finite result that is not zero, so that the last rounding overflows or underflows
/// in the caller's mode.
#[inline(never)]
pub fn exp(x: Number) -> Number {
    match () {
        _ if x.exponent() <= exponential::LEAST => ONE + x,
        _ if x == -Number::INFINITY => Number::ZERO,
        _ if !x.is_finite() => x,
        _ => Number::of(exponential::exp2(x.real().times(const { Real::constant(LOG2_E) }))),
    }
}

/// The hyperbolic sine and cosine.
#[inline(never)]
pub fn sinh_cosh(x: Number) -> Parts {
    if x.exponent() < -4 {
        let square = x * x;
        let odd = ONE + square * (SIXTH + square * const { Number::constant(1.0 / 120.0) });
        let even = square * (ONE.shifted(-1) + square * SIXTH.shifted(-2));
        return (x * odd, ONE + even);
    }
    let large = exp(x.abs()).shifted(-1);
    let small = ONE.shifted(-2) / large;
    ((large - small).copysign(x), large + small)
}

/// The natural logarithm of an `x` that is not negative.
#[inline(never)]
pub fn ln(x: Number) -> Number {
    match () {
        _ if x.is_zero() => -Number::INFINITY,
        _ if !x.is_finite() => x,
        _ => Number::of(logarithm::log2(x.real())) * const { Number::constant(LN_2) },
    }
}

/// The natural logarithm of 1 + `x`, where `x` is over -1.
#[inline(never)]
pub fn ln_of_one_plus(x: Number) -> Number {
    match x.is_ordinary() {
        true => {
            Number::of(logarithm::log2_of_one_plus(x.real())) * const { Number::constant(LN_2) }
        }
        false => x,
    }
}

#[inline(never)]
pub fn atan2(y: Number, x: Number) -> Number {
    Number::of(arctangent::approximate_atan2(y.real(), x.real()))
}

/// x² + y² - 1, for halves. Where the terms cancel, each step is exact.
#[inline(never)]
pub fn norm_less_one((x, y): Parts) -> Number {
    let (long, short) = x.by_magnitude(y);
    long * long - ONE + short * short
}

/// The logarithm of the modulus.
#[inline(never)]
pub fn ln_of_modulus((x, y): Parts) -> Number {
    if x.is_infinite() || y.is_infinite() {
        return Number::INFINITY;
    }
    let norm = x * x + y * y;
    let is_near_one = matches!(norm.exponent(), -1 | 0);
    if is_near_one { ln_of_one_plus(norm_less_one((x, y))) } else { ln(norm) }.shifted(-1)
}
