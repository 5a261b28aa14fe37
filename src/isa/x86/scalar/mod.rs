//! Hardware does the rounding, which gives the mode and the flags for free.

mod bfloat_arithmetic;
mod comparisons;
mod conversions;
mod f16c;
mod half_arithmetic;
mod integers;
#[cfg(math_forms)]
mod math;
mod scaled;
mod sse2;
mod tiny;

tunes! {
    conversions::{
        f16_to_f32, f16_to_f64, f16_to_f80, f16_to_f128, f16_to_bf16, bf16_to_f16, bf16_to_f32, bf16_to_f64,
        f32_to_f16, f64_to_f16, f80_to_f16, f128_to_f16,
        f32_to_bf16, f64_to_bf16, f80_to_bf16, f128_to_bf16,
    },
    integers::{f16_truncated, round_to_f16, round_to_bf16},
    comparisons::{f16_differs, f16_unordered},
    half_arithmetic::{f16_add, f16_sub, f16_mul, f16_div, f16_sqrt, f16_fma, f16_complex_mul, f16_complex_div},
    bfloat_arithmetic::{bf16_add, bf16_sub, bf16_mul, bf16_div, bf16_sqrt, bf16_fma},
    scaled::{scaled_to_f16, scaled_to_bf16},
    self::{code_path},
}

#[cfg(math_forms)]
pub use math::Cpu;

use super::lane;
use core::ffi::CStr;

/// A half or a bfloat16 in the low bits of an xmm register, with junk above it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bits16(f64);

impl Bits16 {
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Self {
        Self(f64::from_bits(bits.into()))
    }

    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0.to_bits() as u16
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn from_register(register: f64) -> Self {
        Self(register)
    }

    #[inline(always)]
    pub fn register(self) -> f64 {
        self.0
    }
}

/// The name of the path that serves binary16 on this CPU.
#[inline(always)]
pub fn code_path() -> &'static CStr {
    f16c::detect_once();
    if f16c::ready().is_some() { c"f16c" } else { c"sse2" }
}
