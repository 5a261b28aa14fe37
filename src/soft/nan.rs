//! The NaN policy: keep the sign and the payload, set the quiet bit.

use super::{context::Context, flags::Flags};
use crate::format::Format;

#[inline(always)]
pub const fn quiet(nan: u32, format: Format) -> (u32, Flags) {
    (nan | format.quiet_bit(), Flags::INVALID.when(nan & format.quiet_bit() == 0))
}

#[inline(always)]
pub const fn is_nan(bits: u16, format: Format) -> bool {
    format.magnitude(bits) > format.infinity()
}

#[inline(always)]
pub const fn is_signalling(bits: u16, format: Format) -> bool {
    is_nan(bits, format) && bits as u32 & format.quiet_bit() == 0
}

impl Context {
    #[inline(always)]
    pub const fn quieted(&mut self, nan: u16, format: Format) -> u16 {
        let (quiet, flags) = quiet(nan as u32, format);
        self.raise(flags);
        quiet as u16
    }

    /// Whether either is a NaN. Only a signalling one is invalid.
    #[inline(always)]
    pub const fn unordered(&mut self, a: u16, b: u16, format: Format) -> bool {
        let unordered = is_nan(a, format) | is_nan(b, format);
        if unordered {
            self.raise(Flags::INVALID.when(is_signalling(a, format) || is_signalling(b, format)));
        }
        unordered
    }

    /// The result of an operation whose operands are `unordered`.
    #[inline(always)]
    pub const fn first_nan(&mut self, a: u16, b: u16, format: Format) -> u16 {
        self.quieted(if is_nan(a, format) { a } else { b }, format)
    }
}
