//! The functions that are exact, or are one operation of IEEE 754.

use super::*;
use crate::soft::{encoding::copysign, extrema::Ignoring};

/// These are exact, or else take the mode in which to round. They have the names that `f32` has, and
/// otherwise those of C.
///
/// ```
/// # use halfrt::{F16, Rounding::*};
/// let two = F16::ONE.mul_add(F16::ONE, F16::ONE, NearestEven);
/// assert_eq!(two.sqrt(Down).next_up(), two.sqrt(Up));
/// assert_eq!(two.sqrt(Up).floor(), F16::ONE);
/// ```
impl Float {
    /// `self` × `a` + `b`.
    #[doc(alias = "fma")]
    #[inline]
    pub const fn mul_add(self, a: Self, b: Self, mode: Rounding) -> Self {
        Self(context(mode).fma(self.0, a.0, b.0, FORMAT))
    }

    /// The square root.
    #[inline]
    pub const fn sqrt(self, mode: Rounding) -> Self {
        Self(context(mode).sqrt(self.0, FORMAT))
    }

    /// `self` + `other`, in any mode.
    #[inline]
    pub const fn add_rounded(self, other: Self, mode: Rounding) -> Self {
        Self(context(mode).add(self.0, other.0, FORMAT))
    }

    /// `self` - `other`, in any mode.
    #[inline]
    pub const fn sub_rounded(self, other: Self, mode: Rounding) -> Self {
        Self(context(mode).sub(self.0, other.0, FORMAT))
    }

    /// `self` × `other`, in any mode.
    #[inline]
    pub const fn mul_rounded(self, other: Self, mode: Rounding) -> Self {
        Self(context(mode).mul(self.0, other.0, FORMAT))
    }

    /// `self` / `other`, in any mode.
    #[inline]
    pub const fn div_rounded(self, other: Self, mode: Rounding) -> Self {
        Self(context(mode).div(self.0, other.0, FORMAT))
    }

    /// The magnitude.
    #[doc(alias = "fabs")]
    #[inline]
    pub const fn abs(self) -> Self {
        Self(FORMAT.magnitude(self.0) as u16)
    }

    /// The magnitude, with the sign of `other`.
    #[inline]
    pub const fn copysign(self, other: Self) -> Self {
        Self(copysign(self.0, other.0, FORMAT))
    }

    /// The greatest whole number that is not greater.
    #[inline]
    pub const fn floor(self) -> Self {
        Self(nearest().integral(self.0, FORMAT, Mode::Down))
    }

    /// The least whole number that is not less.
    #[inline]
    pub const fn ceil(self) -> Self {
        Self(nearest().integral(self.0, FORMAT, Mode::Up))
    }

    /// The whole part.
    #[inline]
    pub const fn trunc(self) -> Self {
        Self(nearest().integral(self.0, FORMAT, Mode::TowardZero))
    }

    /// The nearest whole number, with ties away from zero.
    #[inline]
    pub const fn round(self) -> Self {
        Self(nearest().integral(self.0, FORMAT, Mode::NearestAway))
    }

    /// The nearest whole number, with ties to even.
    #[doc(alias = "roundeven")]
    #[inline]
    pub const fn round_ties_even(self) -> Self {
        Self(nearest().integral(self.0, FORMAT, Mode::NearestEven))
    }

    /// The whole number that `mode` chooses.
    #[doc(alias = "nearbyint")]
    #[inline]
    pub const fn rint(self, mode: Rounding) -> Self {
        Self(context(mode).rint(self.0, FORMAT))
    }

    /// The same as an integer, if it fits one.
    #[doc(alias = "llrint")]
    #[inline]
    pub const fn lrint(self, mode: Rounding) -> Option<i64> {
        let mut context = nearest();
        let value = context.whole_to_integer(self.rint(mode).0, FORMAT, 64);
        if context.flags.contains(Flags::INVALID) { None } else { Some(value) }
    }

    /// [`round`](Self::round) as an integer, if it fits one.
    #[doc(alias = "llround")]
    #[inline]
    pub const fn lround(self) -> Option<i64> {
        self.round().lrint(Rounding::TowardZero)
    }

    /// The lesser. A NaN gives way to a number, and -0 is less than +0.
    #[doc(alias = "fmin")]
    #[doc(alias = "fminimum_num")]
    #[inline]
    pub const fn min(self, other: Self) -> Self {
        Self(nearest().extremum([self.0, other.0], FORMAT, false, Ignoring::AllNans))
    }

    /// The greater. A NaN gives way to a number, and -0 is less than +0.
    #[doc(alias = "fmax")]
    #[doc(alias = "fmaximum_num")]
    #[inline]
    pub const fn max(self, other: Self) -> Self {
        Self(nearest().extremum([self.0, other.0], FORMAT, true, Ignoring::AllNans))
    }

    /// The lesser, or a NaN if either is one.
    #[doc(alias = "fminimum")]
    #[inline]
    pub const fn minimum(self, other: Self) -> Self {
        Self(nearest().extremum([self.0, other.0], FORMAT, false, Ignoring::NoNan))
    }

