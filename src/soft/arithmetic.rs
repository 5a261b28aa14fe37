//! Arithmetic on 16-bit floats: an exact step, then one rounding.

use super::context::{Context, kernels};
use super::exact::{finite_product, short_root};
use super::real::{Real, TOP};
use super::round::{Mode, aligned_by, round, shift_right_rounding};
use super::small_cores::{multiply, shift_right, short_quotient};
use super::{flags::Flags, nan::is_nan};
use crate::format::{BF16, F16, Format};

kernels! {
    /// Computes a + b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_add(0x3c00, 0x0001, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f16_add(a: u16, b: u16) = add(a, b, F16);
    /// Computes a - b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_sub(0x3c00, 0x3c00, Down), (0x8000, Flags::NONE));
    /// ```
    f16_sub(a: u16, b: u16) = sub(a, b, F16);
    /// Computes a × b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_mul(0x4000, 0x4200, NearestEven), (0x4600, Flags::NONE));
    /// ```
    f16_mul(a: u16, b: u16) = mul(a, b, F16);
    /// Computes a / b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_div(0x3c00, 0, NearestEven), (0x7c00, Flags::DIVIDE_BY_ZERO));
    /// ```
    f16_div(a: u16, b: u16) = div(a, b, F16);
    /// Computes a × b + c in binary16, rounded once.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_fma(0x520b, 0x00e9, 0x2ff6, NearestEven), (0x3001, Flags::INEXACT));
    /// ```
    f16_fma(a: u16, b: u16, c: u16) = fma(a, b, c, F16);
    /// Computes a × b + c in bfloat16, rounded once.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(bf16_fma(0x2a20, 0x51a6, 0x9359, NearestEven), (0x3c4f, Flags::INEXACT));
    /// ```
    bf16_fma(a: u16, b: u16, c: u16) = fma(a, b, c, BF16);
    /// Computes the square root in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_sqrt(0x4400, NearestEven), (0x4000, Flags::NONE));
    /// ```
    f16_sqrt(a: u16) = sqrt(a, F16);
    /// Computes the square root in bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(bf16_sqrt(0xbf80, NearestEven), (0x7fc0, Flags::INVALID));
    /// ```
    bf16_sqrt(a: u16) = sqrt(a, BF16);
}

impl Context {
    /// Aligns the smaller operand, and adds it directly to the larger one's encoding. If the sum crosses a
    /// power of two, the part beyond is rescaled, since the spacing of the values doubles or halves there.
    /// On a small core, this takes half as many instructions as unpacking both.
    #[inline(always)]
    pub const fn add(&mut self, a: u16, b: u16, format: Format) -> u16 {
        const EXTRA: u32 = 16;
        /// At this exponent gap or more, the smaller operand is under a quarter of the last place, and acts
        /// only as a sticky bit.
        const FAR: u32 = 14;
        let binade = format.min_normal() << EXTRA;
        let opposed = (a ^ b) as u32 & format.sign() != 0;
        let (larger, smaller) = if a << 1 < b << 1 { (b, a) } else { (a, b) };
        let (large, mut small) = (format.magnitude(larger), format.magnitude(smaller));
        let (mut high, low) = (large >> format.fraction_bits, small >> format.fraction_bits);
        let mut gap = high - low;
        if high > 2 * format.bias() {
            return self.add_beyond_finite(a, b, larger, format);
        } else if low == 0 {
            core::hint::cold_path();
            high += (high == 0) as u32;
            gap = high - 1;
        } else {
            small = small & format.fraction_mask() | format.min_normal();
        }
        let aligned = shift_right(small << EXTRA, if gap < FAR { gap } else { FAR });
        let (mut sum, mut start) = (large << EXTRA, high << (format.fraction_bits + EXTRA));
        if opposed {
            sum -= aligned;
            while sum < start && start > binade {
                (sum, start) = (sum - (start - sum), start - binade);
            }
            if sum == 0 {
                return (matches!(self.mode, Mode::Down) as u16) << format.sign_position();
            }
        } else {
            sum += aligned;
            if let Some(beyond) = sum.checked_sub(start + binade) {
                sum -= beyond >> 1;
                if high == 2 * format.bias() {
                    core::hint::cold_path();
                    self.raise(Flags::OVERFLOW);
                    sum = (format.infinity() << EXTRA) - 1;
                }
            }
        }
        let sign = larger & format.sign() as u16;
        let (magnitude, flags) = round(format, sign != 0, sum, EXTRA, (self.mode, self.tininess));
        self.raise(flags);
        sign | magnitude as u16
    }

    #[inline(always)]
    const fn add_beyond_finite(&mut self, a: u16, b: u16, larger: u16, format: Format) -> u16 {
        if self.unordered(a, b, format) {
            self.first_nan(a, b, format)
        } else if a ^ b == format.sign() as u16 {
            self.raise(Flags::INVALID);
            (format.infinity() | format.quiet_bit()) as u16
        } else {
            larger
        }
    }

    /// A NaN keeps its sign.
    #[inline(always)]
    pub const fn sub(&mut self, a: u16, b: u16, format: Format) -> u16 {
        self.add(a, if is_nan(b, format) { b } else { b ^ format.sign() as u16 }, format)
    }

    #[inline(always)]
    pub const fn mul(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let product = if format.is_normal(a) && format.is_normal(b) {
            finite_product(Real::normal(a, format), Real::normal(b, format))
        } else {
            core::hint::cold_path();
            let (a, b) = (self.unpack(a, format), self.unpack(b, format));
            self.product(a, b)
        };
        self.pack(product, format)
    }

