//! Conversions to and from integers, by way of a float or a double.
#![forbid(unsafe_code)]

use super::conversions::{f16_to_f32, f32_to_f16};
use super::{Bits16, lane};
use crate::format::F16;
use crate::isa::{portable::scalar as portable, shared::odd_floats, shared::single::Single};
use crate::soft::integer::{Integer, Truncated};

/// `__fixhfsi` and its relatives
#[inline(always)]
pub fn f16_truncated(half: Bits16, is_signed: bool) -> Truncated {
    const MINUS_ONE: u32 = F16.sign() | F16.bias() << F16.fraction_bits;
    let bits = u32::from(half.bits());
    if bits & F16.infinity() == F16.infinity() || !is_signed && bits >= MINUS_ONE {
        return portable::f16_truncated(half, is_signed);
    }
    Truncated::Value(lane::truncated(f16_to_f32(half)))
}

/// `__floatsihf` and its relatives
#[inline(always)]
pub fn round_to_f16(value: Integer) -> Bits16 {
    f32_to_f16(Single::of_integer(odd_floats::clamped(value)).0)
}

/// 32-bit x86 has no SSE2 conversion from 64 bits.
#[cfg(target_arch = "x86")]
pub use portable::round_to_bf16;

/// `__floatsibf` and its relatives
///
/// Shifts the integer right by 0, 40 or 80 places, with a sticky bit. What is left is exact as a double, and
/// still has more bits than rounding to bfloat16 needs.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn round_to_bf16(value: Integer) -> Bits16 {
    use super::{conversions::f64_to_bf16, lane::Lane};
    use core::hint::select_unpredictable;
    let sign = u64::from(value.negative) << 63;
    if value.is_huge {
        return f64_to_bf16(f64::from_bits(sign | f64::MAX.to_bits()));
    }
    let tier = |dropped: u32, (kept, scale): (i64, u64)| {
        let fewer = (value.magnitude >> dropped) as i64;
        let sticky = i64::from(value.magnitude << (128 - dropped) != 0);
        let is_needed = value.magnitude >> (dropped + 13) != 0;
        (
            select_unpredictable(is_needed, fewer | sticky, kept),
            select_unpredictable(is_needed, u64::from(dropped) << 52, scale),
        )
    };
    let (kept, scale) = tier(80, tier(40, (value.magnitude as i64, 0)));
    f64_to_bf16(Lane::of_integer(kept).add_bits(scale | sign).f64())
}
