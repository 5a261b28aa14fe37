//! The operators. Each rounds once, to nearest-even, whatever the FP environment says.

use super::*;
use crate::soft::compare::ordinal;
use core::cmp::Ordering;
use core::iter::{Product, Sum};
use core::ops::{Add, Div, Mul, Neg, Rem, Sub};

impl Add for Float {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.add_rounded(other, Rounding::NearestEven)
    }
}

impl Sub for Float {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.sub_rounded(other, Rounding::NearestEven)
    }
}

impl Mul for Float {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.mul_rounded(other, Rounding::NearestEven)
    }
}

impl Div for Float {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        self.div_rounded(other, Rounding::NearestEven)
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

/// Folds in `f64` and rounds once. Of several NaNs the first is kept, as with the operators.
#[inline]
fn accumulate(values: impl Iterator<Item = Float>, start: f64, step: fn(f64, f64) -> f64) -> Float {
    let (mut total, mut first_nan) = (start, None);
    for value in values {
        total = step(total, value.to_f64());
        // The bits of a NaN that `f64` makes depend on the machine.
        if total.is_nan() && first_nan.is_none() {
            first_nan = Some(if value.is_nan() { value + value } else { Float::NAN });
        }
    }
    first_nan.unwrap_or(Float::from_f64(total, Rounding::NearestEven))
}

/// Adds in `f64`, and rounds once at the end.
impl Sum for Float {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        accumulate(terms, -0.0, Add::add)
    }
}

/// Multiplies in `f64`, and rounds once at the end.
impl Product for Float {
    #[inline]
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        accumulate(factors, 1.0, Mul::mul)
    }
}
