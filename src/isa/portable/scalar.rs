//! The portable kernels, tied to the FP environment. A tuned path falls back on these.
//!
//! Each function is named after its operation, and its comment lists the C names that reach it.

use crate::Flags;
use crate::format::{BF16, F16, F32, F64_HIGH, F128_HIGH, Format};
use crate::isa::environment;
use crate::isa::shared::environment::{rounding, signalling};
use crate::isa::shared::odd_floats;
use crate::isa::shared::operands::{Bits16, Complex};
use crate::math::Scaled;
use crate::soft::integer::{Integer, Truncated};
use crate::soft::{self, context::Context, high_word};
use core::ffi::CStr;

#[inline(always)]
pub fn raising<Bits>((bits, flags): (Bits, Flags)) -> Bits {
    environment::raise(flags);
    bits
}

#[inline(always)]
pub fn rounded(compute: impl FnOnce(&mut Context) -> u16) -> Bits16 {
    Bits16::from_bits(rounding(compute))
}

#[inline(always)]
fn rounded_parts(compute: impl FnOnce(&mut Context) -> [u16; 2]) -> Complex {
    let [x, y] = rounding(compute);
    Complex(Bits16::from_bits(x), Bits16::from_bits(y))
}

#[inline(always)]
fn parts(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> [u16; 4] {
    [a.bits(), b.bits(), c.bits(), d.bits()]
}

/// `halfrt_code_path`
#[inline(always)]
pub fn code_path() -> &'static CStr {
    c"portable"
}

/// `__extendhfsf2`, `__gnu_h2f_ieee`, `__aeabi_h2f`
#[inline(always)]
pub fn f16_to_f32(a: Bits16) -> f32 {
    f32::from_bits(raising(soft::f16_to_f32(a.bits())))
}

/// `__extendhfdf2`
#[inline(always)]
pub fn f16_to_f64(a: Bits16) -> f64 {
    f64::from_bits(raising(soft::f16_to_f64(a.bits())))
}

/// `__extendhfxf2`
#[inline(always)]
pub fn f16_to_f80(a: Bits16) -> u128 {
    raising(soft::f16_to_f80(a.bits()))
}

/// `__extendhftf2`, `__extendhfkf2`
#[inline(always)]
pub fn f16_to_f128(a: Bits16) -> u128 {
    raising(soft::f16_to_f128(a.bits()))
}

/// `__gnu_h2f_alternative`, `__aeabi_h2f_alt`
#[cfg(target_arch = "arm")]
#[inline(always)]
pub fn f16alt_to_f32(a: Bits16) -> f32 {
    f32::from_bits(raising(soft::f16alt_to_f32(a.bits())))
}

/// `__extendbfsf2`
#[inline(always)]
pub fn bf16_to_f32(a: Bits16) -> f32 {
    f32::from_bits(raising(soft::bf16_to_f32(a.bits())))
}

/// `halfrt_load_bfloat`
#[inline(always)]
pub fn bf16_to_f64(a: Bits16) -> f64 {
    f64::from_bits(raising(soft::bf16_to_f64(a.bits())))
}

/// `__truncsfhf2`, `__gnu_f2h_ieee`, `__aeabi_f2h`
#[inline(always)]
pub fn f32_to_f16(a: f32) -> Bits16 {
    rounded(|context| context.narrow(a.to_bits(), F32, F16))
}

/// `__truncdfhf2`, `__gnu_d2h_ieee`, `__aeabi_d2h`
#[inline(always)]
pub fn f64_to_f16(a: f64) -> Bits16 {
    rounded(|context| context.narrow(high_word::of_f64(a.to_bits()), F64_HIGH, F16))
}

/// `__truncxfhf2`
#[inline(always)]
pub fn f80_to_f16(a: u128) -> Bits16 {
    rounded(|context| context.narrow_f80(a, F16))
}

