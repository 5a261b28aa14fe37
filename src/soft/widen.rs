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
    let is_normal =
        magnitude >= from.min_normal() && (magnitude < from.infinity() || !from.has_infinity);

    let (result, flags) = if is_normal {
        (aligned + rebias, Flags::NONE)
    } else if magnitude > from.infinity() {
        quiet(aligned | to.infinity(), to)
    } else if magnitude == from.infinity() {
        (to.infinity(), Flags::NONE)
    } else if magnitude == 0 || rebias == 0 {
        // Where the exponent ranges agree, a subnormal stays one.
        (aligned, Flags::NONE)
    } else {
        (normalize(aligned, rebias, to), Flags::NONE)
    };
    (sign | result, flags)
}

/// Shifts a subnormal's leading one into the exponent field, where it counts as the exponent 1.
/// This loops because `leading_zeros` would call another builtin on small cores.
#[inline(always)]
const fn normalize(mut significand: u32, mut rebias: u32, to: Format) -> u32 {
    loop {
        significand <<= 1;
        rebias -= to.min_normal();
        if significand & to.min_normal() != 0 {
            return significand + rebias;
        }
    }
}
