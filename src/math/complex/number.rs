//! A float of 31 bits with IEEE's special values, so that the complex formulas read as they would in doubles.

use crate::math::coefficients::ROOT_OF_ONE_PLUS;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply, multiply_wide, shift_left};
use crate::soft::{context::Context, round::Mode};
use core::f64::consts::SQRT_2;
use core::hint::select_unpredictable;
use core::ops::{Add, Div, Mul, Neg, Sub};

/// A [`Real`] packed in one integer, which no core copies by calling `memcpy`. An operation is exact if its
/// result fits, and is otherwise off by at most 2^-30, relatively.
#[derive(Clone, Copy, PartialEq)]
pub struct Number(u64);

const SIGN: u64 = 1 << 63;
/// It makes the exponent positive, so that magnitudes compare as integers.
const BIAS: i16 = 0x4000;

impl Number {
    pub const ZERO: Self = Self::of(Real::ZERO);
    pub const ONE: Self = Self::of(Real::ONE);
    pub const INFINITY: Self = Self::of(Real::INFINITY);
    pub const NAN: Self = Self::of(Real::NAN);

    #[inline(always)]
    pub const fn of(value: Real) -> Self {
        let high = (value.negative as u32) << 31 | (value.exponent + BIAS) as u16 as u32;
        Self((high as u64) << 32 | value.significand as u64)
    }

    /// Of a positive value, at compile time.
    pub const fn constant(value: f64) -> Self {
        Self::of(Real::constant(value))
    }

    #[inline(always)]
    pub const fn real(self) -> Real {
        let exponent = (self.0 >> 32) as i16 - BIAS;
        Real { negative: self.is_sign_negative(), exponent, significand: self.0 as u32 }
    }

    /// The biased exponent.
    #[inline(always)]
    const fn field(self) -> u32 {
        (self.abs().0 >> 32) as u32
    }

    /// That of zero is below every other, and that of an infinity or a NaN above.
    #[inline(always)]
    pub const fn exponent(self) -> i16 {
        self.real().exponent
    }

    #[inline(always)]
    pub const fn is_zero(self) -> bool {
        self.field() == Self::ZERO.field()
    }

    #[inline(always)]
    pub const fn is_finite(self) -> bool {
        self.field() < Self::INFINITY.field()
    }

    #[inline(always)]
    pub const fn is_infinite(self) -> bool {
        self.real().is_infinite()
    }

    #[inline(always)]
    pub const fn is_nan(self) -> bool {
        self.real().is_nan()
    }

    /// Whether it is finite and not zero.
    #[inline(always)]
    pub const fn is_ordinary(self) -> bool {
        let least = Self::ZERO.field() + 1;
        self.field().wrapping_sub(least) < Self::INFINITY.field() - least
    }

    #[inline(always)]
    pub const fn is_sign_negative(self) -> bool {
        self.0 & SIGN != 0
    }

    /// Whether its magnitude is the greater. That of a NaN is the greatest.
    #[inline(always)]
    pub const fn exceeds(self, other: Self) -> bool {
        self.abs().0 > other.abs().0
    }

    /// The one of larger magnitude, then the other.
    #[inline(always)]
    pub fn by_magnitude(self, other: Self) -> (Self, Self) {
        select_unpredictable(other.exceeds(self), (other, self), (self, other))
    }

    #[inline(always)]
    pub const fn abs(self) -> Self {
        Self(self.0 & !SIGN)
    }

    #[inline(always)]
    pub const fn copysign(self, sign: Self) -> Self {
        Self(self.abs().0 | sign.0 & SIGN)
    }

    /// This, negated if `other` has its sign set.
    #[inline(always)]
    pub const fn flipped_by(self, other: Self) -> Self {
        Self(self.0 ^ other.0 & SIGN)
    }

    /// This × 2^`power`.
    #[inline(always)]
    pub const fn shifted(self, power: i16) -> Self {
        if self.is_ordinary() { Self(self.0.wrapping_add((power as u64) << 32)) } else { self }
    }

    /// The square root of the magnitude, within 2^-27. That of a perfect square is exact.
    #[inline(never)]
    pub fn sqrt(self) -> Self {
        if !self.is_ordinary() {
            return self.abs();
        }
        let Real { exponent, significand, .. } = self.real();
        let is_odd = exponent & 1 != 0;
        let factor = select_unpredictable(is_odd, const { Real::constant(SQRT_2) }, Real::ONE);
        let root = multiply_wide(ROOT_OF_ONE_PLUS.at(significand << 2), factor.significand) >> TOP;
        let root = (root as u32).clamp(1 << TOP, (2 << TOP) - 1);
        let short = (root + (1 << (TOP / 2 - 1))) >> (TOP / 2);
        let is_square = multiply(short, short) == shift_left(significand, is_odd.into());
        let significand = select_unpredictable(is_square, short << (TOP / 2), root);
        Self::of(Real { negative: false, exponent: exponent >> 1, significand })
    }
}

/// An operation on a zero, an infinity or a NaN. Its flags are dropped.
#[cold]
#[inline(never)]
fn special(
    a: Number,
    b: Number,
    operation: impl FnOnce(&mut Context, Real, Real) -> Real,
) -> Number {
    Number::of(operation(&mut Context::new(Mode::NearestEven), a.real(), b.real()))
}

impl Neg for Number {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0 ^ SIGN)
    }
}

impl Add for Number {
    type Output = Self;

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn add(self, other: Self) -> Self {
        let (large, small) = self.by_magnitude(other);
        if !large.is_finite() {
            return special(self, other, Context::sum);
        }
        Self::of(Context::new(Mode::NearestEven).finite_sum(large.real(), small.real()))
    }
}

impl Sub for Number {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Number {
    type Output = Self;

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn mul(self, other: Self) -> Self {
        if !(self.is_ordinary() & other.is_ordinary()) {
            return special(self, other, Context::product);
        }
        Self::of(self.real().times(other.real()))
    }
}

impl Div for Number {
    type Output = Self;

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn div(self, other: Self) -> Self {
        if !(self.is_ordinary() & other.is_ordinary()) {
            return special(self, other, |context, a, b| context.quotient(a, b, TOP));
        }
        Self::of(self.real().over(other.real()))
    }
}
