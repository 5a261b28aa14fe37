//! The SSE2 path: the kernels' steps on several elements at once, with no branch.

use super::{narrow::narrow, u32x4::U32x4};
use crate::Rounding;
use crate::array::element::{Conversion, Conversion::*, Element};
use crate::array::portable::in_steps;
use crate::cpu::intrinsics::_mm_storeu_si128;
use crate::format::{F32, Format};

#[inline(never)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let (from_format, to_format) = (From::KIND.format(), To::KIND.format());
    // SAFETY: the caller vouches for the ranges, and `in_steps` keeps within them.
    unsafe {
        match Conversion::of::<To, From>() {
            F32ToBf16 => in_steps(4, to, from, count, mode, |to, from| {
                U32x4::load(from).f32_to_bf16(mode).store(to)
            }),
            F32ToF16 | F64ToF16 | F64ToBf16 => in_steps(8, to, from, count, mode, |to, from| {
                let words = [U32x4::load(from).0, U32x4::load(from.add(4)).0];
                _mm_storeu_si128(to.cast(), narrow(words, from_format, to_format, mode))
            }),
            F16ToF32 | F16ToF64 | Bf16ToF32 | Bf16ToF64 => {
                in_steps(4, to, from, count, mode, |to, from| {
                    widen(U32x4::load(from), from_format, to_format).store(to)
                })
            }
        }
    }
}

#[inline(always)]
fn widen(bits: U32x4, from: Format, to: Format) -> U32x4 {
    let magnitude = bits & (from.sign() - 1);
    let aligned = magnitude << (to.fraction_bits - from.fraction_bits);
    let rebias = (to.bias() - from.bias()) << to.fraction_bits;
    let mut result = aligned + rebias;
    if rebias != 0 {
        // A subnormal is its fraction, as an integer, times the least subnormal.
        let scale = (to.bias() + 1).wrapping_sub(F32.bias() + from.bias() + from.fraction_bits);
        let normalized = magnitude.as_float() >> (F32.fraction_bits - to.fraction_bits);
        let subnormal = (normalized + (scale << to.fraction_bits)) & magnitude.exceeds(0);
        result = magnitude.exceeds(from.fraction_mask()).select(result, subnormal);
    }
    let special = magnitude.exceeds(from.infinity() - 1) & to.infinity();
    let quiet = magnitude.exceeds(from.infinity()) & to.quiet_bit();
    result | special | quiet | (bits & from.sign()) << 16
}