    /// The greater, or a NaN if either is one.
    #[doc(alias = "fmaximum")]
    #[inline]
    pub const fn maximum(self, other: Self) -> Self {
        Self(nearest().extremum([self.0, other.0], FORMAT, true, Ignoring::NoNan))
    }

    /// The one of lesser magnitude, or a NaN if either is one. Of equal magnitudes, the lesser value.
    #[doc(alias = "fminimum_mag")]
    #[inline]
    pub const fn minimum_magnitude(self, other: Self) -> Self {
        Self(nearest().magnitude_extremum([self.0, other.0], FORMAT, false, Ignoring::NoNan))
    }

    /// The one of greater magnitude, or a NaN if either is one. Of equal magnitudes, the greater value.
    #[doc(alias = "fmaximum_mag")]
    #[inline]
    pub const fn maximum_magnitude(self, other: Self) -> Self {
        Self(nearest().magnitude_extremum([self.0, other.0], FORMAT, true, Ignoring::NoNan))
    }

    /// The one of lesser magnitude. A NaN gives way to a number.
    #[doc(alias = "fminimum_mag_num")]
    #[inline]
    pub const fn min_magnitude(self, other: Self) -> Self {
        Self(nearest().magnitude_extremum([self.0, other.0], FORMAT, false, Ignoring::AllNans))
    }

    /// The one of greater magnitude. A NaN gives way to a number.
    #[doc(alias = "fmaximum_mag_num")]
    #[inline]
    pub const fn max_magnitude(self, other: Self) -> Self {
        Self(nearest().magnitude_extremum([self.0, other.0], FORMAT, true, Ignoring::AllNans))
    }

    /// `self` - `other` if that is positive, else zero.
    #[inline]
    pub const fn fdim(self, other: Self, mode: Rounding) -> Self {
        Self(context(mode).fdim(self.0, other.0, FORMAT))
    }

    /// What is left of a division whose quotient is truncated.
    #[inline]
    pub const fn fmod(self, other: Self) -> Self {
        Self(nearest().remainder(self.0, other.0, FORMAT, false).0)
    }

    /// What is left of one whose quotient is rounded to nearest-even.
    #[inline]
    pub const fn remainder(self, other: Self) -> Self {
        self.remquo(other).0
    }

    /// The same, and the quotient's sign with the low three bits of its magnitude.
    #[inline]
    pub const fn remquo(self, other: Self) -> (Self, i32) {
        let (rest, quotient) = nearest().remainder(self.0, other.0, FORMAT, true);
        (Self(rest), quotient as i32)
    }

    /// The whole quotient that leaves a remainder of zero or more, found exactly and then rounded to
    /// nearest-even. So 560 by 3 gives 186 as a [`Bf16`](crate::Bf16), although 560 / 3 rounds to 187.
    #[inline]
    pub const fn div_euclid(self, other: Self) -> Self {
        Self(nearest().euclidean_quotient(self.0, other.0, FORMAT))
    }

    /// The remainder of that quotient, rounded to nearest-even. As with `f32`, the rounding can make it equal
    /// to the magnitude of `other`.
    #[inline]
    pub const fn rem_euclid(self, other: Self) -> Self {
        let rest = self.fmod(other);
        let is_negative = rest.is_sign_negative() && rest.abs().0 != 0 && !rest.is_nan();
        if is_negative { rest.add_rounded(other.abs(), Rounding::NearestEven) } else { rest }
    }

    /// A fraction from ½ up to 1, and its power of two.
    #[inline]
    pub const fn frexp(self) -> (Self, i32) {
        let (fraction, power) = nearest().frexp(self.0, FORMAT);
        (Self(fraction), power as i32)
    }

    /// `self` × 2^`power`.
    #[doc(alias = "scalbn")]
    #[doc(alias = "scalbln")]
    #[inline]
    pub const fn ldexp(self, power: i32, mode: Rounding) -> Self {
        Self(context(mode).ldexp(self.0, power as i64, FORMAT))
    }

    /// The fraction, then the whole part.
    #[inline]
    pub const fn modf(self) -> (Self, Self) {
        let (fraction, whole) = nearest().modf(self.0, FORMAT);
        (Self(fraction), Self(whole))
    }

    /// The exponent.
    #[inline]
    pub const fn logb(self) -> Self {
        Self(nearest().logb(self.0, FORMAT))
    }

    /// The exponent, unless it is zero, infinite or a NaN.
    #[doc(alias = "llogb")]
    #[inline]
    pub const fn ilogb(self) -> Option<i32> {
        match nearest().ilogb(self.0, FORMAT) {
            Some(exponent) => Some(exponent as i32),
            None => None,
        }
    }

    /// The neighbour above.
    #[doc(alias = "nextup")]
    #[inline]
    pub const fn next_up(self) -> Self {
        Self(nearest().next(self.0, FORMAT, true))
    }

    /// The neighbour below.
    #[doc(alias = "nextdown")]
    #[inline]
    pub const fn next_down(self) -> Self {
        Self(nearest().next(self.0, FORMAT, false))
    }

    /// The neighbour in the direction of `other`.
    #[doc(alias = "nextafter")]
    #[inline]
    pub const fn next_after(self, other: Self) -> Self {
        Self(nearest().nextafter(self.0, other.0, FORMAT))
    }
}
