//! The gamma function and its logarithm, of a 16-bit value that is finite and not zero.

use super::coefficients::GAMMA_OF_ONE_PLUS;
use super::logarithm::{log2, natural};
use super::trigonometric::{of_half_turns, sine};
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::multiply_wide;
use core::f64::consts::{FRAC_PI_2, TAU};

/// Γ(x), or a NaN at a negative integer.
#[inline(always)]
pub const fn gamma(x: Real) -> Real {
    /// From |x| = 64 on, the result overflows or underflows in both formats. So do 2^`FAR` and 2^-`FAR`,
    /// which replace it.
    const FAR: i16 = 200;
    if x.exponent < 6 {
        return by_recurrence(x);
    } else if !x.negative {
        return Real::ONE.shifted(FAR);
    }
    match of_half_turns(x) {
        angle if angle << 1 == 0 => Real::NAN,
        angle => Real::ONE.shifted(-FAR).signed(angle >> 63 == 0),
    }
}

/// Steps to an argument between 1 and 2 by Γ(x + 1) = x Γ(x). The magnitude of `x` is under 64.
#[inline(always)]
const fn by_recurrence(x: Real) -> Real {
    const POINT: i16 = 24;
    const ONE: i32 = 1 << POINT;
    // If `x` is too small for this fixed point, use ±2^-24. The product still starts from the true `x`.
    let magnitude = if x.exponent < -POINT { 1 } else { x.fixed(POINT) as i32 };
    let start = if x.negative { -magnitude } else { magnitude };
    let fraction = start & (ONE - 1);
    if x.negative && fraction == 0 {
        return Real::NAN;
    }
    // Let f be `fraction`. For x < 1, Γ(x) is Γ(1 + f) divided by x (x + 1) ... f. For x ≥ 1, it is Γ(1 + f)
    // times (1 + f) (2 + f) ... (x - 1).
    let (mut product, mut factor, end) = match start < ONE {
        true => (x, start + ONE, ONE),
        false => (Real::ONE, ONE + fraction, start),
    };
    while factor < end {
        let wide = multiply_wide(product.significand, factor.unsigned_abs());
        let scale = product.exponent - TOP as i16 - POINT;
        product = Real::of_wide(product.negative != (factor < 0), wide, scale);
        factor += ONE;
    }
    if fraction == 0 {
        return product;
    }
    let reduced = GAMMA_OF_ONE_PLUS.at((fraction as u32) << (32 - POINT));
    let reduced = Real::scaled(false, reduced, -(TOP as i16));
    if start < ONE { reduced.over(product) } else { reduced.times(product) }.inexact()
}

/// The logarithm of the magnitude, which is infinite at a pole.
#[inline(always)]
pub const fn log_gamma(x: Real) -> Real {
    if x.exponent < 5 {
        let gamma = by_recurrence(x);
        return if gamma.is_nan() { Real::INFINITY } else { ln(gamma) };
    }
    // With a = |x|, Stirling's series is a (ln a - 1) + 1/12a + ln(2π/a)/2. For a negative x, the
    // reflection formula negates the first two terms, and puts π/(2 sin² πa) in the place of 2π.
    let (a, mut numerator) = (x.signed(false), const { Real::constant(TAU) });
    if x.negative {
        let sine = sine(of_half_turns(x));
        if sine.is_zero() {
            return Real::INFINITY;
        }
        numerator = const { Real::constant(FRAC_PI_2) }.over(sine.times(sine));
    }
    let leading = x.times(ln(a).plus(Real::ONE.negated()));
    let correction = const { Real::constant(1.0 / 12.0) }.over(x);
    leading.plus(ln(numerator.over(a)).shifted(-1).plus(correction)).inexact()
}

#[cfg_attr(not(target_pointer_width = "32"), inline(always))]
#[cfg_attr(target_pointer_width = "32", inline(never))]
const fn ln(x: Real) -> Real {
    natural(log2(x))
}
