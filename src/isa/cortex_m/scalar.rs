//! Cortex-M with an FPU. While FPSCR is zero, the FPU gives the results and the NaNs that halfrt promises.
//! Restoring FPSCR afterwards discards the flags that it raised. `by_float` says why rounding twice is
//! harmless.
#![allow(unsafe_code)]

tunes! {
    self::{f16_to_f32, f32_to_f16, round_to_f16, f16_add, f16_sub, f16_mul, f16_div, f16_sqrt},
    self::{f16_fma, bf16_add, bf16_sub, bf16_mul, bf16_div, bf16_fma, bf16_sqrt, scaled_to_f16},
}

use crate::format::{BF16, F16, F32};
use crate::isa::portable::scalar as portable;
use crate::isa::shared::{odd_floats, operands::Bits16};
use crate::math::Scaled;
use crate::soft::{integer::Integer, nan::is_nan, vectorizable::narrow_number};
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

/// `__extendhfsf2`, `__gnu_h2f_ieee`, `__aeabi_h2f`
#[inline(always)]
pub fn f16_to_f32(a: Bits16) -> f32 {
    f32::from_bits(under_clear_fpscr!(a.bits(); "vcvtb.f32.f16 s0, s0"))
}

/// `__truncsfhf2`, `__gnu_f2h_ieee`, `__aeabi_f2h`
#[inline(always)]
pub fn f32_to_f16(a: f32) -> Bits16 {
    Bits16::from_bits(under_clear_fpscr!(a.to_bits(); "vcvtb.f16.f32 s0, s0") as u16)
}

/// `__floatsihf` and its relatives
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

/// The float with a bfloat16's value.
#[inline(always)]
fn widened(a: Bits16) -> u32 {
    u32::from(a.bits()) << 16
}

/// `None` for a NaN. Of a quiet one and a signalling one, the FPU would not choose the first.
#[inline(always)]
fn to_bfloat(float: u32) -> Option<Bits16> {
    (float << 1 <= F32.infinity() << 1).then(|| Bits16::from_bits(narrow_number(float, BF16)))
}

macro_rules! bfloat_arithmetic {
    ($($name:ident = $instruction:literal;)*) => {$(
        dispatch!($name(a: Bits16, b: Bits16) -> Bits16:
            |a, b| to_bfloat(under_clear_fpscr!(widened(a), widened(b); "vmov s1, {second}", $instruction)),
            first_nan);
    )*};
}

bfloat_arithmetic! {
    bf16_add = "vadd.f32 s0, s0, s1";
    bf16_sub = "vsub.f32 s0, s0, s1";
    bf16_mul = "vmul.f32 s0, s0, s1";
    bf16_div = "vdiv.f32 s0, s0, s1";
}

#[inline(always)]
fn first_nan(a: Bits16, b: Bits16) -> Bits16 {
    Bits16::from_bits(crate::soft::nan::of_operation(a.bits(), b.bits(), BF16))
}

#[inline(always)]
pub fn bf16_sqrt(a: Bits16) -> Bits16 {
    // A root is never a tie, and the low half of a NaN is zero, so adding half a place rounds both.
    let root = under_clear_fpscr!(widened(a); "vsqrt.f32 s0, s0");
    Bits16::from_bits(((root + 0x8000) >> 16) as u16)
}

/// The float `a` × `b` + `c`, rounded to odd, after the lines have converted s0, s1 and s2 to floats. So it
/// rounds to 16 bits as the exact value does. The last lines convert s0.
macro_rules! fused {
    ($a:expr, $b:expr, $c:expr; $($before:literal),*; $($after:literal),*) => {{
        const TOWARD_ZERO: u32 = 3 << 22;
        let mut value: u32 = $c;
        // SAFETY: every Cortex-M FPU has these instructions, and FPSCR is put back.
        unsafe {
            asm!(
                "vmrs {saved}, fpscr",
                "vmsr fpscr, {status}",
                "vmov s0, {value}",
                "vmov s1, s2, {a}, {b}",
                $($before,)*
                "vfma.f32 s0, s1, s2",
                "vmrs {status}, fpscr",
                "vmov {value}, s0",
                // The inexact flag becomes the sticky bit. As FPSCR, that bit alone rounds to nearest.
                "ubfx {status}, {status}, #4, #1",
                "orr {value}, {status}",
                $($after,)*
                "vmsr fpscr, {saved}",
                value = inout(reg) value,
                a = in(reg) $a,
                b = in(reg) $b,
                status = inout(reg) TOWARD_ZERO => _,
                saved = out(reg) _,
                out("s0") _,
                out("s1") _,
                out("s2") _,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        value
    }};
}

dispatch!(f16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: fused_halves, |a, b, c| portable::any_fma(a, b, c, F16));
dispatch!(bf16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16:
    |a, b, c| to_bfloat(fused!(widened(a), widened(b), widened(c); ;)), |a, b, c| portable::any_fma(a, b, c, BF16));

/// `None` for a NaN, since the FPU would choose the addend's.
#[inline(always)]
fn fused_halves(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
    let half = fused!(a.bits(), b.bits(), c.bits().into();
        "vcvtb.f32.f16 s0, s0", "vcvtb.f32.f16 s1, s1", "vcvtb.f32.f16 s2, s2";
        "vmsr fpscr, {status}", "vmov s0, {value}", "vcvtb.f16.f32 s0, s0", "vmov {value}, s0")
        as u16;
    (!is_nan(half, F16)).then_some(Bits16::from_bits(half))
}
