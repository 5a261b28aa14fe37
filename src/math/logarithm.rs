//! Logarithms to base 2, within 2^-27 relatively. An exact one comes out exact.

use super::coefficients::LOG2_OVER_EXCESS;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply_wide, shift_right};

const QUARTER: i32 = 1 << (TOP - 2);

/// log2(1 + d) / d, for d = `excess` / 2^30 from -1/4 up to 1/2.
#[inline(always)]
const fn slope(excess: i32) -> u32 {
    LOG2_OVER_EXCESS.at(((excess + QUARTER) as u32) << 2)
}

/// The binary point of `fixed_log2`, which leaves room for any exponent.
pub const POINT: i16 = 52;

/// Of the magnitude of `x`, which is finite and not zero.
#[inline(always)]
pub const fn fixed_log2(x: Real) -> i64 {
    // Scale the significand to between 3/4 and 3/2. An x near 1 then has the exponent 0, so the sum below
    // has no cancellation.
    let halvings = x.significand >> (TOP - 1) & 1;
    let excess = shift_right(x.significand, halvings) as i32 - (1 << TOP);
    let part = (multiply_wide(excess.unsigned_abs(), slope(excess)) >> (60 - POINT)) as i64;
    // The sign is applied by a mask, since a branch on it would be hard to predict.
    let sign = (excess >> 31) as i64;
    ((x.exponent as i64 + halvings as i64) << POINT) + ((part ^ sign) - sign)
}

/// The same as a `Real`.
#[cfg_attr(not(target_pointer_width = "32"), inline(always))]
#[cfg_attr(target_pointer_width = "32", inline(never))]
pub const fn log2(x: Real) -> Real {
    let sum = fixed_log2(x);
    if sum == 0 {
        return Real::ZERO;
    }
    let value = Real::of_wide(sum < 0, sum.unsigned_abs(), -POINT);
    Real { significand: value.significand | (x.significand != 1 << TOP) as u32, ..value }
}

/// Of 1 + `x`, where `x` is finite, over -1 and not zero.
#[inline(always)]
pub const fn log2_of_one_plus(x: Real) -> Real {
    if x.exponent >= -2 {
        return log2(x.plus(Real::ONE));
    }
    let excess = x.fixed(TOP as i16) as i32;
    let significand = slope(if x.negative { -excess } else { excess });
    x.times(Real { significand, ..Real::ONE }).inexact()
}

/// The natural logarithm, from that to base 2.
#[inline(always)]
pub const fn natural(log2: Real) -> Real {
    if log2.is_zero() {
        log2
    } else {
        log2.times(const { Real::constant(core::f64::consts::LN_2) }).inexact()
    }
}
