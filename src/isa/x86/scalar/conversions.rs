//! Conversions between floating-point formats.
#![forbid(unsafe_code)]

use super::{Bits16, f16c, sse2};
use crate::format::{F32, F128_HIGH};
use crate::isa::portable::scalar as portable;
use crate::isa::shared::odd_floats::{of_f80, of_f128};
use crate::soft::high_word;
use core::hint::select_unpredictable;

/// F16C, else SSE2, else the portable kernel.
macro_rules! three_paths {
    ($name:ident($from:ty) -> $to:ty) => {
        pub use $name::best as $name;

        mod $name {
            use super::*;

            #[inline(always)]
            pub fn best(value: $from) -> $to {
                if cfg!(f16c_dispatch) { with_f16c(value) } else { with_sse2(value) }
            }

            dispatch!(with_f16c(value: $from) -> $to: f16c::$name, |value| {
                f16c::detect_once();
                with_sse2(value)
            });
            dispatch!(with_sse2(value: $from) -> $to: sse2::$name, portable::$name);
        }
    };
}

// `__extendhfsf2`, `__gnu_h2f_ieee`, `__aeabi_h2f`
three_paths!(f16_to_f32(Bits16) -> f32);
// `__extendhfdf2`
three_paths!(f16_to_f64(Bits16) -> f64);
// `__truncsfhf2`, `__gnu_f2h_ieee`, `__aeabi_f2h`
three_paths!(f32_to_f16(f32) -> Bits16);
// `__truncdfhf2`, `__gnu_d2h_ieee`, `__aeabi_d2h`
three_paths!(f64_to_f16(f64) -> Bits16);
// `__extendbfsf2`
dispatch!(bf16_to_f32(value: Bits16) -> f32: sse2::bf16_to_f32, portable::bf16_to_f32);
dispatch!(bf16_to_f64(value: Bits16) -> f64: sse2::bf16_to_f64, portable::bf16_to_f64);
// `__truncsfbf2`
dispatch!(f32_to_bf16(value: f32) -> Bits16: sse2::f32_to_bf16, portable::f32_to_bf16);
// `__truncdfbf2`
dispatch!(f64_to_bf16(value: f64) -> Bits16: sse2::f64_to_bf16, portable::f64_to_bf16);
// `__truncxfhf2`
dispatch!(f80_to_f16(value: u128) -> Bits16: |x| of_f80(x).map(f32_to_f16), portable::f80_to_f16);
// `__truncxfbf2`
dispatch!(f80_to_bf16(value: u128) -> Bits16: |x| of_f80(x).map(f32_to_bf16), portable::f80_to_bf16);
// `__trunctfhf2`, `__trunckfhf2`
dispatch!(f128_to_f16(value: u128) -> Bits16: |x| of_f128(x).map(f32_to_f16), portable::f128_to_f16);
// `__trunctfbf2`
dispatch!(f128_to_bf16(value: u128) -> Bits16: |x| of_f128(x).map(f32_to_bf16), portable::f128_to_bf16);

/// `__truncbfhf2`
#[inline(always)]
pub fn bf16_to_f16(value: Bits16) -> Bits16 {
    f32_to_f16(value.to_float(16, 0))
}

// As a float, a half is exact, quiet and never subnormal. Further widening raises nothing.

/// `__trunchfbf2`
#[inline(always)]
pub fn f16_to_bf16(half: Bits16) -> Bits16 {
    f32_to_bf16(f16_to_f32(half))
}

/// `__extendhfxf2`
#[inline(always)]
pub fn f16_to_f80(half: Bits16) -> u128 {
    high_word::to_f80(f32_as_f128_high_word(f16_to_f32(half)))
}

/// `__extendhftf2`, `__extendhfkf2`
#[inline(always)]
pub fn f16_to_f128(half: Bits16) -> u128 {
    u128::from(f32_as_f128_high_word(f16_to_f32(half))) << 96
}

/// Widens a float that is not subnormal and has at most 16 fraction bits.
#[inline(always)]
fn f32_as_f128_high_word(value: f32) -> u32 {
    const REBIAS: u32 = (F128_HIGH.bias() - F32.bias()) << F128_HIGH.fraction_bits;
    let magnitude = value.to_bits() & !F32.sign();
    // An infinity or a NaN needs the wider format's all-ones exponent, which is reached by rebiasing twice.
    let rebias = if magnitude >= F32.infinity() { 2 * REBIAS } else { REBIAS };
    let rebias = select_unpredictable(magnitude == 0, 0, rebias);
    value.to_bits() & F32.sign() | ((magnitude >> 7) + rebias)
}
