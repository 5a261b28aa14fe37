//! The NEON path.
//!
//! The conversion instructions obey FPCR, and Rust code must never run under a changed one. So each
//! loop of them is one `asm!` block, which sets FPCR and puts it back.
#![allow(unsafe_code)]

use crate::isa::portable::array::{self as portable, in_steps};
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::isa::shared::fpcr;
use crate::isa::shared::lanes::{Lanes, Vector, instructions};
use crate::{Bf16, Rounding, format::F32};
use core::arch::{aarch64::*, asm};
use core::mem::MaybeUninit;

// This module is built only for targets with NEON.
instructions!(Lanes for uint32x4_t {
    fn splat(word: u32) { vdupq_n_u32(word) }
    fn add(self, other: Self) { vaddq_u32(self, other) }
    fn sub(self, other: Self) { vsubq_u32(self, other) }
    fn and(self, other: Self) { vandq_u32(self, other) }
    fn or(self, other: Self) { vorrq_u32(self, other) }
    fn shift_left(self, places: u32) { vshlq_u32(self, vdupq_n_s32(places as i32)) }
    fn shift_right(self, places: u32) { vshlq_u32(self, vdupq_n_s32(-(places as i32))) }
    fn greater(self, other: Self) { vcgtq_s32(vreinterpretq_s32_u32(self), vreinterpretq_s32_u32(other)) }
    fn blend(self, ones: Self, zeros: Self) { vbslq_u32(self, ones, zeros) }
});

/// Runs the lines once for each `$step` elements. `$count` must be at least `$step`. The last step may
/// overlap the one before. The lines read from `{source}`, write to `{destination}`, and use v0 to v3.
macro_rules! under_fpcr {
    ($to:ident, $from:ident, $count:ident by $step:literal, $mode:expr; $($line:literal),+) => {
        asm!(
            "mrs {saved}, fpcr",
            "cmp {saved}, {wanted}",
            "b.eq 2f",
            "msr fpcr, {wanted}",
            "2:",
            $($line,)+
            "cmp {source}, {last_source}",
            "b.ls 2b",
            "cmp {source}, {end}",
            "mov {source}, {last_source}",
            "mov {destination}, {last_destination}",
            "b.lo 2b",
            "cmp {saved}, {wanted}",
            "b.eq 3f",
            "msr fpcr, {saved}",
            "3:",
            saved = out(reg) _,
            wanted = in(reg) u64::from(fpcr($mode)),
            source = inout(reg) $from => _,
            destination = inout(reg) $to => _,
            last_source = in(reg) $from.add($count - $step),
            last_destination = in(reg) $to.add($count - $step),
            end = in(reg) $from.add($count),
            out("v0") _,
            out("v1") _,
            out("v2") _,
            out("v3") _,
            options(nostack),
        )
    };
}

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // SAFETY: the caller vouches for the ranges, and every loop keeps within them.
    unsafe {
        match Conversion::of::<To, From>() {
            _ if count < 4 => portable::convert(to, from, count, mode),
            F32ToF16 if count >= 16 => under_fpcr!(to, from, count by 16, mode;
                "ld1 {{v0.4s-v3.4s}}, [{source}], #64",
                "fcvtn v0.4h, v0.4s",
                "fcvtn2 v0.8h, v1.4s",
                "fcvtn v1.4h, v2.4s",
                "fcvtn2 v1.8h, v3.4s",
                "st1 {{v0.8h, v1.8h}}, [{destination}], #32"),
            F32ToF16 => under_fpcr!(to, from, count by 4, mode;
                "ld1 {{v0.4s}}, [{source}], #16",
                "fcvtn v0.4h, v0.4s",
                "st1 {{v0.4h}}, [{destination}], #8"),
            // Rounding to odd makes the second rounding harmless.
            F64ToF16 => under_fpcr!(to, from, count by 4, mode;
                "ld1 {{v0.2d, v1.2d}}, [{source}], #32",
                "fcvtxn v0.2s, v0.2d",
                "fcvtxn2 v0.4s, v1.2d",
                "fcvtn v0.4h, v0.4s",
                "st1 {{v0.4h}}, [{destination}], #8"),
            F32ToBf16 => f32_to_bf16(to.cast(), from.cast(), count, mode),
            F64ToBf16 | F16ToBf16 => through_floats(to.cast(), from, count, mode),
            Bf16ToF16 => under_fpcr!(to, from, count by 4, mode;
                "ld1 {{v0.4h}}, [{source}], #8",
                "shll v0.4s, v0.4h, #16",
                "fcvtn v0.4h, v0.4s",
                "st1 {{v0.4h}}, [{destination}], #8"),
            F16ToF32 if count >= 16 => under_fpcr!(to, from, count by 16, mode;
                "ld1 {{v2.8h, v3.8h}}, [{source}], #32",
                "fcvtl v0.4s, v2.4h",
                "fcvtl2 v1.4s, v2.8h",
                "fcvtl v2.4s, v3.4h",
                "fcvtl2 v3.4s, v3.8h",
                "st1 {{v0.4s-v3.4s}}, [{destination}], #64"),
            F16ToF32 => f16_to_f32(to.cast(), from.cast(), count),
            F16ToF64 => under_fpcr!(to, from, count by 4, mode;
                "ld1 {{v0.4h}}, [{source}], #8",
                "fcvtl v1.4s, v0.4h",
                "fcvtl v0.2d, v1.2s",
                "fcvtl2 v1.2d, v1.4s",
                "st1 {{v0.2d, v1.2d}}, [{destination}], #32"),
            Bf16ToF32 => in_steps(4, to, from, count, mode, |to, from| {
                let floats = Vector(vshll_n_u16::<16>(vld1_u16(from.cast())));
                vst1q_u32(to.cast(), (floats | floats.is_nan_f32() & F32.quiet_bit()).0);
            }),
            Bf16ToF64 => under_fpcr!(to, from, count by 4, mode;
                "ld1 {{v0.4h}}, [{source}], #8",
                "shll v1.4s, v0.4h, #16",
                "fcvtl v0.2d, v1.2s",
                "fcvtl2 v1.2d, v1.4s",
                "st1 {{v0.2d, v1.2d}}, [{destination}], #32"),
        }
    }
}

