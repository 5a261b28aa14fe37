//! Logarithms.

use super::coefficients::{LOG2, LOG2_STEPS};
use super::{INFINITY, MINUTE, NAN, just_over, just_under, polynomial};
use core::f64::consts::{LN_2, LOG10_2};

/// A power of two takes no inexact step. Any double that is not subnormal will do.
#[inline(always)]
fn logarithm(x: f64, log_2: f64) -> f64 {
    let high = |value: f64| (value.to_bits() >> 32) as u32;
    // A zero that is computed takes its sign from the rounding mode.
    if high(x).wrapping_sub(1) >= high(INFINITY) - 1 || x.to_bits() == 1f64.to_bits() {
        core::hint::cold_path();
        return match x {
            0.0 => -INFINITY,
            1.0 => 0.0,
            INFINITY => x,
            _ => NAN,
        };
    }
    // The nearest 32nd of a binade. Near 1 that is 1 itself, so nothing cancels.
    let nearest = (high(x) + (1 << 14)).wrapping_sub(high(1.0)) as i32;
    let (exponent, step) = (nearest >> 20, (nearest >> 15) as usize % 32);
    let [reciprocal, log2_step] = LOG2_STEPS[step];
    let reduced =
        f64::from_bits(x.to_bits().wrapping_sub((exponent as u64) << 52)) * reciprocal - 1.0;
    (f64::from(exponent) + log2_step + reduced * polynomial(reduced, &LOG2)) * log_2
}

#[inline(always)]
pub fn log(x: f64) -> f64 {
    logarithm(x, LN_2)
}

#[inline(always)]
pub fn log2(x: f64) -> f64 {
    logarithm(x, 1.0)
}

#[inline]
pub fn log10(x: f64) -> f64 {
    match x {
        10.0 => 1.0,
        100.0 => 2.0,
        1000.0 => 3.0,
        10000.0 => 4.0,
        _ => logarithm(x, LOG10_2),
    }
}

#[inline]
pub fn log1p(x: f64) -> f64 {
    match x {
        INFINITY => x,
        -1.0 => -INFINITY,
        ..-1.0 => NAN,
        _ if x.abs() >= MINUTE => libm::log1p(x),
        ..0.0 => just_over(x),
        _ => just_under(x),
    }
}