/// `__trunctfhf2`, `__trunckfhf2`
#[inline(always)]
pub fn f128_to_f16(a: u128) -> Bits16 {
    rounded(|context| context.narrow(high_word::of_f128(a), F128_HIGH, F16))
}

/// `__gnu_f2h_alternative`, `__aeabi_f2h_alt`
#[cfg(target_arch = "arm")]
#[inline(always)]
pub fn f32_to_f16alt(a: f32) -> Bits16 {
    rounded(|context| context.narrow(a.to_bits(), F32, crate::format::F16_ALT))
}

/// `__gnu_d2h_alternative`, `__aeabi_d2h_alt`
#[cfg(target_arch = "arm")]
#[inline(always)]
pub fn f64_to_f16alt(a: f64) -> Bits16 {
    rounded(|context| {
        context.narrow(high_word::of_f64(a.to_bits()), F64_HIGH, crate::format::F16_ALT)
    })
}

/// `__truncsfbf2`
#[inline(always)]
pub fn f32_to_bf16(a: f32) -> Bits16 {
    rounded(|context| context.narrow(a.to_bits(), F32, BF16))
}

/// `__truncdfbf2`
#[inline(always)]
pub fn f64_to_bf16(a: f64) -> Bits16 {
    rounded(|context| context.narrow(high_word::of_f64(a.to_bits()), F64_HIGH, BF16))
}

/// `__truncxfbf2`
#[inline(always)]
pub fn f80_to_bf16(a: u128) -> Bits16 {
    rounded(|context| context.narrow_f80(a, BF16))
}

/// `__trunctfbf2`
#[inline(always)]
pub fn f128_to_bf16(a: u128) -> Bits16 {
    rounded(|context| context.narrow(high_word::of_f128(a), F128_HIGH, BF16))
}

/// `__trunchfbf2`
#[inline(always)]
pub fn f16_to_bf16(a: Bits16) -> Bits16 {
    rounded(|context| context.f16_to_bf16(a.bits()))
}

/// `__truncbfhf2`
#[inline(always)]
pub fn bf16_to_f16(a: Bits16) -> Bits16 {
    rounded(|context| context.bf16_to_f16(a.bits()))
}

#[inline(always)]
pub fn f16_truncated(a: Bits16, is_signed: bool) -> Truncated {
    signalling(|context| context.truncate(a.bits(), is_signed))
}

#[inline(always)]
pub fn round_to_f16(a: Integer) -> Bits16 {
    rounded(|context| context.round_integer(a, F16))
}

#[inline(always)]
pub fn round_to_bf16(a: Integer) -> Bits16 {
    rounded(|context| context.round_integer(a, BF16))
}

/// `__eqhf2`, `__nehf2`
#[inline(always)]
pub fn f16_differs(a: Bits16, b: Bits16) -> isize {
    signalling(|context| context.differs(a.bits(), b.bits())).into()
}

/// `__unordhf2`
#[inline(always)]
pub fn f16_unordered(a: Bits16, b: Bits16) -> isize {
    signalling(|context| context.unordered(a.bits(), b.bits(), F16)).into()
}

/// `__addhf3`
#[inline(always)]
pub fn f16_add(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.add(a.bits(), b.bits(), F16))
}

/// `__subhf3`
#[inline(always)]
pub fn f16_sub(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.sub(a.bits(), b.bits(), F16))
}

/// `__mulhf3`
#[inline(always)]
pub fn f16_mul(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.mul(a.bits(), b.bits(), F16))
}

// `__divhf3`, `halfrt_f16_div`
dispatch!(f16_div(a: Bits16, b: Bits16) -> Bits16: |a, b| normal_div(a, b, F16), |a, b| any_div(a, b, F16));
// `halfrt_bf16_div`
dispatch!(bf16_div(a: Bits16, b: Bits16) -> Bits16: |a, b| normal_div(a, b, BF16), |a, b| any_div(a, b, BF16));
// `halfrt_f16_fma`
dispatch!(f16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16:
    |a, b, c| normal_fma(a, b, c, F16), |a, b, c| any_fma(a, b, c, F16));
