//! Wide formats as 32-bit words.
//!
//! A value's high word is its top 32 bits, with the last of them set if any lower bit is. That is
//! all that rounding to 16 bits needs, and a widened 16-bit value fits in it. So one 32-bit kernel
//! serves every format.

use super::flags::Flags;
use crate::format::F128_HIGH;

const X87_INTEGER_BIT: u64 = 1 << 63;

#[inline(always)]
pub const fn of_f64(bits: u64) -> u32 {
    (bits >> 32) as u32 | (bits as u32 != 0) as u32
}

#[inline(always)]
pub const fn of_f128(bits: u128) -> u32 {
    (bits >> 96) as u32 | (bits << 32 != 0) as u32
}

/// Whether the integer bit is the one that the exponent implies.
#[inline(always)]
pub const fn is_canonical_f80(bits: u128) -> bool {
    // Adding all ones to the exponent carries out of it unless it is zero.
    let implied = (((bits >> 64) as u32 & 0x7fff) + 0x7fff) >> 15;
    implied == (bits as u64 >> 63) as u32
}

/// Reads the low 80 bits as the x87 does, for which an invalid encoding is its default NaN.
#[inline(always)]
pub const fn of_f80(bits: u128) -> (u32, Flags) {
    let significand = bits as u64;
    let fraction = (significand << 1 >> 48) as u32 | (significand << 17 != 0) as u32;
    let high = ((bits >> 64) as u32) << 16 | fraction;
    if is_canonical_f80(bits) {
        (high, Flags::NONE)
    } else if significand & X87_INTEGER_BIT == 0 {
        (F128_HIGH.sign() | F128_HIGH.infinity() | F128_HIGH.quiet_bit(), Flags::INVALID)
    } else {
        // A pseudo-denormal has the value that it would have with the exponent 1.
        (high | F128_HIGH.min_normal(), Flags::NONE)
    }
}

#[inline(always)]
pub const fn to_f80(high: u32) -> u128 {
    let integer_bit = if high & F128_HIGH.infinity() != 0 { X87_INTEGER_BIT } else { 0 };
    let fraction = ((high & F128_HIGH.fraction_mask()) as u64) << 47;
    ((high >> 16) as u128) << 64 | (integer_bit | fraction) as u128
}
