//! Complex functions, with the special values of C's Annex G. They all take NaNs.
//!
//! They compute in doubles, so they must run in the default FP environment.
//!
//! Each part is within 2^-20 of the true one, relatively, before it is rounded. `cpow`
//! can miss that where the terms of its phase cancel; docs/reference/math.md has its bound. A double has room for
//! the square of any half, so nothing needs scaling.

mod elementary;

use core::f64::consts::{FRAC_PI_2, PI};
use elementary::{at_most, exp, hypot, of_half_turns, of_radians, sinh_cosh};
use libm::atan2;

const INFINITY: f64 = f64::INFINITY;
/// `f64::NAN` does not promise its bits.
const NAN: f64 = f64::from_bits(0x7ff8 << 48);

/// The real part, then the imaginary part.
pub type Parts = (f64, f64);

/// Computes `function`(iz) / i, which is how C defines sin from sinh, and so on.
#[inline(always)]
fn rotated((x, y): Parts, function: fn(Parts) -> Parts) -> Parts {
    let (real, imaginary) = function((-y, x));
    (imaginary, -real)
}

/// A product that is zero if either factor is, even if the other is an infinity or a NaN.
#[inline(always)]
fn times(a: f64, b: f64) -> f64 {
    if a == 0.0 || b == 0.0 { 0f64.copysign(a) * 1f64.copysign(b) } else { a * b }
}

/// Multiplies a cosine by `a` and a sine by `b`. If `a` is infinite and the angle is a NaN, the real part
/// stays infinite, as Annex G asks.
#[inline(always)]
fn scaled((a, b): Parts, (cosine, sine): Parts) -> Parts {
    if a.is_infinite() && cosine.is_nan() { (a, NAN) } else { (times(a, cosine), times(b, sine)) }
}

#[inline(never)]
pub fn csqrt((x, y): Parts) -> Parts {
    if y.is_infinite() {
        return (INFINITY, y);
    }
    let larger = libm::sqrt((x.abs() + hypot(x, y)) / 2.0);
    let smaller = if larger == 0.0 { 0.0 } else { y.abs() / (2.0 * larger) };
    if x < 0.0 { (smaller, larger.copysign(y)) } else { (larger, smaller.copysign(y)) }
}

#[inline(always)]
fn polar(log_modulus: f64, direction: Parts) -> Parts {
    let modulus = exp(log_modulus);
    scaled((modulus, modulus), direction)
}

#[inline(never)]
pub fn cexp((x, y): Parts) -> Parts {
    polar(x, of_radians(y))
}

#[inline(always)]
fn log_modulus((x, y): Parts) -> f64 {
    if x.is_infinite() || y.is_infinite() { INFINITY } else { libm::log(x * x + y * y) / 2.0 }
}

#[inline(never)]
pub fn clog(z: Parts) -> Parts {
    (log_modulus(z), atan2(z.1, z.0))
}

/// The argument of z in half turns, as that of the nearest axis and the offset from it. Their sum would
/// lose a small offset.
#[inline(always)]
fn axis_and_offset((x, y): Parts) -> Parts {
    let is_steep = y.abs() > x.abs();
    let slope = if is_steep { -x / y } else { y / x };
    if !(slope != 0.0 && slope.abs() < 1.0) {
        // On an axis or a diagonal, the argument is exact.
        return (libm::round(atan2(y, x) * (4.0 / PI)) / 4.0, 0.0);
    }
    let axis = if is_steep { 0.5 } else { f64::from(u8::from(x < 0.0)) };
    (axis.copysign(y), libm::atan(slope) / PI)
}

/// The cosine and the sine of `exact` + `offset` half turns. Whole quarter turns are taken out first, so
/// that a result beside an axis keeps the precision of `offset`.
#[inline(always)]
fn direction(exact: f64, offset: f64) -> Parts {
    if offset == 0.0 {
        return of_half_turns(exact);
    }
    let axis = libm::round(2.0 * exact) / 2.0;
    let rest = exact - axis + offset;
    let ((a, b), (c, d)) = (of_half_turns(axis), of_half_turns(rest));
    (a * c - b * d, a * d + b * c)
}

/// The phase is kept in half turns, so that a power of a negative or an imaginary number stays on an axis.
#[inline(never)]
pub fn cpow(z: Parts, (a, b): Parts) -> Parts {
    if (a, b) == (0.0, 0.0) {
        return (1.0, 0.0);
    } else if (a, b) == (1.0, 0.0) {
        return z;
    }
    let (length, (axis, offset)) = (log_modulus(z), axis_and_offset(z));
    let turned = direction(times(a, axis), times(a, offset) + times(b, length) / PI);
    polar(times(a, length) - times(b, axis + offset) * PI, turned)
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
    /// Larger arguments are clamped to this. Its tanh is so near 1 that it rounds to half as theirs do, but
    /// as a double it is still under 1, which directed rounding needs.
    const FLAT: f64 = 12.0;
    let ((cosine, sine), (odd, even)) = (of_radians(y), sinh_cosh(at_most(x, FLAT)));
    if x.is_infinite() || y == 0.0 {
        return (
            if x.is_infinite() { 1f64.copysign(x) } else { odd / even },
            0f64.copysign(sine * cosine),
        );
    } else if x == 0.0 {
        return (x, sine / cosine);
    }
    let norm = odd * odd + cosine * cosine;
    (odd * even / norm, sine * cosine / norm)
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
/// that of acos z is atan2(`run`, x). As in Kahan's method, both come from the square roots of 1 - z and 1 +
/// z, which avoids cancellation.
#[inline(never)]
fn arcsine_parts((x, y): Parts) -> Parts {
    if x.is_infinite() || y.is_infinite() {
        return (y.abs(), INFINITY.copysign(y));
    } else if x == 0.0 && y.is_nan() {
        return (1.0, y);
    }
    let ((a, b), (c, d)) = (csqrt((1.0 - x, y.abs())), csqrt((1.0 + x, y.abs())));
    (a * c + b * d, libm::asinh(a * d + b * c).copysign(y))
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
        return (0f64.copysign(x), if y.is_nan() { y } else { FRAC_PI_2.copysign(y) });
    }
    let gap = 1.0 - x.abs();
    let ratio = if x == 0.0 { 0.0 } else { 4.0 * x.abs() / (gap * gap + y * y) };
    let real = if ratio.is_finite() { libm::log1p(ratio) / 4.0 } else { ratio };
    (real.copysign(x), atan2(2.0 * y, 1.0 - x * x - y * y) / 2.0)
}

#[inline(never)]
pub fn catan(z: Parts) -> Parts {
    rotated(z, catanh)
}
