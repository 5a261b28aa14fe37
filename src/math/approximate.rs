//! Arithmetic on finite values that are not zero, to 31 bits. Each step may be off by 2^-30, relatively.
//!
//! On 32-bit cores, callers share one copy of each step, to save flash. AVR would call `memcpy` for its result.

use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{divide, multiply_wide, normalized_wide, shift_left, shift_right};
use crate::soft::{context::Context, exact::by_magnitude, round::Mode};

impl Real {
    /// The value of a constant, which must be worked out at compile time.
    pub const fn constant(value: f64) -> Self {
        let (bits, extra) = (value.to_bits(), 52 - TOP);
        let fraction = ((bits << 12 >> 12) + (1 << (extra - 1))) >> extra;
        let exponent = (bits >> 52) as i16 - 1023;
        Self { negative: false, exponent, significand: (1 << TOP) + fraction as u32 }
    }

    /// The value of an encoding that is finite and not zero, in less code than `unpack` takes.
    #[inline(always)]
    pub const fn finite(bits: u16, format: Format) -> Self {
        let mut value = Self::normal(bits, format);
        if format.magnitude(bits) < format.min_normal() {
            (value.significand, value.exponent) =
                (value.significand - (1 << TOP), value.exponent + 1);
            while value.significand >> TOP == 0 {
                (value.significand, value.exponent) = (value.significand << 1, value.exponent - 1);
            }
        }
        value
    }

    /// `integer` × 2^`scale`.
    #[cfg_attr(not(target_pointer_width = "32"), inline(always))]
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub const fn of_wide(negative: bool, integer: u64, scale: i16) -> Self {
        let (top, zeros) = normalized_wide(integer);
        Self { negative, exponent: scale + 63 - zeros as i16, significand: top >> 1 }
    }

    /// The magnitude with `point` bits after the binary point, rounded down. It must be under 2^31.
    #[inline(always)]
    pub const fn fixed(self, point: i16) -> u32 {
        let places = (TOP as i16 - point - self.exponent) as u16 as u32;
        shift_right(self.significand, if places < 31 { places } else { 31 })
    }

    /// This × 2^`power`.
    #[inline(always)]
    pub const fn shifted(self, power: i16) -> Self {
        Self { exponent: self.exponent + power, ..self }
    }

    /// The next value toward zero. It stands for a result that is known to be slightly less than this one in
    /// magnitude.
    #[inline(always)]
    pub const fn just_under(self) -> Self {
        match self.significand == 1 << TOP {
            true => Self { exponent: self.exponent - 1, significand: (2 << TOP) - 1, ..self },
            false => Self { significand: (self.significand - 1) | 1, ..self },
        }
    }

    /// Sets the sticky bit, for a result that is known not to be exact.
    #[inline(always)]
    pub const fn inexact(self) -> Self {
        Self { significand: self.significand | 1, ..self }
    }

    #[cfg_attr(not(target_pointer_width = "32"), inline(always))]
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub const fn times(self, other: Self) -> Self {
        let product = (multiply_wide(self.significand, other.significand) >> TOP) as u32;
        let carry = product >> (TOP + 1);
        Self {
            negative: self.negative != other.negative,
            exponent: self.exponent + other.exponent + carry as i16,
            significand: shift_right(product, carry),
        }
    }

    #[cfg_attr(not(target_pointer_width = "32"), inline(always))]
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub const fn over(self, other: Self) -> Self {
        let borrow = self.significand < other.significand;
        Self {
            negative: self.negative != other.negative,
            exponent: self.exponent - other.exponent - borrow as i16,
            significand: divide(shift_left(self.significand, borrow as u32), other.significand),
        }
    }

    /// The sum may be zero.
    #[cfg_attr(not(target_pointer_width = "32"), inline(always))]
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub const fn plus(self, other: Self) -> Self {
        let (large, small) = by_magnitude(self, other);
        Context::new(Mode::NearestEven).finite_sum(large, small)
    }
}

/// The rounding boundary that is within `tolerance` of `significand`, if one is. A boundary is a value
/// with `fraction_bits`, or the midpoint of two.
#[inline(always)]
pub const fn boundary_near(significand: u32, tolerance: u32, fraction_bits: u32) -> Option<u32> {
    let below_boundary = (1 << (TOP - fraction_bits - 1)) - 1;
    let raised = significand + tolerance;
    if raised & below_boundary <= 2 * tolerance { Some(raised & !below_boundary) } else { None }
}
