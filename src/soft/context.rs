//! The rounding mode and the flags of a computation, and the steps that round.

use super::real::{Real, TOP};
use super::round::{Mode, Tininess, round, shift_right_rounding, shift_right_sticky};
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
        self.pack_word(value, format) as u16
    }

    /// Rounds to a 16-bit format or to a float.
    #[inline(always)]
    pub const fn pack_word(&mut self, value: Real, format: Format) -> u32 {
        let (extra, last_binade) = (TOP - format.fraction_bits, 2 * format.bias() - 1);
        let sign = (value.negative as u32) << format.sign_position();
        // This is one less than the exponent field, since adding the significand's leading one carries into
        // it.
        let mut binade = (value.exponent as i32 + format.bias() as i32 - 1) as u32;
        let mut significand = value.significand;
        if binade > last_binade {
            core::hint::cold_path();
            if !value.is_finite() {
                return sign | format.infinity() | significand >> extra;
            } else if value.exponent < 0 {
                let places = if binade.wrapping_neg() < 31 { binade.wrapping_neg() } else { 31 };
                (binade, significand) = (0, shift_right_sticky(significand, places));
            } else {
                // Treat an overflow as the largest unrounded value below infinity. Rounding then gives
                // infinity or the largest finite value, as the mode requires.
                self.raise(Flags::OVERFLOW);
                (binade, significand) = (last_binade, (2 << TOP) - 1);
            }
        }
        let rule = (self.mode, self.tininess);
        let (rounded, flags) = round(format, value.negative, significand, extra, rule);
        let magnitude = rounded + (binade << format.fraction_bits);
        self.raise(flags.union(Flags::OVERFLOW.when(magnitude == format.infinity())));
        sign | magnitude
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

    #[inline(always)]
    pub const fn quieted(&mut self, bits: u16, format: Format) -> u16 {
        let (quiet, flags) = nan::quiet(bits as u32, format);
        self.raise(flags);
        quiet as u16
    }

    /// Whether either is a NaN. Only a signalling one is invalid.
    #[inline(always)]
    pub const fn unordered(&mut self, a: u16, b: u16, format: Format) -> bool {
        let unordered = nan::is_nan(a, format) | nan::is_nan(b, format);
        if unordered {
            self.raise(
                Flags::INVALID.when(nan::is_signalling(a, format) || nan::is_signalling(b, format)),
            );
        }
        unordered
    }

    /// The result of an operation whose operands are `unordered`.
    #[inline(always)]
    pub const fn first_nan(&mut self, a: u16, b: u16, format: Format) -> u16 {
        self.quieted(if nan::is_nan(a, format) { a } else { b }, format)
    }
}
