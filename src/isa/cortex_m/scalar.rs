//! Cortex-M with an FPU. While FPSCR is zero, the FPU gives the results and the NaNs that halfrt promises.
//! Restoring FPSCR afterwards discards the flags that it raised. `by_float` says why rounding twice is
//! harmless.
#![allow(unsafe_code)]

tunes! {
    self::{f16_to_f32, f32_to_f16, round_to_f16, f16_add, f16_sub, f16_mul, f16_div, f16_sqrt},
    self::{scaled_to_f16},
}

use crate::isa::shared::{odd_floats, operands::Bits16};
use crate::{format::F32, math::Scaled, soft::integer::Integer};
use core::arch::asm;

/// Runs the lines on s0 and, if it is given, s1. The result is s0. They travel as integers, since
/// `asm!` has no FP operands where the FPU lacks doubles.
macro_rules! under_clear_fpscr {
    ($first:expr $(, $second:expr)?; $($line:literal),+) => {{
        let mut value = u32::from($first);
        // SAFETY: every Cortex-M FPU has these instructions, and FPSCR is put back.
        unsafe {
            asm!(
                "vmrs {saved}, fpscr",
                "vmsr fpscr, {zero}",
                "vmov s0, {value}",
                $($line,)+
                "vmov {value}, s0",
                "vmsr fpscr, {saved}",
                value = inout(reg) value,
                $(second = in(reg) $second,)?
                saved = out(reg) _,
                zero = in(reg) 0,
                out("s0") _,
                out("s1") _,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        value
    }};
}

#[inline(always)]
pub fn f16_to_f32(a: Bits16) -> f32 {
    f32::from_bits(under_clear_fpscr!(a.bits(); "vcvtb.f32.f16 s0, s0"))
}

#[inline(always)]
pub fn f32_to_f16(a: f32) -> Bits16 {
    Bits16::from_bits(under_clear_fpscr!(a.to_bits(); "vcvtb.f16.f32 s0, s0") as u16)
}

#[inline(always)]
pub fn round_to_f16(a: Integer) -> Bits16 {
    let half = under_clear_fpscr!(odd_floats::clamped(a) as u32;
        "vcvt.f32.s32 s0, s0", "vcvtb.f16.f32 s0, s0");
    Bits16::from_bits(half as u16)
}

#[inline(always)]
pub fn scaled_to_f16(a: Scaled) -> Bits16 {
    let power_of_two = (a.exponent + F32.bias() as i32) << F32.fraction_bits;
    // Rounding to nearest treats both signs alike, so the sign can be flipped afterwards.
    let half = under_clear_fpscr!(a.integer as u32, power_of_two;
        "vmov s1, {second}",
        "vcvt.f32.s32 s0, s0",
        "vmul.f32 s0, s0, s1",
        "vcvtb.f16.f32 s0, s0");
    Bits16::from_bits(half as u16 ^ a.flip)
}

#[inline(always)]
pub fn f16_sqrt(a: Bits16) -> Bits16 {
    let root = under_clear_fpscr!(a.bits();
        "vcvtb.f32.f16 s0, s0", "vsqrt.f32 s0, s0", "vcvtb.f16.f32 s0, s0");
    Bits16::from_bits(root as u16)
}

macro_rules! arithmetic {
    ($($name:ident = $instruction:literal;)*) => {$(
        #[inline(always)]
        pub fn $name(a: Bits16, b: Bits16) -> Bits16 {
            let result = under_clear_fpscr!(a.bits(), b.bits();
                "vmov s1, {second}",
                "vcvtb.f32.f16 s0, s0",
                "vcvtb.f32.f16 s1, s1",
                $instruction,
                "vcvtb.f16.f32 s0, s0");
            Bits16::from_bits(result as u16)
        }
    )*};
}

arithmetic! {
    f16_add = "vadd.f32 s0, s0, s1";
    f16_sub = "vsub.f32 s0, s0, s1";
    f16_mul = "vmul.f32 s0, s0, s1";
    f16_div = "vdiv.f32 s0, s0, s1";
}
