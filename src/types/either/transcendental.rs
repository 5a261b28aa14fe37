//! The functions whose results are seldom exact.

use super::*;
use crate::math::{self, Unary, quick_power, tables};
use crate::soft::real::Real;

/// These are correctly rounded in `mode`, and have the special values of C's Annex F.
///
/// ```
/// # use halfrt::{F16, Rounding::*};
/// assert_eq!([Down, Up].map(|mode| F16::ONE.exp(mode).to_f32()), [2.7167969, 2.71875]);
/// const ZERO: F16 = F16::ONE.ln(Up);
/// assert_eq!(ZERO, F16::ZERO);
/// ```
impl Float {
    /// e^`self`.
    #[inline]
    pub const fn exp(self, mode: Rounding) -> Self {
        self.unary(tables::exp::BOTH, mode)
    }

    /// 2^`self`.
    #[inline]
    pub const fn exp2(self, mode: Rounding) -> Self {
        self.unary(tables::exp2::BOTH, mode)
    }

    /// 10^`self`.
    #[inline]
    pub const fn exp10(self, mode: Rounding) -> Self {
        self.unary(tables::exp10::BOTH, mode)
    }

    /// e^`self` - 1.
    #[doc(alias = "expm1")]
    #[inline]
    pub const fn exp_m1(self, mode: Rounding) -> Self {
        self.unary(tables::expm1::BOTH, mode)
    }

    /// 2^`self` - 1.
    #[doc(alias = "exp2m1")]
    #[inline]
    pub const fn exp2_m1(self, mode: Rounding) -> Self {
        self.unary(tables::exp2m1::BOTH, mode)
    }

    /// 10^`self` - 1.
    #[doc(alias = "exp10m1")]
    #[inline]
    pub const fn exp10_m1(self, mode: Rounding) -> Self {
        self.unary(tables::exp10m1::BOTH, mode)
    }

    /// The natural logarithm.
    #[doc(alias = "log")]
    #[inline]
    pub const fn ln(self, mode: Rounding) -> Self {
        self.unary(tables::log::BOTH, mode)
    }

    /// The logarithm to base 2.
    #[inline]
    pub const fn log2(self, mode: Rounding) -> Self {
        self.unary(tables::log2::BOTH, mode)
    }

    /// The logarithm to base 10.
    #[inline]
    pub const fn log10(self, mode: Rounding) -> Self {
        self.unary(tables::log10::BOTH, mode)
    }

    /// The natural logarithm of 1 + `self`.
    #[doc(alias = "log1p")]
    #[doc(alias = "logp1")]
    #[inline]
    pub const fn ln_1p(self, mode: Rounding) -> Self {
        self.unary(tables::log1p::BOTH, mode)
    }

    /// The logarithm of 1 + `self` to base 2.
    #[doc(alias = "log2p1")]
    #[inline]
    pub const fn log2_1p(self, mode: Rounding) -> Self {
        self.unary(tables::log2p1::BOTH, mode)
    }

    /// The logarithm of 1 + `self` to base 10.
    #[doc(alias = "log10p1")]
    #[inline]
    pub const fn log10_1p(self, mode: Rounding) -> Self {
        self.unary(tables::log10p1::BOTH, mode)
    }

    /// The reciprocal of the square root.
    #[inline]
    pub const fn rsqrt(self, mode: Rounding) -> Self {
        self.unary(tables::rsqrt::BOTH, mode)
    }

    /// The cube root.
    #[inline]
    pub const fn cbrt(self, mode: Rounding) -> Self {
        self.unary(tables::cbrt::BOTH, mode)
    }

    /// The sine.
    #[inline]
    pub const fn sin(self, mode: Rounding) -> Self {
        self.unary(tables::sin::BOTH, mode)
    }

    /// The cosine.
    #[inline]
    pub const fn cos(self, mode: Rounding) -> Self {
        self.unary(tables::cos::BOTH, mode)
    }

    /// The tangent.
    #[inline]
    pub const fn tan(self, mode: Rounding) -> Self {
        self.unary(tables::tan::BOTH, mode)
    }

    /// The arcsine.
    #[inline]
    pub const fn asin(self, mode: Rounding) -> Self {
        self.unary(tables::asin::BOTH, mode)
    }

    /// The arccosine.
    #[inline]
    pub const fn acos(self, mode: Rounding) -> Self {
        self.unary(tables::acos::BOTH, mode)
    }

    /// The arctangent.
    #[inline]
    pub const fn atan(self, mode: Rounding) -> Self {
        self.unary(tables::atan::BOTH, mode)
    }

    /// The sine of π × `self`.
    #[inline]
    pub const fn sinpi(self, mode: Rounding) -> Self {
        self.unary(tables::sinpi::BOTH, mode)
    }

    /// The cosine of π × `self`.
    #[inline]
    pub const fn cospi(self, mode: Rounding) -> Self {
        self.unary(tables::cospi::BOTH, mode)
    }

    /// The tangent of π × `self`.
    #[inline]
    pub const fn tanpi(self, mode: Rounding) -> Self {
        self.unary(tables::tanpi::BOTH, mode)
    }

    /// The arcsine, over π.
    #[inline]
    pub const fn asinpi(self, mode: Rounding) -> Self {
        self.unary(tables::asinpi::BOTH, mode)
    }

    /// The arccosine, over π.
    #[inline]
    pub const fn acospi(self, mode: Rounding) -> Self {
        self.unary(tables::acospi::BOTH, mode)
    }

