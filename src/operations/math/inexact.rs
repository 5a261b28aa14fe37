//! Ties the real functions of `crate::math` to the FP environment, by rounding their values once.

use super::Out;
use crate::format::Format;
use crate::isa::shared::odd_floats;
use crate::math::{self, Unary, tables};
use crate::operations::{
    Bits16, by_quadratics, f32_to_bf16, f32_to_f16, rounded, scaled_to_bf16, scaled_to_f16,
    signalling,
};
use crate::soft::{flags::Flags, nan::is_nan, real::Real};
use core::ffi::c_longlong;

/// `rest` must be `untabulated` for this function. Out of line, it leaves the quick path few registers to save.
#[inline(always)]
pub fn unary(function: &Unary, a: Bits16, rest: impl FnOnce(u16) -> Bits16) -> Bits16 {
    if let Some(result) = by_quadratics(function, a) {
        return result;
    }
    match function.tabulated(a.bits()) {
        Some(value) if function.format.is_bfloat() => scaled_to_bf16(value),
        Some(value) => scaled_to_f16(value),
        None => {
            core::hint::cold_path();
            rest(a.bits())
        }
    }
}

#[inline(always)]
pub fn untabulated(function: &Unary, bits: u16) -> Bits16 {
    result(function.format, function.untabulated(bits), [bits; 2])
}

#[inline(always)]
pub fn sincos(format: Format, a: Bits16, sine: Out<u16>, cosine: Out<u16>) {
    use tables::{cos, sin};
    let (sin, cos) = match format.is_bfloat() {
        true => (
            unary(&sin::BF16, a, |bits| untabulated(&sin::BF16, bits)),
            unary(&cos::BF16, a, |bits| untabulated(&cos::BF16, bits)),
        ),
        false => (
            unary(&sin::F16, a, |bits| untabulated(&sin::F16, bits)),
            unary(&cos::F16, a, |bits| untabulated(&cos::F16, bits)),
        ),
    };
    sine.write(sin.bits());
    cosine.write(cos.bits());
}

/// Defines functions of two 16-bit values.
macro_rules! binary {
    ($($name:ident)+) => {$(
        #[inline(always)]
        pub fn $name(format: Format, a: Bits16, b: Bits16) -> Bits16 {
            result(format, math::$name(a.bits(), b.bits(), format), [a.bits(), b.bits()])
        }
    )+};
}

/// Defines functions of a 16-bit value and an integer.
macro_rules! with_integer {
    ($($name:ident)+) => {$(
        #[inline(always)]
        pub fn $name(format: Format, a: Bits16, n: c_longlong) -> Bits16 {
            result(format, math::$name(a.bits(), n, format), [a.bits(); 2])
        }
    )+};
}

binary!(pow hypot atan2 atan2pi);
with_integer!(pown compoundn);

#[inline(always)]
pub fn rootn(format: Format, a: Bits16, n: c_longlong) -> Bits16 {
    // There is no zeroth root, even of a quiet NaN.
    if n == 0 {
        signalling(|context| context.raise(Flags::INVALID));
    }
    result(format, math::rootn(a.bits(), n, format), [a.bits(); 2])
}

#[inline(always)]
pub fn powr(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    let (x, y) = (a.bits(), b.bits());
    // A negative base is invalid even if the exponent is a quiet NaN.
    if u32::from(x) > format.sign() && !is_nan(x, format) {
        signalling(|context| context.raise(Flags::INVALID));
    }
    result(format, math::powr(x, y, format), [x, y])
}

/// Rounds the value that a function gives for these arguments.
#[inline(always)]
pub(super) fn result(format: Format, value: Real, [a, b]: [u16; 2]) -> Bits16 {
    let is_from_finite = format.magnitude(a).max(format.magnitude(b)) < format.infinity();
    match odd_floats::of_real(value).filter(|_| cfg!(float_paths) && is_from_finite) {
        Some(float) if format.is_bfloat() => f32_to_bf16(float),
        Some(float) => f32_to_f16(float),
        None if format.is_bfloat() => in_integers::bf16(value, a, b),
        None => in_integers::f16(value, a, b),
    }
}

/// All the functions share these.
mod in_integers {
    use super::*;
    use crate::format::{BF16, F16};

    #[inline(never)]
    pub fn f16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], F16))
    }

    #[inline(never)]
    pub fn bf16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], BF16))
    }
}
