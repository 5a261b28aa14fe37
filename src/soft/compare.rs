//! Comparison of halves, with the results that compilers expect of libgcc's routines.

use super::nan::is_nan;
use super::{context::Context, flags::Flags};
use crate::format::F16;

/// An integer in the same order as the values of either format, with both zeros at 0.
#[inline(always)]
pub const fn ordinal(bits: u16) -> i32 {
    let sign = (bits as i16 >> 15) as i32;
    ((bits as u32 & (F16.sign() - 1)) as i32 ^ sign) - sign
}

/// The same with -0 under +0, and each NaN beyond the infinity of its sign.
#[inline(always)]
pub const fn total_ordinal(bits: u16) -> i16 {
    bits as i16 ^ (bits as i16 >> 15 & i16::MAX)
}

/// Whether two values that are not NaNs differ.
#[inline(always)]
pub const fn are_distinct(a: u16, b: u16) -> bool {
    (a != b) & ((a | b) << 1 != 0)
}

impl Context {
    #[inline(always)]
    pub const fn differs(&mut self, a: u16, b: u16) -> bool {
        self.unordered(a, b, F16) | are_distinct(a, b)
    }

    /// -1, 0 or 1. Any NaN is invalid, and gives `unordered`.
    #[inline(always)]
    pub const fn compare(&mut self, a: u16, b: u16, unordered: isize) -> isize {
        if is_nan(a, F16) || is_nan(b, F16) {
            self.raise(Flags::INVALID);
            return unordered;
        }
        (ordinal(a) > ordinal(b)) as isize - (ordinal(a) < ordinal(b)) as isize
    }
}
