//! Powers of two.

use super::coefficients::EXP2;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply_wide, shift_left};

/// If |x| is under 2^`LEAST`, 2^x is nearer to 1 than any other rounding boundary is.
pub const LEAST: i16 = -15;
/// If the exponent of x is over `MOST`, 2^x is out of both formats' range.
pub const MOST: i16 = 7;

/// 2^`x` within 2^-27, where the exponent of `x` is from `LEAST` to `MOST`. The
/// result's significand may be a little out of range.
#[inline(always)]
pub const fn exp2_in_range(x: Real) -> Real {
    // Convert x to fixed point, with 32 bits after the binary point. A complement negates it, with an error
    // of one in the last place.
    let magnitude = multiply_wide(x.significand, shift_left(1, (x.exponent - LEAST) as u32));
    let fixed = (magnitude >> (TOP as i16 - LEAST - 32)) as i64 ^ -(x.negative as i64);
    Real { negative: false, exponent: (fixed >> 32) as i16, significand: EXP2.at(fixed as u32) }
}

/// A value that rounds as 2^`x` does, where the exponent of `x` is under `LEAST` or over `MOST`.
#[inline(always)]
pub const fn exp2_out_of_range(x: Real) -> Real {
    match (x.exponent > MOST, x.negative) {
        (true, negative) => Real::ONE.shifted(if negative { -256 } else { 256 }),
        (false, true) => Real::ONE.just_under(),
        (false, false) => Real::ONE.inexact(),
    }
}

/// Of a finite value that is not zero. The result for a whole number is exact.
#[inline(always)]
pub const fn exp2(x: Real) -> Real {
    if x.exponent < LEAST || x.exponent > MOST {
        return exp2_out_of_range(x);
    } else if x.exponent >= 0 && shift_left(x.significand << 2, x.exponent as u32) == 0 {
        let whole = x.fixed(0) as i16;
        return Real::ONE.shifted(if x.negative { -whole } else { whole });
    }
    let power = exp2_in_range(x);
    Real::scaled(false, power.significand, power.exponent - TOP as i16).inexact()
}
