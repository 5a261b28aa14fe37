//! The functions that are computed in double precision.

use super::*;
use crate::math;

/// These are correctly rounded in `mode`, and have the special values of C's Annex F.
///
/// ```
/// # use halfrt::{F16, Rounding::*};
/// assert_eq!([Down, Up].map(|mode| F16::ONE.exp(mode).to_f32()), [2.7167969, 2.71875]);
/// assert_eq!(F16::ONE.ln(Up), F16::ZERO);
/// ```
impl Float {
    /// e^`self`.
    #[inline]
    pub fn exp(self, mode: Rounding) -> Self {
        self.unary(math::exp, mode)
    }

    /// 2^`self`.
    #[inline]
    pub fn exp2(self, mode: Rounding) -> Self {
        self.unary(math::exp2, mode)
    }

    /// 10^`self`.
    #[inline]
    pub fn exp10(self, mode: Rounding) -> Self {
        self.unary(math::exp10, mode)
    }

    /// e^`self` - 1.
    #[doc(alias = "expm1")]
    #[inline]
    pub fn exp_m1(self, mode: Rounding) -> Self {
        self.unary(math::expm1, mode)
    }

    /// The natural logarithm.
    #[doc(alias = "log")]
    #[inline]
    pub fn ln(self, mode: Rounding) -> Self {
        self.unary(math::log, mode)
    }

    /// The logarithm to base 2.
    #[inline]
    pub fn log2(self, mode: Rounding) -> Self {
        self.unary(math::log2, mode)
    }

    /// The logarithm to base 10.
    #[inline]
    pub fn log10(self, mode: Rounding) -> Self {
        self.unary(math::log10, mode)
    }

    /// The natural logarithm of 1 + `self`.
    #[doc(alias = "log1p")]
    #[inline]
    pub fn ln_1p(self, mode: Rounding) -> Self {
        self.unary(math::log1p, mode)
    }

    /// The cube root.
    #[inline]
    pub fn cbrt(self, mode: Rounding) -> Self {
        self.unary(math::cbrt, mode)
    }

    /// The sine.
    #[inline]
    pub fn sin(self, mode: Rounding) -> Self {
        self.unary(math::sin, mode)
    }

    /// The cosine.
    #[inline]
    pub fn cos(self, mode: Rounding) -> Self {
        self.unary(math::cos, mode)
    }

    /// The tangent.
    #[inline]
    pub fn tan(self, mode: Rounding) -> Self {
        self.unary(math::tan, mode)
    }

    /// The arcsine.
    #[inline]
    pub fn asin(self, mode: Rounding) -> Self {
        self.unary(math::asin, mode)
    }

    /// The arccosine.
    #[inline]
    pub fn acos(self, mode: Rounding) -> Self {
        self.unary(math::acos, mode)
    }

    /// The arctangent.
    #[inline]
    pub fn atan(self, mode: Rounding) -> Self {
        self.unary(math::atan, mode)
    }

    /// The sine of π × `self`.
    #[inline]
    pub fn sinpi(self, mode: Rounding) -> Self {
        self.unary(math::sinpi, mode)
    }

    /// The cosine of π × `self`.
    #[inline]
    pub fn cospi(self, mode: Rounding) -> Self {
        self.unary(math::cospi, mode)
    }

    /// The tangent of π × `self`.
    #[inline]
    pub fn tanpi(self, mode: Rounding) -> Self {
        self.unary(math::tanpi, mode)
    }

    /// The arcsine, over π.
    #[inline]
    pub fn asinpi(self, mode: Rounding) -> Self {
        self.unary(math::asinpi, mode)
    }

    /// The arccosine, over π.
    #[inline]
    pub fn acospi(self, mode: Rounding) -> Self {
        self.unary(math::acospi, mode)
    }

    /// The arctangent, over π.
    #[inline]
    pub fn atanpi(self, mode: Rounding) -> Self {
        self.unary(math::atanpi, mode)
    }

    /// The hyperbolic sine.
    #[inline]
    pub fn sinh(self, mode: Rounding) -> Self {
        self.unary(math::sinh, mode)
    }

    /// The hyperbolic cosine.
    #[inline]
    pub fn cosh(self, mode: Rounding) -> Self {
        self.unary(math::cosh, mode)
    }

    /// The hyperbolic tangent.
    #[inline]
    pub fn tanh(self, mode: Rounding) -> Self {
        self.unary(math::tanh, mode)
    }

    /// The inverse hyperbolic sine.
    #[inline]
    pub fn asinh(self, mode: Rounding) -> Self {
        self.unary(math::asinh, mode)
    }

    /// The inverse hyperbolic cosine.
    #[inline]
    pub fn acosh(self, mode: Rounding) -> Self {
        self.unary(math::acosh, mode)
    }

    /// The inverse hyperbolic tangent.
    #[inline]
    pub fn atanh(self, mode: Rounding) -> Self {
        self.unary(math::atanh, mode)
    }

    /// The error function.
    #[inline]
    pub fn erf(self, mode: Rounding) -> Self {
        self.unary(math::erf, mode)
    }

    /// 1 less the error function.
    #[inline]
    pub fn erfc(self, mode: Rounding) -> Self {
        self.unary(math::erfc, mode)
    }

    /// The gamma function.
    #[doc(alias = "tgamma")]
    #[inline]
    pub fn gamma(self, mode: Rounding) -> Self {
        self.unary(math::tgamma, mode)
    }

    /// The natural logarithm of the gamma function's magnitude.
    #[doc(alias = "lgamma")]
    #[inline]
    pub fn ln_gamma(self, mode: Rounding) -> Self {
        self.unary(math::lgamma, mode)
    }

    /// The sine, then the cosine.
    #[doc(alias = "sincos")]
    #[inline]
    pub fn sin_cos(self, mode: Rounding) -> (Self, Self) {
        (self.sin(mode), self.cos(mode))
    }

    /// `self`^`other`.
    #[doc(alias = "pow")]
    #[inline]
    pub fn powf(self, other: Self, mode: Rounding) -> Self {
        self.binary(other, math::pow, mode)
    }

    /// The distance from the origin to (`self`, `other`).
    #[inline]
    pub fn hypot(self, other: Self, mode: Rounding) -> Self {
        self.binary(other, math::hypot, mode)
    }

    /// The angle of the point (`other`, `self`).
    #[inline]
    pub fn atan2(self, other: Self, mode: Rounding) -> Self {
        self.binary(other, math::atan2, mode)
    }

    /// That angle, over π.
    #[inline]
    pub fn atan2pi(self, other: Self, mode: Rounding) -> Self {
        self.binary(other, math::atan2pi, mode)
    }

    #[inline]
    fn unary(self, function: impl Fn(f64) -> f64, mode: Rounding) -> Self {
        Self::from_f64(math::unary(self.to_f64(), function).0, mode)
    }

    #[inline]
    fn binary(self, other: Self, function: impl Fn(f64, f64) -> f64, mode: Rounding) -> Self {
        let values = (self.to_f64(), other.to_f64());
        Self::from_f64(math::binary(FORMAT, (self.0, other.0), values, function).0, mode)
    }
}
