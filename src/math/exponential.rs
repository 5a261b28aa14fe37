//! Exponentials.

use super::coefficients::{EXP2, EXP2_STEPS};
use super::{INFINITY, MINUTE, TINY, at_most, is_within, just_over, just_under, near_one};
use super::{polynomial, power::exact_power, two_to};
use core::f64::consts::{LOG2_10, LOG2_E};

/// Every exponential is out of both formats' range from here on.
const FAR: f64 = 256.0;

/// 2^x as `scale` + `rest`, where |x| < 1000. A whole x takes no inexact step.
#[inline(always)]
pub fn exp2_parts(x: f64) -> (f64, f64) {
    /// Leaves 64ths in the low bits of a sum. The polynomial allows for any rounding of them.
    const SHIFTER: f64 = 1.5 * two_to(46);
    /// The x87 keeps more of that sum than its bits show.
    const IS_X87: bool = cfg!(all(target_arch = "x86", not(target_feature = "sse2")));
    let shifted = x + SHIFTER;
    let steps = shifted.to_bits() as i32;
    let reduced = x - if IS_X87 { f64::from(steps) / 64.0 } else { shifted - SHIFTER };
    let scale = EXP2_STEPS[steps as usize % 64].wrapping_add((steps as u64) << 46);
    let scale = f64::from_bits(scale);
    (scale, scale * reduced * polynomial(reduced, &EXP2))
}

#[inline(always)]
fn exponential(mut x: f64, log2_base: f64) -> f64 {
    if !is_within(x, MINUTE, FAR) {
        core::hint::cold_path();
        match x {
            INFINITY => return x,
            _ if x == -INFINITY => return 0.0,
            _ if x.abs() < MINUTE => return near_one(x),
            _ => x = at_most(x, FAR),
        }
    }
    let (scale, rest) = exp2_parts(x * log2_base);
    scale + rest
}

#[inline(always)]
pub fn exp(x: f64) -> f64 {
    exponential(x, LOG2_E)
}

#[inline(always)]
pub fn exp2(x: f64) -> f64 {
    exponential(x, 1.0)
}

#[inline]
pub fn exp10(x: f64) -> f64 {
    let exact = if (1.0..=4.0).contains(&x) { exact_power(10.0, x) } else { None };
    exact.unwrap_or_else(|| exponential(x, LOG2_10))
}

#[inline]
pub fn expm1(x: f64) -> f64 {
    match x {
        INFINITY => x,
        _ if x == -INFINITY => -1.0,
        ..-20.0 => just_under(-1.0),
        _ if x.abs() >= TINY => {
            let (scale, rest) = exp2_parts(at_most(x, FAR) * LOG2_E);
            scale - 1.0 + rest
        }
        _ if x.abs() >= MINUTE => x * polynomial(x, &[1.0, 1.0 / 2.0, 1.0 / 6.0, 1.0 / 24.0]),
        ..0.0 => just_under(x),
        _ => just_over(x),
    }
}
