//! Remainders, which are always exact.

use super::context::Context;
use super::real::{Real, TOP};
use crate::format::Format;

impl Context {
    /// What is left of `a` / `b`, and the quotient's sign with the low three bits of its magnitude.
    /// The quotient is truncated, or rounded to nearest-even.
    #[inline(always)]
    pub const fn remainder(
        &mut self,
        a: u16,
        b: u16,
        format: Format,
        to_nearest: bool,
    ) -> (u16, i8) {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let (rest, quotient) = if a.is_nan() || b.is_nan() {
            (if a.is_nan() { a } else { b }, 0)
        } else if a.is_infinite() || b.is_zero() {
            (self.invalid(), 0)
        } else if a.exponent + 1 < b.exponent {
            (a, 0)
        } else {
            long_division(a, b, to_nearest)
        };
        let low_bits = (quotient & 7) as i8;
        (self.pack(rest, format), if a.negative == b.negative { low_bits } else { -low_bits })
    }
}

/// Both are finite and not zero, and `a` is at most one binade under `b`.
#[inline(always)]
const fn long_division(a: Real, b: Real, to_nearest: bool) -> (Real, u8) {
    let (mut rest, mut quotient, mut exponent) = (a.significand >> 1, 0u8, a.exponent + 1);
    while exponent > b.exponent {
        let fits = rest << 1 >= b.significand;
        rest = (rest << 1) - if fits { b.significand } else { 0 };
        quotient = quotient << 1 | fits as u8;
        exponent -= 1;
    }
    let goes_up = to_nearest && 2 * rest + (quotient & 1) as u32 > b.significand;
    let rest = if goes_up { b.significand - rest } else { rest };
    let rest = Real::scaled(a.negative != goes_up, rest, b.exponent - TOP as i16);
    (rest, quotient.wrapping_add(goes_up as u8))
}
