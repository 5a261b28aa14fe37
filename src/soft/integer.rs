//! Conversions between integers and 16-bit floats.

use super::context::{Context, kernels};
use super::{flags::Flags, real::Real, small_cores::shift_left};
use crate::format::{BF16, F16, Format};

kernels! {
    /// Rounds a signed integer to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(i128_to_f16(-2049, Down), (0xe801, Flags::INEXACT));
    /// ```
    i128_to_f16(value: i128) = round_integer(Integer::signed(value), F16);
    /// Rounds an unsigned integer to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(u128_to_f16(2048, NearestEven), (0x6800, Flags::NONE));
    /// ```
    u128_to_f16(value: u128) = round_integer(Integer::unsigned(value), F16);
    /// Rounds a signed integer to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(i128_to_bf16(-257, Down), (0xc381, Flags::INEXACT));
    /// ```
    i128_to_bf16(value: i128) = round_integer(Integer::signed(value), BF16);
    /// Rounds an unsigned integer to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(u128_to_bf16(u128::MAX, TowardZero), (0x7f7f, Flags::INEXACT));
    /// ```
    u128_to_bf16(value: u128) = round_integer(Integer::unsigned(value), BF16);
}

/// An integer of any type.
#[derive(Clone, Copy)]
pub struct Integer {
    pub negative: bool,
    pub magnitude: u128,
    /// Whether the magnitude is 2^128 or more, which overflows both formats.
    pub is_huge: bool,
}

impl Integer {
    #[inline(always)]
    pub const fn signed(value: i128) -> Self {
        Self { negative: value < 0, ..Self::unsigned(value.unsigned_abs()) }
    }

    #[inline(always)]
    pub const fn unsigned(magnitude: u128) -> Self {
        Self { negative: false, magnitude, is_huge: false }
    }

    /// A `_BitInt` of `width` bits. Bits above those are junk.
    #[inline(always)]
    #[cfg_attr(not(bitint), allow(dead_code, reason = "the target has no `_BitInt` routine"))]
    pub fn of_words(words: &[usize], top_first: bool, width: u32, is_signed: bool) -> Self {
        let Some((top, mut rest)) = split_top(words, top_first) else { return Self::unsigned(0) };
        let junk = width.wrapping_neg() % usize::BITS;
        let negative = is_signed && ((top << junk) as isize) < 0;
        // The complement of a negative value is its magnitude less one.
        let flip = if negative { usize::MAX } else { 0 };
        let (mut low, mut lost) = (((top ^ flip) << junk >> junk) as u128, 0);
        while let Some((word, lower)) = split_top(rest, top_first) {
            rest = lower;
            lost |= (low >> (128 - usize::BITS)) as usize;
            low = low << usize::BITS | (word ^ flip) as u128;
        }
        let (magnitude, carry) = low.overflowing_add(negative as u128);
        Self { negative, magnitude, is_huge: carry || lost != 0 }
    }

    /// Whether the magnitude is 2^16 or more. All such values overflow a half, and so round alike.
    #[inline(always)]
    pub const fn overflows_half(self) -> bool {
        self.is_huge | (self.magnitude >> 16 != 0)
    }

    /// Shifts by constants only, since small cores call another builtin for any other wide shift.
    #[inline(always)]
    pub const fn real(self) -> Real {
        if self.is_huge {
            return Real { exponent: 128, ..Real::ONE.signed(self.negative) };
        }
        let (mut bits, mut scale) = (self.magnitude, 0);
        // Drop low bits into a sticky bit until the value fits in 32. At least 17 remain, which is more than
        // either format keeps.
        while bits >> 32 != 0 {
            bits = bits >> 16 | (bits as u16 != 0) as u128;
            scale += 16;
        }
        Real::scaled(self.negative, bits as u32, scale)
    }
}

/// The most significant word, and the others.
#[inline(always)]
fn split_top(words: &[usize], top_first: bool) -> Option<(usize, &[usize])> {
    match (words, top_first) {
        ([top, rest @ ..], true) | ([rest @ .., top], false) => Some((*top, rest)),
        _ => None,
    }
}

/// The integer part of a half, or, if it has none that fits, the end of the integer type's range to return.
pub enum Truncated {
    Value(i32),
    Least,
    Greatest,
}

impl Context {
    #[inline(always)]
    pub const fn round_integer(&mut self, value: Integer, format: Format) -> u16 {
        let real = if format.is_bfloat() {
            value.real()
        } else if value.overflows_half() {
            Real { exponent: 16, ..Real::ONE.signed(value.negative) }
        } else {
            Real::scaled(value.negative, (value.magnitude as u32) << 16, -16)
        };
        self.pack(real, format)
    }

    /// As in libgcc, a NaN counts as the infinity of its sign.
    #[inline(always)]
    pub const fn truncate(&mut self, bits: u16, is_signed: bool) -> Truncated {
        let negative = bits as u32 & F16.sign() != 0;
        let magnitude = bits as u32 & (F16.sign() - 1);
        let field = magnitude >> F16.fraction_bits;
        if field < F16.bias() {
            self.raise(Flags::INEXACT.when(magnitude != 0));
            return Truncated::Value(0);
        } else if magnitude >= F16.infinity() || negative && !is_signed {
            self.raise(Flags::INVALID);
            return if negative { Truncated::Least } else { Truncated::Greatest };
        }
        let fixed_point =
            shift_left(magnitude & F16.fraction_mask() | F16.min_normal(), field - F16.bias());
        self.raise(Flags::INEXACT.when(fixed_point & F16.fraction_mask() != 0));
        let whole = (fixed_point >> F16.fraction_bits) as i32;
        Truncated::Value(if negative { -whole } else { whole })
    }
}
