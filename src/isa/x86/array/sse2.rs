//! The SSE2 path: the kernels' steps on several elements at once, with no branch.

use super::{
    kernels::{narrow, widen},
    u32x4::U32x4,
};
use crate::Rounding;
use crate::format::{F16, F32};
use crate::isa::portable::array::in_steps;
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::isa::x86::cpu::intrinsics::_mm_storeu_si128;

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
            F16ToBf16 => in_steps(4, to, from, count, mode, |to, from| {
                widen(U32x4::load(from), F16, F32).f32_to_bf16(mode).store(to)
            }),
            Bf16ToF16 => in_steps(8, to, from, count, mode, |to, from| {
                let floats = [(U32x4::load(from) << 16).0, (U32x4::load(from.add(4)) << 16).0];
                _mm_storeu_si128(to.cast(), narrow(floats, F32, F16, mode))
            }),
            F16ToF32 | F16ToF64 | Bf16ToF32 | Bf16ToF64 => {
                in_steps(4, to, from, count, mode, |to, from| {
                    widen(U32x4::load(from), from_format, to_format).store(to)
                })
            }
        }
    }
}
