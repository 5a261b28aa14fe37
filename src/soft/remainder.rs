//! Remainders, which are always exact.

use super::context::Context;
use super::real::{Real, TOP};
use super::small_cores::HAS_64_BIT_ARITHMETIC;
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
        let (rest, quotient) =
            if HAS_64_BIT_ARITHMETIC && format.is_normal(a) && format.is_normal(b) {
                by_divider(Real::normal(a, format), Real::normal(b, format), to_nearest)
            } else {
                let (a, b) = (self.unpack(a, format), self.unpack(b, format));
                self.any_remainder(a, b, to_nearest)
            };
        let (low_bits, sign) = ((quotient & 7) as i8, ((a ^ b) as i16 >> 15) as i8);
        (self.pack(rest, format), (low_bits ^ sign) - sign)
    }

    /// The integer that leaves a remainder from zero up to the magnitude of `b`, rounded.
    #[inline(always)]
    pub const fn euclidean_quotient(&mut self, a: u16, b: u16, format: Format) -> u16 {
        /// A quotient with more bits than this is either on a rounding boundary, or further than 1 from it.
        const LONGEST: i16 = 30;
        let (x, y) = (Real::unpack(a, format), Real::unpack(b, format));
        if x.is_zero()
            || !x.is_finite()
            || y.is_zero()
            || y.is_nan()
            || y.is_finite() && x.exponent - y.exponent > LONGEST
        {
            return self.div(a, b, format);
        }
        let (whole, is_exact) = if y.is_infinite() || x.exponent < y.exponent {
            (0, false)
        } else {
            let (dividend, divisor) = (
                (x.significand as u64) << (x.exponent - y.exponent),
                (y.significand | 1 << TOP) as u64,
            );
            ((dividend / divisor) as u32, dividend % divisor == 0)
        };
        let magnitude = whole + (x.negative && !is_exact) as u32;
        self.pack(Real::scaled(x.negative != y.negative, magnitude, 0), format)
    }

    #[inline(always)]
    const fn any_remainder(&mut self, a: Real, b: Real, to_nearest: bool) -> (Real, u8) {
        if a.is_nan() || b.is_nan() {
            (if a.is_nan() { a } else { b }, 0)
        } else if a.is_infinite() || b.is_zero() {
            (self.invalid(), 0)
        } else if a.exponent + 1 < b.exponent {
            (a, 0)
        } else {
            long_division(a, b, to_nearest)
        }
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
    finished(a.negative, [rest, b.significand], b.exponent - TOP as i16, quotient, to_nearest)
}

/// Both are finite and not zero. One division serves unless `a` is 2^48 times `b`.
#[inline(always)]
const fn by_divider(a: Real, b: Real, to_nearest: bool) -> (Real, u8) {
    /// A significand as an integer has this many bits after its leading one.
    const POINT: u32 = 10;
    const STEP: i16 = 48;
    let (mut dividend, mut gap) =
        ((a.significand >> (TOP - POINT)) as u64, a.exponent - b.exponent);
    // If `b` is more than two binades above `a`, the quotient is zero all the same.
    let excess = if gap < -2 {
        2
    } else if gap < 0 {
        -gap
    } else {
        0
    };
    // Setting the leading one again shows the compiler that the divisor is not zero.
    let divisor = ((b.significand >> (TOP - POINT) & 0x3ff | 1 << POINT) as u64) << excess;
    let scale = if gap < 0 { a.exponent } else { b.exponent } - POINT as i16;
    while gap > STEP {
        // This drops only high bits of the quotient.
        (dividend, gap) = ((dividend << STEP) % (8 * divisor), gap - STEP);
    }
    dividend <<= if gap < 0 { 0 } else { gap };
    let (quotient, rest) = (dividend / divisor, dividend % divisor);
    finished(a.negative, [rest as u32, divisor as u32], scale, quotient as u8, to_nearest)
}

/// Moves to the next quotient if that is the nearer. The rest and the divisor are in units of 2^`scale`.
#[inline(always)]
const fn finished(
    negative: bool,
    [rest, divisor]: [u32; 2],
    scale: i16,
    quotient: u8,
    to_nearest: bool,
) -> (Real, u8) {
    let goes_up = to_nearest && 2 * rest + (quotient & 1) as u32 > divisor;
    let rest = if goes_up { divisor - rest } else { rest };
    (Real::scaled(negative != goes_up, rest, scale), quotient.wrapping_add(goes_up as u8))
}