    /// The arctangent, over π.
    #[inline]
    pub const fn atanpi(self, mode: Rounding) -> Self {
        self.unary(tables::atanpi::BOTH, mode)
    }

    /// The hyperbolic sine.
    #[inline]
    pub const fn sinh(self, mode: Rounding) -> Self {
        self.unary(tables::sinh::BOTH, mode)
    }

    /// The hyperbolic cosine.
    #[inline]
    pub const fn cosh(self, mode: Rounding) -> Self {
        self.unary(tables::cosh::BOTH, mode)
    }

    /// The hyperbolic tangent.
    #[inline]
    pub const fn tanh(self, mode: Rounding) -> Self {
        self.unary(tables::tanh::BOTH, mode)
    }

    /// The inverse hyperbolic sine.
    #[inline]
    pub const fn asinh(self, mode: Rounding) -> Self {
        self.unary(tables::asinh::BOTH, mode)
    }

    /// The inverse hyperbolic cosine.
    #[inline]
    pub const fn acosh(self, mode: Rounding) -> Self {
        self.unary(tables::acosh::BOTH, mode)
    }

    /// The inverse hyperbolic tangent.
    #[inline]
    pub const fn atanh(self, mode: Rounding) -> Self {
        self.unary(tables::atanh::BOTH, mode)
    }

    /// The error function.
    #[inline]
    pub const fn erf(self, mode: Rounding) -> Self {
        self.unary(tables::erf::BOTH, mode)
    }

    /// 1 less the error function.
    #[inline]
    pub const fn erfc(self, mode: Rounding) -> Self {
        self.unary(tables::erfc::BOTH, mode)
    }

    /// The gamma function.
    #[doc(alias = "tgamma")]
    #[inline]
    pub const fn gamma(self, mode: Rounding) -> Self {
        self.unary(tables::tgamma::BOTH, mode)
    }

    /// The natural logarithm of the gamma function's magnitude.
    #[doc(alias = "lgamma")]
    #[inline]
    pub const fn ln_gamma(self, mode: Rounding) -> Self {
        self.unary(tables::lgamma::BOTH, mode)
    }

    /// The sine, then the cosine.
    #[doc(alias = "sincos")]
    #[inline]
    pub const fn sin_cos(self, mode: Rounding) -> (Self, Self) {
        (self.sin(mode), self.cos(mode))
    }

    /// `self`^`other`.
    #[doc(alias = "pow")]
    #[inline]
    pub const fn powf(self, other: Self, mode: Rounding) -> Self {
        let value = match quick_power::pow(self.0, other.0, FORMAT) {
            Some(value) => value.real(),
            None => math::pow(self.0, other.0, FORMAT),
        };
        self.result(other, value, mode)
    }

    /// e^(`other` × ln `self`). Unlike [`powf`](Self::powf), it is a NaN for a negative `self` and for 0^0.
    #[inline]
    pub const fn powr(self, other: Self, mode: Rounding) -> Self {
        let value = match quick_power::powr(self.0, other.0, FORMAT) {
            Some(value) => value.real(),
            None => math::powr(self.0, other.0, FORMAT),
        };
        self.result(other, value, mode)
    }

    /// `self`^`n`.
    #[inline]
    pub const fn pown(self, n: i64, mode: Rounding) -> Self {
        let value = match quick_power::pown(self.0, n, FORMAT) {
            Some(value) => value.real(),
            None => math::pown(self.0, n, FORMAT),
        };
        self.result(self, value, mode)
    }

    /// The `n`th root.
    #[inline]
    pub const fn rootn(self, n: i64, mode: Rounding) -> Self {
        let value = match quick_power::rootn(self.0, n, FORMAT) {
            Some(value) => value.real(),
            None => math::rootn(self.0, n, FORMAT),
        };
        self.result(self, value, mode)
    }

    /// (1 + `self`)^`n`.
    #[inline]
    pub const fn compoundn(self, n: i64, mode: Rounding) -> Self {
        let value = match quick_power::compoundn(self.0, n, FORMAT) {
            Some(value) => value.real(),
            None => math::compoundn(self.0, n, FORMAT),
        };
        self.result(self, value, mode)
    }

    /// The distance from the origin to (`self`, `other`).
    #[inline]
    pub const fn hypot(self, other: Self, mode: Rounding) -> Self {
        self.result(other, math::hypot(self.0, other.0, FORMAT), mode)
    }

    /// The angle of the point (`other`, `self`).
    #[inline]
    pub const fn atan2(self, other: Self, mode: Rounding) -> Self {
        self.result(other, math::atan2(self.0, other.0, FORMAT), mode)
    }

    /// That angle, over π.
    #[inline]
    pub const fn atan2pi(self, other: Self, mode: Rounding) -> Self {
        self.result(other, math::atan2pi(self.0, other.0, FORMAT), mode)
    }

    #[inline(always)]
    const fn unary(self, [half, bfloat]: [&Unary; 2], mode: Rounding) -> Self {
        let function = if FORMAT.is_bfloat() { bfloat } else { half };
        match function.tabulated(self.0) {
            Some(value) => Self(context(mode).pack(value.real(), FORMAT)),
            None => self.result(self, function.untabulated(self.0), mode),
        }
    }

    /// Rounds the value that a function gives for `self` and `other`.
    #[inline]
    const fn result(self, other: Self, value: Real, mode: Rounding) -> Self {
        Self(context(mode).math_result(value, [self.0, other.0], FORMAT))
    }
}