    #[inline(always)]
    pub const fn div(&mut self, a: u16, b: u16, format: Format) -> u16 {
        match self.normal_div(a, b, format) {
            Some(quotient) => quotient,
            None => self.any_div(a, b, format),
        }
    }

    /// `None` unless the operands and the quotient are normal.
    #[inline(always)]
    pub const fn normal_div(&mut self, a: u16, b: u16, format: Format) -> Option<u16> {
        if !format.is_normal(a) || !format.is_normal(b) {
            return None;
        }
        let (mut dividend, divisor) = (short_significand(a, format), short_significand(b, format));
        let mut binade =
            (format.exponent_field(a) + format.bias() - 1).wrapping_sub(format.exponent_field(b));
        if dividend < divisor {
            (dividend, binade) = (dividend << 1, binade.wrapping_sub(1));
        }
        if binade >= 2 * format.bias() {
            return None;
        }
        let sign = (a ^ b) & format.sign() as u16;
        // No quotient is so near a power of two that it rounds up to it, so this cannot overflow.
        Some(sign | self.round_short(short_quotient(dividend, divisor), binade, sign != 0, format))
    }

    #[inline(always)]
    pub const fn any_div(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let quotient = self.quotient(a, b, format.fraction_bits + 3);
        self.pack(quotient, format)
    }

    #[inline(always)]
    pub const fn sqrt(&mut self, a: u16, format: Format) -> u16 {
        let (mut significand, mut field) = (short_significand(a, format), format.exponent_field(a));
        if !format.is_positive_normal(a) {
            core::hint::cold_path();
            let value = self.unpack(a, format);
            if value.is_nan() {
                return self.quieted(a, format);
            } else if value.is_zero() || value.is_infinite() && !value.negative {
                return a;
            } else if value.negative {
                self.raise(Flags::INVALID);
                return (format.infinity() | format.quiet_bit()) as u16;
            }
            (significand, field) = (
                value.significand >> (TOP - 10),
                (value.exponent as i32 + format.bias() as i32) as u32,
            );
        }
        let doubled_binade = field.wrapping_add(format.bias() - 2);
        self.round_short(
            short_root(significand, doubled_binade & 1 != 0),
            doubled_binade >> 1,
            false,
            format,
        )
    }

    /// Rounds a quotient or a root of 12 bits to a normal magnitude. `binade` is one less than its exponent
    /// field. Neither is ever a tie, so rounding to nearest needs no remainder.
    #[inline(always)]
    const fn round_short(
        &mut self,
        (bits, has_remainder): (u32, bool),
        binade: u32,
        negative: bool,
        format: Format,
    ) -> u16 {
        let extra = 11 - format.fraction_bits;
        let sticky = bits << 1 | has_remainder as u32;
        self.raise(Flags::INEXACT.when(sticky & ((2 << extra) - 1) != 0));
        let rounded = match self.mode {
            Mode::NearestEven | Mode::NearestAway => (bits + (1 << (extra - 1))) >> extra,
            mode => shift_right_rounding(sticky, extra + 1, negative, mode),
        };
        ((binade << format.fraction_bits) + rounded) as u16
    }

    #[inline(always)]
    pub const fn fma(&mut self, a: u16, b: u16, c: u16, format: Format) -> u16 {
        match self.normal_fma(a, b, c, format) {
            Some(sum) => sum,
            None => self.any_fma(a, b, c, format),
        }
    }

    /// `None` unless the operands are normal and the sum is not zero.
    ///
    /// The product keeps 8 spare bits, and the addend more. So the alignment drops bits only from a term that
    /// is far the smaller, and nothing then cancels.
    #[inline(always)]
    pub const fn normal_fma(&mut self, a: u16, b: u16, c: u16, format: Format) -> Option<u16> {
        if !format.is_normal(a) || !format.is_normal(b) || !format.is_normal(c) {
            return None;
        }
        // In both terms, the place of 1 is bit 28.
        let product = multiply(short_significand(a, format), short_significand(b, format)) << 8;
        let addend = short_significand(c, format) << 18;
        let field =
            (format.exponent_field(a) + format.exponent_field(b)) as i32 - format.bias() as i32;
        let gap = field - format.exponent_field(c) as i32;
        let (large, small, field, places, mut sign) = match gap < 0 {
            true => (addend, product, field - gap, -gap, c),
            false => (product, addend, field, gap, a ^ b),
        };
        let small = aligned_by(small, places as u32);
        let mut total = if (a ^ b ^ c) as u32 & format.sign() == 0 {
            large + small
        } else {
            large.wrapping_sub(small)
        } as i32;
        if total <= 0 {
            if total == 0 {
                return None;
            }
            (total, sign) = (-total, !sign);
        }
        let scale = (field - format.bias() as i32 - 28) as i16;
        Some(self.pack(Real::scaled(sign as u32 & format.sign() != 0, total as u32, scale), format))
    }

    #[inline(always)]
    pub const fn any_fma(&mut self, a: u16, b: u16, c: u16, format: Format) -> u16 {
        let (a, b, c) = (self.unpack(a, format), self.unpack(b, format), self.unpack(c, format));
        let product = self.product(a, b);
        let sum = self.sum(product, c);
        self.pack(sum, format)
    }
}

/// That of a normal encoding, with 11 bits in either format.
#[inline(always)]
const fn short_significand(bits: u16, format: Format) -> u32 {
    (bits as u32 & format.fraction_mask() | format.min_normal()) << (10 - format.fraction_bits)
}
