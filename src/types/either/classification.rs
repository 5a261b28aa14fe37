//! What kind of value one is, and where it stands among others.

use super::*;
use crate::soft::compare::{ordinal, total_ordinal};
use core::{cmp::Ordering, num::FpCategory};

/// ```
/// # use halfrt::F16;
/// assert!(F16::NAN.is_nan() && !F16::INFINITY.is_finite());
/// assert!(F16::NEG_ZERO.total_cmp(&F16::ZERO).is_lt());
/// assert_eq!(F16::MAX.clamp(F16::ZERO, F16::ONE), F16::ONE);
/// ```
impl Float {
    /// Whether it is a NaN.
    #[inline]
    pub const fn is_nan(self) -> bool {
        crate::soft::nan::is_nan(self.0, FORMAT)
    }

    /// Whether it is neither infinite nor a NaN.
    #[inline]
    pub const fn is_finite(self) -> bool {
        FORMAT.magnitude(self.0) < FORMAT.infinity()
    }

    /// Whether it is an infinity of either sign.
    #[inline]
    pub const fn is_infinite(self) -> bool {
        FORMAT.magnitude(self.0) == FORMAT.infinity()
    }

    /// Whether it is finite, and neither zero nor subnormal.
    #[inline]
    pub const fn is_normal(self) -> bool {
        FORMAT.is_normal(self.0)
    }

    /// Whether it is subnormal.
    #[inline]
    pub const fn is_subnormal(self) -> bool {
        matches!(self.classify(), FpCategory::Subnormal)
    }

    /// Whether its sign bit is clear, even if it is a zero or a NaN.
    #[inline]
    pub const fn is_sign_positive(self) -> bool {
        !self.is_sign_negative()
    }

    /// Whether its sign bit is set.
    #[inline]
    pub const fn is_sign_negative(self) -> bool {
        self.0 as u32 & FORMAT.sign() != 0
    }

    /// Its kind.
    #[inline]
    pub const fn classify(self) -> FpCategory {
        match FORMAT.magnitude(self.0) {
            0 => FpCategory::Zero,
            _ if self.is_normal() => FpCategory::Normal,
            _ if self.is_finite() => FpCategory::Subnormal,
            _ if self.is_nan() => FpCategory::Nan,
            _ => FpCategory::Infinite,
        }
    }

    /// One with its sign, or itself if it is a NaN.
    #[inline]
    pub const fn signum(self) -> Self {
        if self.is_nan() { self } else { Self::ONE.copysign(self) }
    }

    /// IEEE's total order: -0 is under +0, and a NaN is beyond the infinity of its sign.
    #[inline]
    pub fn total_cmp(&self, other: &Self) -> Ordering {
        total_ordinal(self.0).cmp(&total_ordinal(other.0))
    }

    /// The nearest value from `min` to `max`. A NaN stays one.
    ///
    /// Where `f32::clamp` panics, because a bound is a NaN or `min` exceeds `max`, this gives a NaN.
    #[inline]
    pub const fn clamp(self, min: Self, max: Self) -> Self {
        if min.is_nan() || max.is_nan() || ordinal(min.0) > ordinal(max.0) {
            Self::NAN
        } else if self.is_nan() {
            self
        } else if ordinal(self.0) < ordinal(min.0) {
            min
        } else if ordinal(self.0) > ordinal(max.0) {
            max
        } else {
            self
        }
    }
}
