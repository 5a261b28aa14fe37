//! The operators. Each gives the result of rounding once, to nearest-even.

use super::*;
use crate::format::F32;
use crate::soft::{compare::ordinal, vectorizable};
use core::cmp::Ordering;
use core::iter::{Product, Sum};
use core::ops::{Add, Div, Mul, Neg, Rem, Sub};

/// Computes in `f32` where the target has vectors, so that a loop of operators vectorises. An `f32` has
/// more than twice the precision, so rounding to it first changes no sum, product or quotient.
#[inline(always)]
fn nearest_by(
    [a, b]: [Float; 2],
    in_floats: impl Fn(f32, f32) -> f32,
    in_integers: impl Fn(Float, Float, Rounding) -> Float,
) -> Float {
    if !cfg!(simd) {
        return in_integers(a, b, Rounding::NearestEven);
    }
    let wide =
        |value: Float| f32::from_bits(vectorizable::widen_without_quieting(value.0, FORMAT, F32));
    let result = in_floats(wide(a), wide(b));
    // Each machine makes its own choice of NaN, so the first operand that is one replaces it.
    let second = if b.is_nan() { b } else { Float::NAN };
    let nan = if a.is_nan() { a } else { second }.0 | FORMAT.quiet_bit() as u16;
    let number = || vectorizable::narrow_number(result.to_bits(), FORMAT);
    Float::from_bits(if result.is_nan() { nan } else { number() })
}

impl Add for Float {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        nearest_by([self, other], f32::add, Self::add_rounded)
    }
}

impl Sub for Float {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        nearest_by([self, other], f32::sub, Self::sub_rounded)
    }
}

impl Mul for Float {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        nearest_by([self, other], f32::mul, Self::mul_rounded)
    }
}

impl Div for Float {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        nearest_by([self, other], f32::div, Self::div_rounded)
    }
}

impl Rem for Float {
    type Output = Self;

    #[inline]
    fn rem(self, other: Self) -> Self {
        self.fmod(other)
    }
}

impl Neg for Float {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0 ^ FORMAT.sign() as u16)
    }
}

impl PartialEq for Float {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Float {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (!self.is_nan() && !other.is_nan()).then(|| ordinal(self.0).cmp(&ordinal(other.0)))
    }
}

/// Folds in `f64`. Of several NaNs the first is kept, as with the operators.
#[inline]
fn accumulate(
    values: impl Iterator<Item = Float>,
    start: f64,
    mut step: impl FnMut(f64, f64) -> f64,
) -> Result<f64, Float> {
    let (mut total, mut first_nan) = (start, None);
    for value in values {
        total = step(total, value.to_f64());
        // The bits of a NaN that `f64` makes depend on the machine.
        if total.is_nan() && first_nan.is_none() {
            first_nan = Some(if value.is_nan() { value + value } else { Float::NAN });
        }
    }
    first_nan.map_or(Ok(total), Err)
}

/// Adds in `f64`, and rounds once at the end.
impl Sum for Float {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        accumulate(terms, -0.0, Add::add).map_or_else(|nan| nan, from_double)
    }
}

/// Multiplies in `f64` with an unbounded exponent, and rounds once at the end.
impl Product for Float {
    #[inline]
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        /// 2^512. Any 16-bit value times a number within this factor of 1 is a normal `f64`.
        const STEP: f64 = f64::from_bits((1023 + 512) << 52);
        let mut steps = 0i64;
        let total = accumulate(factors, 1.0, |total, factor| match total * factor {
            product if product.abs() > STEP && product.is_finite() => {
                steps += 1;
                product / STEP
            }
            product if product.abs() < 1.0 / STEP && product != 0.0 => {
                steps -= 1;
                product * STEP
            }
            product => product,
        });
        // Two steps take any such number out of range.
        let scale = if steps < 0 { 1.0 / STEP } else { STEP };
        let scaled = |total| (0..steps.abs().min(2)).fold(total, |total, _| total * scale);
        total.map_or_else(|nan| nan, |total| from_double(scaled(total)))
    }
}
