//! Arithmetic that does not round: what it drops goes into the sticky bit.
//!
//! Of several NaNs, the first is the result. Everything stays in 32 bits and nothing divides,
//! since small cores would call another builtin for that.

use super::real::{Real, TOP};
use super::round::Mode;
use super::small_cores::{multiply, shift_left, shift_right};
use super::{context::Context, flags::Flags};

/// Neither is zero, and each has at most 15 significant bits.
#[inline(always)]
pub const fn finite_product(a: Real, b: Real) -> Real {
    let product = multiply(a.significand >> (TOP / 2), b.significand >> (TOP / 2));
    let carry = product >> (TOP + 1);
    let exponent = a.exponent + b.exponent + carry as i16;
    Real { negative: a.negative != b.negative, exponent, significand: shift_right(product, carry) }
}

/// The one of larger magnitude, then the other.
#[inline(always)]
pub const fn by_magnitude(a: Real, b: Real) -> (Real, Real) {
    let a_is_larger =
        a.exponent > b.exponent || a.exponent == b.exponent && a.significand >= b.significand;
    if a_is_larger { (a, b) } else { (b, a) }
}

impl Context {
    /// The operands have at most 15 significant bits.
    #[inline(always)]
    pub const fn product(&mut self, a: Real, b: Real) -> Real {
        let negative = a.negative != b.negative;
        if a.is_nan() || b.is_nan() {
            if a.is_nan() { a } else { b }
        } else if a.is_infinite() || b.is_infinite() {
            if a.is_zero() || b.is_zero() {
                self.invalid()
            } else {
                Real::INFINITY.signed(negative)
            }
        } else if a.is_zero() || b.is_zero() {
            Real::ZERO.signed(negative)
        } else {
            finite_product(a, b)
        }
    }

    /// The operands must have at most 24 significant bits. Then alignment drops bits only if the exponents
    /// are far apart. In that case a subtraction cancels at most one leading bit, so the sticky bit stays
    /// below the rounding.
    #[inline(always)]
    pub const fn sum(&mut self, a: Real, b: Real) -> Real {
        if a.is_nan() || b.is_nan() {
            return if a.is_nan() { a } else { b };
        }
        let (large, small) = by_magnitude(a, b);
        if large.is_infinite() {
            let is_opposed = small.is_infinite() && a.negative != b.negative;
            return if is_opposed { self.invalid() } else { large };
        }
        self.finite_sum(large, small)
    }

    #[inline(always)]
    pub const fn finite_sum(&self, large: Real, small: Real) -> Real {
        let opposed = large.negative != small.negative;
        let gap = (large.exponent - small.exponent) as u32;
        let places = if gap < 31 { gap } else { 31 };
        let kept = shift_right(small.significand, places);
        let aligned = kept | (shift_left(kept, places) != small.significand) as u32;
        let total = if opposed { large.significand - aligned } else { large.significand + aligned };
        let cancels = opposed && total == 0;
        let negative = if cancels { matches!(self.mode, Mode::Down) } else { large.negative };
        Real::scaled(negative, total, large.exponent - TOP as i16)
    }

    /// Divides, one bit at a time, until the quotient has `bits` bits. `bits` must be at least two more than
    /// the final precision.
    #[inline(always)]
    pub const fn quotient(&mut self, a: Real, b: Real, bits: u32) -> Real {
        let negative = a.negative != b.negative;
        if a.is_nan() || b.is_nan() {
            return if a.is_nan() { a } else { b };
        } else if a.is_infinite() && b.is_infinite() || a.is_zero() && b.is_zero() {
            return self.invalid();
        } else if a.is_infinite() || b.is_zero() {
            self.raise(Flags::DIVIDE_BY_ZERO.when(a.is_finite()));
            return Real::INFINITY.signed(negative);
        } else if a.is_zero() || b.is_infinite() {
            return Real::ZERO.signed(negative);
        }
        let is_under_one = a.significand < b.significand;
        let (mut remainder, mut quotient) = (shift_left(a.significand, is_under_one as u32), 0);
        while quotient >> (bits - 1) == 0 {
            let fits = remainder >= b.significand;
            quotient = quotient << 1 | fits as u32;
            remainder = (remainder - if fits { b.significand } else { 0 }) << 1;
        }
        let significand = quotient << (TOP + 1 - bits) | (remainder != 0) as u32;
        Real { negative, exponent: a.exponent - b.exponent - is_under_one as i16, significand }
    }

    /// The square root, to 16 bits.
    #[inline(always)]
    pub const fn root(&mut self, a: Real) -> Real {
        if a.is_nan() || a.is_zero() {
            return a;
        } else if a.negative {
            return self.invalid();
        } else if a.is_infinite() {
            return a;
        }
        let square = shift_left(a.significand, a.exponent as u32 & 1);
        let (mut root, mut bit) = (0, 1 << (TOP / 2));
        while bit > 0 {
            let trial = root | bit;
            root = if multiply(trial, trial) <= square { trial } else { root };
            bit >>= 1;
        }
        let significand = root << (TOP / 2) | (multiply(root, root) != square) as u32;
        Real { negative: false, exponent: a.exponent >> 1, significand }
    }
}