// `halfrt_bf16_fma`
dispatch!(bf16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16:
    |a, b, c| normal_fma(a, b, c, BF16), |a, b, c| any_fma(a, b, c, BF16));

#[inline(always)]
fn normal_div(a: Bits16, b: Bits16, format: Format) -> Option<Bits16> {
    rounding(
        #[inline(always)]
        |context| context.normal_div(a.bits(), b.bits(), format),
    )
    .map(Bits16::from_bits)
}

#[inline(always)]
pub fn any_div(a: Bits16, b: Bits16, format: Format) -> Bits16 {
    rounded(
        #[inline(always)]
        |context| context.any_div(a.bits(), b.bits(), format),
    )
}

#[inline(always)]
fn normal_fma(a: Bits16, b: Bits16, c: Bits16, format: Format) -> Option<Bits16> {
    rounding(
        #[inline(always)]
        |context| context.normal_fma(a.bits(), b.bits(), c.bits(), format),
    )
    .map(Bits16::from_bits)
}

#[inline(always)]
pub fn any_fma(a: Bits16, b: Bits16, c: Bits16, format: Format) -> Bits16 {
    rounded(
        #[inline(always)]
        |context| context.any_fma(a.bits(), b.bits(), c.bits(), format),
    )
}

/// `halfrt_bf16_add`
#[inline(always)]
pub fn bf16_add(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.add(a.bits(), b.bits(), BF16))
}

/// `halfrt_bf16_sub`
#[inline(always)]
pub fn bf16_sub(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.sub(a.bits(), b.bits(), BF16))
}

/// `halfrt_bf16_mul`
#[inline(always)]
pub fn bf16_mul(a: Bits16, b: Bits16) -> Bits16 {
    rounded(|context| context.mul(a.bits(), b.bits(), BF16))
}

/// `halfrt_f16_sqrt`
#[inline(always)]
pub fn f16_sqrt(a: Bits16) -> Bits16 {
    rounded(|context| context.sqrt(a.bits(), F16))
}

/// `halfrt_bf16_sqrt`
#[inline(always)]
pub fn bf16_sqrt(a: Bits16) -> Bits16 {
    rounded(|context| context.sqrt(a.bits(), BF16))
}

/// `__mulhc3`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn f16_complex_mul(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex {
    rounded_parts(|context| soft::complex::mul(context, parts(a, b, c, d), F16))
}

/// `__divhc3`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn f16_complex_div(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex {
    rounded_parts(|context| soft::complex::div(context, parts(a, b, c, d), F16))
}

/// `__mulbc3`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn bf16_complex_mul(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex {
    rounded_parts(|context| soft::complex::mul(context, parts(a, b, c, d), BF16))
}

/// `__divbc3`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn bf16_complex_div(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex {
    rounded_parts(|context| soft::complex::div(context, parts(a, b, c, d), BF16))
}

/// It has no shortcut to any math function.
#[cfg(math_forms)]
#[allow(dead_code, reason = "an instruction set may have its own")]
pub struct Cpu;

#[cfg(math_forms)]
impl crate::isa::shared::shortcuts::Shortcuts for Cpu {}

/// The last step of a math function whose value came from its table.
#[inline(always)]
pub fn scaled_to_f16(value: Scaled) -> Bits16 {
    let value = value.real();
    match odd_floats::of_real(value).filter(|_| cfg!(float_paths)) {
        Some(float) => crate::isa::scalar::f32_to_f16(float),
        None => rounded(|context| context.pack(value, F16)),
    }
}

/// The same for a bfloat16.
#[inline(always)]
pub fn scaled_to_bf16(value: Scaled) -> Bits16 {
    rounded(|context| context.pack(value.real(), BF16))
}
