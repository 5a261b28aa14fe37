//! Complex functions of halves, with the special values of C's Annex G.
//!
//! Each part is within 2^-20 of the true one, relatively, before it is rounded. `cpow` can miss that where
//! the terms of its phase cancel; docs/reference/math.md has its bound. A `Number` has room for any step,
//! so nothing needs scaling.

mod elementary;
mod number;
mod power;

pub use {elementary::Parts, number::Number, power::cpow};

use core::{f64::consts::FRAC_PI_2, hint::select_unpredictable};
use elementary::*;

const ZERO: Number = Number::ZERO;
const ONE: Number = Number::ONE;
const INFINITY: Number = Number::INFINITY;

/// Computes `function`(iz) / i, which is how C defines sin from sinh, and so on.
#[inline(always)]
fn rotated((x, y): Parts, function: fn(Parts) -> Parts) -> Parts {
    let (real, imaginary) = function((-y, x));
    (imaginary, -real)
}

/// A product that is zero if either factor is, even if the other is an infinity or a NaN.
#[inline(always)]
fn times(a: Number, b: Number) -> Number {
    if a.is_zero() || b.is_zero() { ZERO.flipped_by(a).flipped_by(b) } else { a * b }
}

/// Multiplies a cosine by `a` and a sine by `b`. If `a` is infinite and the angle is a NaN, the real part
/// stays infinite, as Annex G asks.
#[inline(always)]
fn scaled((a, b): Parts, (cosine, sine): Parts) -> Parts {
    if a.is_infinite() && cosine.is_nan() {
        (a, cosine)
    } else {
        (times(a, cosine), times(b, sine))
    }
}

#[inline(never)]
pub fn csqrt((x, y): Parts) -> Parts {
    if y.is_infinite() {
        return (INFINITY, y);
    }
    let modulus = if x.is_infinite() { INFINITY } else { (x * x + y * y).sqrt() };
    let larger = (x.abs() + modulus).shifted(-1).sqrt();
    let smaller = if larger.is_zero() { ZERO } else { y.abs() / larger.shifted(1) };
    let is_left = x.is_sign_negative() & !x.is_zero();
    let (real, imaginary) = select_unpredictable(is_left, (smaller, larger), (larger, smaller));
    (real, imaginary.copysign(y))
}

#[inline(never)]
pub fn cexp((x, y): Parts) -> Parts {
    let modulus = exp(x);
    scaled((modulus, modulus), of_radians(y))
}

#[inline(never)]
pub fn clog(z: Parts) -> Parts {
    (ln_of_modulus(z), atan2(z.1, z.0))
}

#[inline(never)]
pub fn csinh((x, y): Parts) -> Parts {
    scaled(sinh_cosh(x), of_radians(y))
}

#[inline(never)]
pub fn ccosh((x, y): Parts) -> Parts {
    let (odd, even) = sinh_cosh(x);
    scaled((even, odd), of_radians(y))
}

#[inline(never)]
pub fn ctanh((x, y): Parts) -> Parts {
    let (cosine, sine) = of_radians(y);
    if x.is_infinite() {
        return (ONE.copysign(x), ZERO.copysign(sine * cosine));
    } else if x.is_zero() {
        return (x, sine / cosine);
    }
    let (odd, even) = sinh_cosh(x);
    let norm = odd * odd + cosine * cosine;
    let real = match x.exponent() >= 3 && !norm.is_nan() {
        // The quotient is within 2^-22 of 1, too near for its side to be sure. That depends on cos 2y.
        true => (ONE + ONE.shifted(-24).copysign(sine.abs() - cosine.abs())).copysign(x),
        false => odd * even / norm,
    };
    (real, if y.is_zero() { y } else { sine * cosine / norm })
}

#[inline(never)]
pub fn csin(z: Parts) -> Parts {
    rotated(z, csinh)
}

#[inline(never)]
pub fn ccos((x, y): Parts) -> Parts {
    ccosh((-y, x))
}

#[inline(never)]
pub fn ctan(z: Parts) -> Parts {
    rotated(z, ctanh)
}

/// Returns a value `run`, and the imaginary part of asin z. The real part of asin z is atan2(x, `run`), and
/// that of acos z is atan2(`run`, x). Both come from the mean distance of z from 1 and -1, which is the
/// hyperbolic cosine of that imaginary part.
#[inline(never)]
fn arcsine_parts((x, y): Parts) -> Parts {
    if x.is_infinite() || y.is_infinite() {
        return (y.abs(), INFINITY.copysign(y));
    } else if x.is_zero() && y.is_nan() {
        return (ONE, y);
    }
    let (x, square) = (x.abs(), y * y);
    let (far_leg, near_leg) = (ONE + x, (ONE - x).abs());
    let (far, near) = ((far_leg * far_leg + square).sqrt(), (near_leg * near_leg + square).sqrt());
    // A hypotenuse exceeds a leg by y² over their sum. That gives the mean's excess over the larger of x and 1,
    // and over the smaller, with no cancellation.
    let (far_excess, near_sum) = (square / (far + far_leg), near + near_leg);
    let near_excess = if y.is_zero() { ZERO } else { square / near_sum };
    let (least, most) =
        ((far_excess + near_excess).shifted(-1), (far_excess + near_sum).shifted(-1));
    let (over_one, over_x) = select_unpredictable(x.exceeds(ONE), (most, least), (least, most));
    let sinh = (over_one * (over_one + ONE.shifted(1))).sqrt();
    ((over_x * (over_x + x.shifted(1))).sqrt(), ln_of_one_plus(over_one + sinh).copysign(y))
}

#[inline(never)]
pub fn casin(z: Parts) -> Parts {
    let (run, imaginary) = arcsine_parts(z);
    (atan2(z.0, run), imaginary)
}

#[inline(never)]
pub fn cacos(z: Parts) -> Parts {
    let (run, imaginary) = arcsine_parts(z);
    (atan2(run, z.0), -imaginary)
}

#[inline(never)]
pub fn casinh(z: Parts) -> Parts {
    rotated(z, casin)
}

#[inline(never)]
pub fn cacosh(z: Parts) -> Parts {
    let (real, imaginary) = cacos(z);
    (imaginary.abs(), real.copysign(z.1))
}

#[inline(never)]
pub fn catanh((x, y): Parts) -> Parts {
    if x.is_infinite() || y.is_infinite() {
        let quarter_turn = const { Number::constant(FRAC_PI_2) };
        return (ZERO.copysign(x), if y.is_nan() { y } else { quarter_turn.copysign(y) });
    }
    let gap = ONE - x.abs();
    let ratio = if x.is_zero() { ZERO } else { x.abs().shifted(2) / (gap * gap + y * y) };
    // Subtracting from zero keeps a zero positive.
    let angle = atan2(y.shifted(1), ZERO - norm_less_one((x, y)));
    (ln_of_one_plus(ratio).shifted(-2).copysign(x), angle.shifted(-1))
}

#[inline(never)]
pub fn catan(z: Parts) -> Parts {
    rotated(z, catanh)
}
