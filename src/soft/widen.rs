//! Widening of a 16-bit format to a 32-bit word. It is exact.

use super::flags::Flags;
use super::nan::quiet;
use crate::format::Format;

#[inline(always)]
pub const fn widen(bits: u16, from: Format, to: Format) -> (u32, Flags) {
    let magnitude = bits as u32 & (from.sign() - 1);
    let sign = (bits as u32 >> from.sign_position()) << to.sign_position();
    let aligned = magnitude << (to.fraction_bits - from.fraction_bits);
    let rebias = (to.bias() - from.bias()) << to.fraction_bits;

    let (result, flags) = if magnitude >= from.min_normal() && magnitude < from.infinity() {
        (aligned + rebias, Flags::NONE)
    } else if magnitude > from.infinity() {
        quiet(aligned | to.infinity(), to)
    } else if magnitude == from.infinity() {
        (to.infinity(), Flags::NONE)
    } else if magnitude == 0 || rebias == 0 {
        // Where the exponent ranges agree, a subnormal stays one.
        (aligned, Flags::NONE)
    } else {
        // The leading one moves into the exponent field, where it counts as the exponent 1.
        let places = aligned.leading_zeros() - to.min_normal().leading_zeros();
        ((aligned << places) + rebias - (places << to.fraction_bits), Flags::NONE)
    };
    (sign | result, flags)
}
