//! Powers and roots, of which many are exact or halfway.

use super::{INFINITY, MINUTE, NAN, exp2, is_finite, just_over, log2, near_one, two_to};

/// A power of two that is out of both formats' range, and so is its reciprocal.
const FAR: i32 = 200;

/// An odd number and a power of two, whose product is |x|. That is finite and not zero.
/// Only the first 24 bits of x count.
#[inline(always)]
fn odd_part(x: f64) -> (u32, i32) {
    let bits = x.abs().to_bits();
    let significand = (bits >> 29) as u32 & 0x7f_ffff | 0x80_0000;
    let zeros = significand.trailing_zeros();
    (significand >> zeros, (bits >> 52) as i32 - 1023 - 23 + zeros as i32)
}

/// The number whose `degree`th power is `odd`, which has at most 24 bits.
#[inline(always)]
fn exact_root(odd: u32, degree: u32) -> Option<u32> {
    let mut root = 1u32;
    for place in (1..24 / degree).rev() {
        let larger = root | 1 << place;
        if larger.wrapping_pow(degree) <= odd {
            root = larger;
        }
    }
    (root.wrapping_pow(degree) == odd).then_some(root)
}

/// |x|^y, if it is short enough to be a rounding boundary. Both are finite and not zero.
#[inline(always)]
pub fn exact_power(x: f64, y: f64) -> Option<f64> {
    let ((mut base, mut power), (count, doublings)) = (odd_part(x), odd_part(y));
    for _ in doublings..0 {
        // An odd square is one more than a multiple of 8.
        if power % 2 != 0 || base % 8 != 1 {
            return None;
        }
        (base, power) = (exact_root(base, 2)?, power / 2);
    }
    let (count, mut product) = (count << doublings.clamp(0, 10), 1);
    for _ in 0..if base == 1 { 0 } else { count } {
        product = Some(product * base).filter(|product| product >> 13 == 0 && y > 0.0)?;
    }
    let power = (if y < 0.0 { -power } else { power }) * count as i32;
    Some(f64::from(product as i32) * two_to(power.clamp(-FAR, FAR)))
}

/// Takes NaNs.
#[inline]
pub fn pow(x: f64, y: f64) -> f64 {
    if x == 1.0 || y == 0.0 {
        return 1.0;
    } else if x.is_nan() || y.is_nan() {
        return NAN;
    } else if x == -1.0 && !is_finite(y) {
        return 1.0;
    }
    // An infinity has the odd part of a large even number.
    let sign = match odd_part(y).1 {
        ..0 if x < 0.0 && is_finite(x) => return NAN,
        0 => x,
        _ => 1.0,
    };
    if x == 0.0 || !is_finite(x) || !is_finite(y) {
        return if (x.abs() > 1.0) == (y > 0.0) { INFINITY } else { 0.0 }.copysign(sign);
    }
    let inexact = || match y * log2(x.abs()) {
        estimate if estimate.abs() < MINUTE => near_one(estimate),
        estimate if estimate.abs() > FAR.into() => exp2(estimate),
        _ => libm::pow(x.abs(), y),
    };
    exact_power(x, y).unwrap_or_else(inexact).copysign(sign)
}

#[inline]
pub fn cbrt(x: f64) -> f64 {
    if x == 0.0 || !is_finite(x) {
        return x;
    }
    let (odd, power) = odd_part(x);
    match exact_root(odd, 3).filter(|_| power % 3 == 0) {
        Some(root) => f64::from(root as i32) * two_to(power / 3),
        None => exp2(log2(x.abs()) / 3.0),
    }
    .copysign(x)
}

/// Takes NaNs.
#[inline]
pub fn hypot(x: f64, y: f64) -> f64 {
    let (x, y) = (x.abs(), y.abs());
    if x == INFINITY || y == INFINITY {
        return INFINITY;
    } else if x.is_nan() || y.is_nan() {
        return NAN;
    }
    match if x < y { (y, x) } else { (x, y) } {
        (long, 0.0) => long,
        (long, short) if short < long * two_to(-13) => just_over(long),
        // The sum is exact, so only the root rounds.
        _ => sqrt(x * x + y * y),
    }
}

/// Of a positive number. A root that may be a rounding boundary is found here, since libm's software
/// treats an exact root as inexact, and a directed mode then moves it.
#[inline(always)]
fn sqrt(x: f64) -> f64 {
    let (odd, power) = odd_part(x);
    if x.to_bits() << 35 == 0
        && power % 2 == 0
        && odd % 8 == 1
        && let Some(root) = exact_root(odd, 2)
    {
        return f64::from(root as i32) * two_to(power / 2);
    }
    libm::sqrt(x)
}
