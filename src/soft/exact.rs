//! Arithmetic that does not round: what it drops goes into the sticky bit.
//!
//! Of several NaNs, the first is the result. Everything stays in 32 bits and nothing divides,
//! since small cores would call another builtin for that.

use super::real::{Real, TOP};
use super::round::{Mode, aligned_by};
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
        let aligned = aligned_by(small.significand, (large.exponent - small.exponent) as u32);
        // The sign is applied by a mask, since a branch on it would be hard to predict.
        let mask = (opposed as u32).wrapping_neg();
        let total = large.significand.wrapping_add((aligned ^ mask).wrapping_sub(mask));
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
}

/// The square root of `significand` × 2^12, or if `is_doubled` of twice that, rounded down, and whether there
/// is a remainder. `significand` has 11 bits, and so the root has 12.
#[inline(always)]
pub const fn short_root(significand: u32, is_doubled: bool) -> (u32, bool) {
    // A straight line gives the reciprocal of the root within 3%, with 15 bits after the binary point.
    let (mut square, mut estimate) = (significand, 41200 - multiply(significand, 9));
    if is_doubled {
        (square, estimate) = (square << 1, multiply(estimate, 181) >> 8);
    }
    // One step of Newton's method improves that, and another the root itself, to within 1.
    let product = multiply(multiply(estimate, estimate) >> 15, square) >> 10;
    let reciprocal = multiply((3 << 15) - product, estimate) >> 16;
    // Taking 1 away keeps the rough root from being too large.
    let (rough, square) = ((multiply(reciprocal, square) >> 14) - 1, square << 12);
    let root = rough + (multiply(square - multiply(rough, rough), reciprocal) >> 27);
    let next = root + 1;
    let root = if multiply(next, next) <= square { next } else { root };
    (root, multiply(root, root) != square)
}
