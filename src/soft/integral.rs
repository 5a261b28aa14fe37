//! Rounding to a whole number.

use super::small_cores::{shift_left, shift_right};
use super::{context::Context, flags::Flags, nan::is_nan, round::Mode};
use crate::format::Format;

impl Context {
    /// Raises no inexact. Only a NaN takes a branch, since real data makes the rest unpredictable.
    #[inline(always)]
    pub const fn integral(&mut self, bits: u16, format: Format, mode: Mode) -> u16 {
        if is_nan(bits, format) {
            core::hint::cold_path();
            return self.quieted(bits, format);
        }
        let (bits, magnitude) = (bits as u32, format.magnitude(bits));
        let exponent = (magnitude >> format.fraction_bits).wrapping_sub(format.bias());
        let dropped =
            shift_right(format.fraction_mask(), if exponent < 15 { exponent } else { 15 });
        let negative = (bits as i16 >> 15) as u32;
        let half = format.one() - format.min_normal();
        // `increment` is added to a magnitude of 1 or more before its fraction is cleared. `gives_one` says
        // whether a magnitude under 1 rounds to 1 or to 0.
        let (increment, gives_one) = match mode {
            Mode::NearestEven => {
                ((dropped + (magnitude & (dropped + 1) != 0) as u32) >> 1, magnitude > half)
            }
            Mode::NearestAway => ((dropped + 1) >> 1, magnitude >= half),
            Mode::TowardZero => (0, false),
            Mode::Up => (dropped & !negative, bits as i16 > 0),
            Mode::Down => (dropped & negative, bits > format.sign()),
        };
        let is_small = (exponent as i32 >> 31) as u32;
        let small = bits & format.sign() | if gives_one { format.one() } else { 0 };
        (small & is_small | (bits + increment) & !dropped & !is_small) as u16
    }

    /// The same in the context's mode, with inexact.
    #[inline(always)]
    pub const fn rint(&mut self, bits: u16, format: Format) -> u16 {
        let whole = self.integral(bits, format, self.mode);
        self.raise(Flags::INEXACT.when(whole != bits && !is_nan(bits, format)));
        whole
    }

    /// A whole number as a signed integer of 32 or 64 bits. What does not fit is invalid, and gives
    /// the nearer end; a NaN counts as the infinity of its sign.
    #[inline(always)]
    pub const fn whole_to_integer(&mut self, whole: u16, format: Format, width: u32) -> i64 {
        let (negative, magnitude) = (whole as u32 & format.sign() != 0, format.magnitude(whole));
        let limit = format.one() + ((width - 1) << format.fraction_bits);
        if magnitude >= format.infinity() || magnitude >= limit {
            let fits = negative && magnitude == limit && magnitude < format.infinity();
            self.raise(Flags::INVALID.when(!fits));
            return (if negative { i64::MIN } else { i64::MAX }) >> (64 - width);
        } else if magnitude == 0 {
            return 0;
        }
        let exponent = (magnitude - format.one()) >> format.fraction_bits;
        let significand = magnitude & format.fraction_mask() | format.min_normal();
        // Small cores call another builtin for a wide shift, unless it is by a constant.
        let mut value = shift_left(significand, exponent % 16) as u64;
        value <<= 16 - format.fraction_bits;
        value = match exponent / 16 {
            0 => value >> 16,
            1 => value,
            2 => core::hint::black_box(value) << 16,
            _ => core::hint::black_box(value) << 32,
        };
        if negative { -(value as i64) } else { value as i64 }
    }

    /// The fraction, then the whole part. Both have the sign of `bits`.
    #[inline(always)]
    pub const fn modf(&mut self, bits: u16, format: Format) -> (u16, u16) {
        let whole = self.integral(bits, format, Mode::TowardZero);
        let sign = bits & format.sign() as u16;
        let fraction = match whole {
            _ if is_nan(bits, format) => whole,
            _ if whole == bits => sign,
            _ => self.sub(bits, whole, format),
        };
        (fraction, whole)
    }
}
