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
    if rebias == 0 {
        // The exponent ranges agree, so all but a NaN keep their bits.
        let word = (bits as u32) << (to.fraction_bits - from.fraction_bits);
        return if word << 1 > to.infinity() << 1 { quiet(word, to) } else { (word, Flags::NONE) };
    } else if from.is_normal(bits) {
        return (sign | (aligned + rebias), Flags::NONE);
    }
    core::hint::cold_path();
    let (result, flags) = if magnitude == 0 {
        (0, Flags::NONE)
    } else if magnitude > from.infinity() {
        quiet(aligned | to.infinity(), to)
    } else if magnitude == from.infinity() {
        (to.infinity(), Flags::NONE)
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
