//! Positive values of 192 bits, for the rare powers that lie too near a rounding boundary for 31.

use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::multiply_widest;

/// The significand is `high` followed by `low`, and its leading one stands for 2^`exponent`.
/// Every method is inlined, since a small core would copy this struct with `memcpy`.
#[derive(Clone, Copy)]
pub struct LongFloat {
    high: u128,
    low: u64,
    exponent: i32,
}

impl LongFloat {
    pub const ONE: Self = Self::of(Real::ONE);

    /// The magnitude of a finite value that is not zero.
    #[inline(always)]
    pub const fn of(value: Real) -> Self {
        let high = (value.significand as u128) << (127 - TOP);
        Self { high, low: 0, exponent: value.exponent as i32 }
    }

    /// 1 + `x`, where `x` is a 16-bit value over -1 that is not zero. It is exact.
    #[inline(always)]
    pub const fn one_plus(x: Real) -> Self {
        let (large, mut small) =
            if x.exponent < 0 { (Self::ONE, Self::of(x)) } else { (Self::of(x), Self::ONE) };
        // This leaves room for a carry. The larger has nothing in its `low`.
        let large = large.halved();
        while small.exponent < large.exponent {
            small = small.halved();
        }
        let mut sum = match x.negative {
            false => Self { high: large.high + small.high, ..small },
            true => Self {
                high: large.high - small.high - (small.low != 0) as u128,
                low: small.low.wrapping_neg(),
                ..small
            },
        };
        while sum.high >> 127 == 0 {
            sum = sum.doubled();
        }
        sum
    }

    /// This × `base`^`count`. It is exact if that fits, and else too small by under `count` × 2^-187.
    #[inline(always)]
    pub const fn times_power(mut self, mut base: Self, mut count: u64) -> Self {
        while count != 0 {
            let is_odd = count & 1 != 0;
            let product = base.times(if is_odd { self } else { base });
            if is_odd {
                (self, count) = (product, count - 1);
            } else {
                (base, count) = (product, count >> 1);
            }
        }
        self
    }

    /// -1, 0 or 1, as this is less than `other`, equal or greater.
    #[inline(always)]
    pub const fn compare(self, other: Self) -> i32 {
        let is_greater = match () {
            _ if self.exponent != other.exponent => self.exponent > other.exponent,
            _ if self.high != other.high => self.high > other.high,
            _ if self.low != other.low => self.low > other.low,
            _ => return 0,
        };
        if is_greater { 1 } else { -1 }
    }

    #[inline(always)]
    const fn times(self, other: Self) -> Self {
        let (a2, a1, a0) = ((self.high >> 64) as u64, self.high as u64, self.low);
        let (b2, b1, b0) = ((other.high >> 64) as u64, other.high as u64, other.low);
        let (left, right) = (multiply_widest(a2, b1), multiply_widest(a1, b2));
        let low = (multiply_widest(a2, b0) >> 64)
            + (multiply_widest(a1, b1) >> 64)
            + (multiply_widest(a0, b2) >> 64)
            + left as u64 as u128
            + right as u64 as u128;
        let high = multiply_widest(a2, b2) + (left >> 64) + (right >> 64) + (low >> 64);
        let product = Self { high, low: low as u64, exponent: self.exponent + other.exponent + 1 };
        if high >> 127 == 0 { product.doubled() } else { product }
    }

    /// The same value, with its significand shifted right.
    #[inline(always)]
    const fn halved(self) -> Self {
        let low = (self.high as u64) << 63 | self.low >> 1;
        Self { high: self.high >> 1, low, exponent: self.exponent + 1 }
    }

    /// The same value, with its significand shifted left.
    #[inline(always)]
    const fn doubled(self) -> Self {
        let high = self.high << 1 | (self.low >> 63) as u128;
        Self { high, low: self.low << 1, exponent: self.exponent - 1 }
    }
}
