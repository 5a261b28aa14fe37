//! The NaN policy: keep the sign and the payload, set the quiet bit.

use super::flags::Flags;
use crate::format::Format;

#[inline(always)]
pub const fn quiet(nan: u32, format: Format) -> (u32, Flags) {
    (nan | format.quiet_bit(), Flags::INVALID.when(nan & format.quiet_bit() == 0))
}