/// `count` is at least four.
#[inline(always)]
unsafe fn f16_to_f32(to: *mut f32, from: *const u16, count: usize) {
    // SAFETY: the caller vouches for the ranges, and the loop keeps within them.
    unsafe {
        under_fpcr!(to, from, count by 4, Rounding::NearestEven;
            "ld1 {{v0.4h}}, [{source}], #8",
            "fcvtl v0.4s, v0.4h",
            "st1 {{v0.4s}}, [{destination}], #16")
    }
}

#[inline(always)]
unsafe fn f32_to_bf16(to: *mut Bf16, from: *const f32, count: usize, mode: Rounding) {
    // SAFETY: the caller vouches for the ranges, and `in_steps` keeps within them.
    unsafe {
        in_steps(4, to, from, count, mode, |to, from| {
            let rounded = Vector(vld1q_u32(from.cast())).f32_to_bf16(mode);
            vst1_u16(to.cast(), vmovn_u32(rounded.0));
        });
    }
}

/// Takes doubles or halves to bfloat16 through a buffer of floats. A half is exact there, and a
/// double is rounded to odd. `count` is at least four.
#[inline(always)]
unsafe fn through_floats<From: Element>(
    to: *mut Bf16,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    const BUFFER: usize = 64;
    let mut buffer = MaybeUninit::<[f32; BUFFER]>::uninit();
    let floats = buffer.as_mut_ptr().cast::<f32>();
    let mut next = 0;
    while next < count {
        let start = next.min(count - 4);
        let length = (count - start).min(BUFFER);
        // SAFETY: this range is within both arrays and fits the buffer. The assembly writes those floats
        // before they are read.
        unsafe {
            let part = from.add(start);
            if size_of::<From>() == 2 {
                f16_to_f32(floats, part.cast(), length);
            } else {
                under_fpcr!(floats, part, length by 4, Rounding::NearestEven;
                    "ld1 {{v0.2d, v1.2d}}, [{source}], #32",
                    "fcvtxn v0.2s, v0.2d",
                    "fcvtxn2 v0.4s, v1.2d",
                    "st1 {{v0.4s}}, [{destination}], #16");
            }
            f32_to_bf16(to.add(start), floats, length, mode);
        }
        next = start + length;
    }
}
