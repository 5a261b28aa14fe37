//! The NaN policy: keep the sign and the payload, set the quiet bit.

use super::flags::Flags;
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

/// The NaN that an operation on `a` and `b` gives: the first that is one, or else the default, and quiet.
#[inline(always)]
pub const fn of_operation(a: u16, b: u16, format: Format) -> u16 {
    let second = if is_nan(b, format) { b } else { format.infinity() as u16 };
    (if is_nan(a, format) { a } else { second }) | format.quiet_bit() as u16
}
