//! The operators. Each gives the result of rounding once, to nearest-even.

use super::*;
use crate::format::F32;
use crate::soft::accumulator::{Accumulator, limbs_for, zeros};
use crate::soft::{compare::ordinal, nan, vectorizable};
use core::cmp::Ordering;
use core::iter::{Product, Sum};
use core::ops::{Add, Div, Mul, Neg, Rem, Sub};

/// Computes in `f32` where there is an FPU, and so that a loop of operators can vectorise. An `f32` has
/// more than twice the precision, so rounding to it first changes no sum, product or quotient.
#[inline(always)]
fn nearest_by(
    [a, b]: [Float; 2],
    in_floats: impl Fn(f32, f32) -> f32,
    in_integers: impl Fn(Float, Float, Rounding) -> Float,
) -> Float {
    if !cfg!(quick_floats) {
        return in_integers(a, b, Rounding::NearestEven);
    }
    #[cfg(cortex_m_fpu)]
    if !FORMAT.is_bfloat() {
        use crate::types::vcvtb::{narrow, widen};
        let result = in_floats(widen(a.0), widen(b.0));
        if !result.is_nan() {
            return Float::from_bits(narrow(result));
        }
        core::hint::cold_path();
        return Float::from_bits(nan::of_operation(a.0, b.0, FORMAT));
    }
    let wide =
        |value: Float| f32::from_bits(vectorizable::widen_without_quieting(value.0, FORMAT, F32));
    let result = in_floats(wide(a), wide(b));
    // Each machine makes its own choice of NaN, so the first operand that is one replaces it.
    let nan = nan::of_operation(a.0, b.0, FORMAT);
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

/// The exact sum, rounded once. As with `f32`, that of no terms is -0.
impl Sum for Float {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        // Infinities and NaNs are added apart, so that the first NaN is kept, as with the operators.
        let mut others = Self::NEG_ZERO;
        let mut limbs = zeros::<{ limbs_for(FORMAT) }>();
        let mut sum = Accumulator::new(&mut limbs, FORMAT);
        sum.add_product(Self::NEG_ZERO.0, Self::ONE.0);
        for term in terms {
            if term.is_finite() {
                sum.add_product(term.0, Self::ONE.0);
            } else {
                core::hint::cold_path();
                others = others.add_rounded(term, Rounding::NearestEven);
            }
        }
        if others.is_finite() { Self(nearest().pack(sum.total(), FORMAT)) } else { others }
    }
}

/// Multiplies in `f64` with an unbounded exponent, and rounds once at the end.
impl Product for Float {
    #[inline]
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        /// 2^512. Any 16-bit value times a number within this factor of 1 is a normal `f64`.
        const STEP: f64 = f64::from_bits((1023 + 512) << 52);
        let (mut total, mut steps, mut first_nan) = (1.0, 0i64, None);
        for factor in factors {
            total *= factor.to_f64();
            if total.abs() > STEP && total.is_finite() {
                (total, steps) = (total / STEP, steps + 1);
            } else if total.abs() < 1.0 / STEP && total != 0.0 {
                (total, steps) = (total * STEP, steps - 1);
            } else if total.is_nan() && first_nan.is_none() {
                // The bits of a NaN that `f64` makes depend on the machine.
                first_nan = Some(Self(nan::of_operation(factor.0, factor.0, FORMAT)));
            }
        }
        // Two steps take any such number out of range.
        let scale = if steps < 0 { 1.0 / STEP } else { STEP };
        first_nan
            .unwrap_or(from_double((0..steps.abs().min(2)).fold(total, |total, _| total * scale)))
    }
}
