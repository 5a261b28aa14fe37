//! The NEON path. The conversion instructions obey FPCR, so it is set for the length of a call.
//! They are in `asm!`, which the compiler keeps between the two writes.

use super::element::{Element, Kind};
use super::portable::in_fours;
use crate::Rounding;
use core::arch::{aarch64::*, asm};

macro_rules! instructions {
    ($result:ty: $($line:literal),+; $($input:expr),+) => {{
        let result: $result;
        asm!($($line),+, out(vreg) result, $(in(vreg) $input,)+ options(nomem, nostack));
        result
    }};
}

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // With every other bit clear: no flushing, no default NaN, no traps, and IEEE halves.
    let wanted: u64 = match mode {
        Rounding::NearestEven => 0,
        Rounding::Up => 1 << 22,
        Rounding::Down => 2 << 22,
        Rounding::TowardZero => 3 << 22,
    };
    // SAFETY: the caller vouches for the ranges. FPCR is put back, and no Rust float is computed.
    unsafe {
        let saved: u64;
        asm!("mrs {}, fpcr", out(reg) saved, options(nomem, nostack, preserves_flags));
        let set = |fpcr: u64| {
            if saved != wanted {
                asm!("msr fpcr, {}", in(reg) fpcr, options(nomem, nostack, preserves_flags));
            }
        };
        set(wanted);
        in_fours(
            to,
            from,
            count,
            mode,
            #[inline(always)]
            |to, from| store(to, load(from), mode),
        );
        set(saved);
    }
}

/// Four elements as floats. A double is rounded to odd, which makes a second rounding harmless.
#[inline(always)]
unsafe fn load<From: Element>(from: *const From) -> uint32x4_t {
    // SAFETY: the caller has four elements there.
    unsafe {
        match From::KIND {
            Kind::F16 => {
                instructions!(uint32x4_t: "fcvtl {0:v}.4s, {1:v}.4h"; vld1_u16(from.cast()))
            }
            Kind::Bf16 => quieted(vshll_n_u16::<16>(vld1_u16(from.cast()))),
            Kind::F32 => vld1q_u32(from.cast()),
            Kind::F64 => instructions!(uint32x4_t:
                "fcvtxn {0:v}.2s, {1:v}.2d", "fcvtxn2 {0:v}.4s, {2:v}.2d";
                vld1q_u64(from.cast()), vld1q_u64(from.add(2).cast())
            ),
        }
    }
}

#[inline(always)]
unsafe fn store<To: Element>(to: *mut To, floats: uint32x4_t, mode: Rounding) {
    // SAFETY: the caller has four elements there.
    unsafe {
        match To::KIND {
            Kind::F16 => {
                vst1_u16(to.cast(), instructions!(uint16x4_t: "fcvtn {0:v}.4h, {1:v}.4s"; floats))
            }
            Kind::Bf16 => vst1_u16(to.cast(), to_bf16(floats, mode)),
            Kind::F32 => vst1q_u32(to.cast(), floats),
            Kind::F64 => {
                vst1q_u64(to.cast(), instructions!(uint64x2_t: "fcvtl {0:v}.2d, {1:v}.2s"; floats));
                vst1q_u64(
                    to.add(2).cast(),
                    instructions!(uint64x2_t: "fcvtl2 {0:v}.2d, {1:v}.4s"; floats),
                );
            }
        }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn are_nan(floats: uint32x4_t) -> uint32x4_t {
    vcgtq_u32(vshlq_n_u32::<1>(floats), vdupq_n_u32(f32::INFINITY.to_bits() << 1))
}

#[inline]
#[target_feature(enable = "neon")]
fn quieted(floats: uint32x4_t) -> uint32x4_t {
    vorrq_u32(floats, vandq_u32(are_nan(floats), vdupq_n_u32(crate::format::F32.quiet_bit())))
}

#[inline]
#[target_feature(enable = "neon")]
fn to_bf16(floats: uint32x4_t, mode: Rounding) -> uint16x4_t {
    let (negative, dropped) = (vcltzq_s32(vreinterpretq_s32_u32(floats)), vdupq_n_u32(0xffff));
    let increment = match mode {
        Rounding::NearestEven => vsraq_n_u32::<31>(vdupq_n_u32(0x7fff), vshlq_n_u32::<15>(floats)),
        Rounding::TowardZero => vdupq_n_u32(0),
        Rounding::Up => vbicq_u32(dropped, negative),
        Rounding::Down => vandq_u32(dropped, negative),
    };
    vaddhn_u32(quieted(floats), vbicq_u32(increment, are_nan(floats)))
}
