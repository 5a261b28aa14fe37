//! The functions that are computed in double precision, for both 16-bit formats at once.
//!
//! Each takes values of at most 11 significant bits, no NaN unless it says so, and gives a double that
//! rounds to 16 bits as the true result does, in every mode. The suites check that for each input.
//!
//! - An exact result is found with no inexact step, so the hardware raises no undeserved flag.
//! - A result that lies too near a 16-bit value for a double to show is moved off it by hand.
//! - An argument is clamped where the result has long overflowed, vanished or settled.
//! - A NaN result means invalid, and an infinite one from finite arguments means a pole.
//! - LLVM may compute both sides of a choice. `libm`'s exponentials then raise overflow on AArch64, and
//!   its `pow` divides by zero, so their special cases are ours.
#![forbid(unsafe_code)]

#[rustfmt::skip]
mod coefficients;
#[cfg(math_forms)]
mod complex;
mod exponential;
mod hyperbolic;
mod inverse;
mod logarithm;
mod power;
mod special;
mod trigonometric;

#[cfg(math_forms)]
pub use complex::*;
pub use {exponential::*, hyperbolic::*, inverse::*, logarithm::*};
pub use {power::*, special::*, trigonometric::*};

use crate::{Flags, format::Format, soft::nan::is_signalling};

/// Applies a function to any argument. The flags are those that rounding the result will not raise.
#[inline(always)]
pub fn unary(x: f64, function: impl Fn(f64) -> f64) -> (f64, Flags) {
    if x.is_nan() { (x, Flags::NONE) } else { judged(function(x), is_finite(x)) }
}

/// The first step of `unary`, and the only one if its result `is_ordinary`.
#[cfg(math_forms)]
#[inline(always)]
pub fn unjudged(x: f64, function: impl Fn(f64) -> f64) -> f64 {
    // A widened NaN is quiet, so its key shows it. The kernels need that key anyway.
    if key(x) > key(INFINITY) {
        core::hint::cold_path();
        return x;
    }
    function(x)
}

/// Finite and not zero. Rounding starts with the same steps.
#[cfg(math_forms)]
#[inline(always)]
pub fn is_ordinary(x: f64) -> bool {
    (x.to_bits() << 1).wrapping_sub(1) < (INFINITY.to_bits() << 1) - 1
}

/// The same for two arguments, widened from `a` and `b`. The function gets quiet NaNs.
#[inline(always)]
pub fn binary(
    format: Format,
    (a, b): (u16, u16),
    (x, y): (f64, f64),
    function: impl Fn(f64, f64) -> f64,
) -> (f64, Flags) {
    let signalling = is_signalling(a, format) || is_signalling(b, format);
    // For RISC-V, LLVM turns this test of a double into a comparison that signals on any NaN.
    let from_finite = format.magnitude(a).max(format.magnitude(b)) < format.infinity();
    let result = if signalling { NAN } else { function(x, y) };
    match result.is_nan() {
        true if x.is_nan() => (x, Flags::NONE),
        true if y.is_nan() => (y, Flags::NONE),
        _ => judged(result, from_finite),
    }
}

#[inline(always)]
fn judged(result: f64, from_finite: bool) -> (f64, Flags) {
    if is_finite(result) {
        return (result, Flags::NONE);
    }
    core::hint::cold_path();
    match result.is_nan() {
        true => (NAN, Flags::INVALID),
        false => (result, Flags::DIVIDE_BY_ZERO.when(from_finite)),
    }
}

const INFINITY: f64 = f64::INFINITY;
/// `f64::NAN` does not promise its bits.
const NAN: f64 = f64::from_bits(0x7ff8 << 48);
/// Under this, a series' term in x² is too small to change more than the direction of rounding.
const TINY: f64 = two_to(-10);
/// Under this, so is its term in x.
const MINUTE: f64 = two_to(-30);

#[inline(always)]
const fn two_to(power: i32) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

/// The top 32 bits after the sign.
#[inline(always)]
fn key(x: f64) -> u32 {
    (x.to_bits() >> 31) as u32
}

/// Whether `least` ≤ |x| < `limit`, which are powers of two. It takes one comparison, and never signals.
#[inline(always)]
fn is_within(x: f64, least: f64, limit: f64) -> bool {
    key(x).wrapping_sub(key(least)) < key(limit) - key(least)
}

#[inline(always)]
fn is_finite(x: f64) -> bool {
    is_within(x, 0.0, INFINITY)
}

/// Keeps a NaN.
#[inline(always)]
fn at_most(x: f64, limit: f64) -> f64 {
    if x.abs() > limit { limit.copysign(x) } else { x }
}

/// The next double toward zero. A zero stays.
#[inline(always)]
fn just_under(x: f64) -> f64 {
    f64::from_bits(x.to_bits() - u64::from(x != 0.0))
}

/// The next double away from zero. A zero stays.
#[inline(always)]
fn just_over(x: f64) -> f64 {
    f64::from_bits(x.to_bits() + u64::from(x != 0.0))
}

/// 1, moved the least that a double can in the direction of `offset`.
#[inline(always)]
fn near_one(offset: f64) -> f64 {
    match offset {
        0.0 => 1.0,
        ..0.0 => just_under(1.0),
        _ => just_over(1.0),
    }
}

#[inline(always)]
fn linear(x: f64, coefficients: &[f64]) -> f64 {
    match *coefficients {
        [] => 0.0,
        [constant] => constant,
        [constant, slope, ..] => constant + slope * x,
    }
}

/// Of the first four coefficients, or as many as there are.
#[inline(always)]
fn cubic(x: f64, coefficients: &[f64]) -> f64 {
    match coefficients {
        [_, _, high @ ..] if !high.is_empty() => {
            linear(x, coefficients) + linear(x, high) * (x * x)
        }
        _ => linear(x, coefficients),
    }
}

/// Estrin's scheme, whose chain of dependent steps is short. An iterator's `fold` would stay a call
/// in the archive, and a scratch array would need `memcpy`.
#[inline(always)]
fn polynomial(x: f64, mut coefficients: &[f64]) -> f64 {
    let fourth = (x * x) * (x * x);
    let (mut sum, mut power) = (cubic(x, coefficients), 1.0);
    while let Some(higher @ [_, ..]) = coefficients.get(4..) {
        (coefficients, power) = (higher, power * fourth);
        sum += cubic(x, higher) * power;
    }
    sum
}
