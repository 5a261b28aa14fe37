//! The rounding mode and the flags of a computation, and the steps that round.

use super::real::{Real, TOP};
use super::round::{Mode, Tininess, shift_right_rounding, shift_right_sticky};
use super::{flags::Flags, high_word, nan, narrow::narrow, small_cores::shift_right, widen::widen};
use crate::format::{BF16, F16, F32, F128_HIGH, Format};

/// Defines public kernels, each as one method of a fresh context.
macro_rules! kernels {
    ($($(#[$doc:meta])+ $name:ident($($operand:ident: $type:ty),+) = $method:ident $arguments:tt;)*) => {$(
        $(#[$doc])+
        #[inline]
        pub const fn $name($($operand: $type),+, mode: crate::Rounding) -> (u16, crate::Flags) {
            let mut context = Context::new($crate::soft::round::Mode::of(mode));
            (context.$method $arguments, context.flags)
        }
    )*};
}
pub(super) use kernels;

pub struct Context {
    pub mode: Mode,
    pub flags: Flags,
    pub tininess: Tininess,
    /// The sign of the NaN that an invalid operation gives.
    pub negative_nan: bool,
}

impl Context {
    #[inline(always)]
    pub const fn new(mode: Mode) -> Self {
        Self { mode, flags: Flags::NONE, tininess: Tininess::AfterRounding, negative_nan: false }
    }

    #[inline(always)]
    pub const fn raise(&mut self, flags: Flags) {
        self.flags = self.flags.union(flags);
    }

    #[inline(always)]
    pub const fn invalid(&mut self) -> Real {
        self.raise(Flags::INVALID);
        Real::NAN.signed(self.negative_nan)
    }

    #[inline(always)]
    pub const fn unpack(&mut self, bits: u16, format: Format) -> Real {
        self.raise(Flags::INVALID.when(nan::is_signalling(bits, format)));
        Real::unpack(bits, format)
    }

    /// Rounds to a 16-bit format.
    #[inline(always)]
    pub const fn pack(&mut self, value: Real, format: Format) -> u16 {
        let field = value.exponent + F128_HIGH.bias() as i16;
        let fraction = shift_right_sticky(value.significand, TOP - F128_HIGH.fraction_bits);
        let exponent = match value {
            _ if value.is_zero() => 0,
            _ if value.is_finite() => (field as u32) << F128_HIGH.fraction_bits,
            _ => F128_HIGH.infinity(),
        };
        let high = (value.negative as u32) << 31 | exponent | fraction & F128_HIGH.fraction_mask();
        self.narrow(high, F128_HIGH, format)
    }

    /// Rounds a float, or the high word of a wider value, to a 16-bit format.
    #[inline(always)]
    pub const fn narrow(&mut self, word: u32, from: Format, to: Format) -> u16 {
        let (bits, flags) = narrow(word, from, to, (self.mode, self.tininess));
        self.raise(flags);
        bits
    }

    /// The same for an x87 value.
    #[inline(always)]
    pub const fn narrow_f80(&mut self, bits: u128, to: Format) -> u16 {
        let (high, invalid) = high_word::of_f80(bits);
        self.raise(invalid);
        self.narrow(high, F128_HIGH, to)
    }

    /// A half is exact as a float.
    #[inline(always)]
    pub const fn f16_to_bf16(&mut self, bits: u16) -> u16 {
        let (float, invalid) = widen(bits, F16, F32);
        self.raise(invalid);
        self.narrow(float, F32, BF16)
    }

    /// So is a bfloat16.
    #[inline(always)]
    pub const fn bf16_to_f16(&mut self, bits: u16) -> u16 {
        self.narrow((bits as u32) << 16, F32, F16)
    }

    /// Rounds to the precision of a float, with no bound on the exponent.
    #[inline(always)]
    pub const fn round_as_float(&mut self, value: Real) -> Real {
        const EXTRA: u32 = TOP - F32.fraction_bits;
        if value.is_zero() || !value.is_finite() {
            return value;
        }
        let rounded = shift_right_rounding(value.significand, EXTRA, value.negative, self.mode);
        self.raise(Flags::INEXACT.when(rounded << EXTRA != value.significand));
        let carry = rounded >> (F32.fraction_bits + 1);
        let significand = shift_right(rounded, carry) << EXTRA;
        Real { exponent: value.exponent + carry as i16, significand, ..value }
    }
}
