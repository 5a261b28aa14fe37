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
