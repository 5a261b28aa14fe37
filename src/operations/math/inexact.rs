//! Ties the real functions of `crate::math` to the FP environment, by rounding their values once.

use super::Out;
use crate::format::Format;
use crate::math::{self, Unary, tables};
use crate::operations::{Bits16, real_to_bf16, real_to_f16, rounded, scaled_to_bf16, scaled_to_f16};
use crate::soft::real::Real;
use core::ffi::c_longlong;

#[inline(always)]
pub fn unary(function: &Unary, a: Bits16) -> Bits16 {
    match function.tabulated(a.bits()) {
        Some(value) if function.format.is_bfloat() => scaled_to_bf16(value),
        Some(value) => scaled_to_f16(value),
        None => {
            core::hint::cold_path();
            result(function.format, function.untabulated(a.bits()), [a.bits(); 2])
        }
    }
}

#[inline(always)]
pub fn sincos(format: Format, a: Bits16, sine: Out<u16>, cosine: Out<u16>) {
    let (sin, cos) = match format.is_bfloat() {
        true => (&tables::sin::BF16, &tables::cos::BF16),
        false => (&tables::sin::F16, &tables::cos::F16),
    };
    sine.write(unary(sin, a).bits());
    cosine.write(unary(cos, a).bits());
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

binary!(pow powr hypot atan2 atan2pi);
with_integer!(pown rootn compoundn);

/// Rounds the value that a function gives for these arguments.
#[inline(always)]
fn result(format: Format, value: Real, [a, b]: [u16; 2]) -> Bits16 {
    let is_from_finite = format.magnitude(a).max(format.magnitude(b)) < format.infinity();
    match (format.is_bfloat(), is_from_finite && value.is_finite()) {
        (false, true) => real_to_f16(value),
        (true, true) => real_to_bf16(value),
        (false, false) => special::of_f16(value, a, b),
        (true, false) => special::of_bf16(value, a, b),
    }
}

/// All the functions share these.
mod special {
    use super::*;
    use crate::format::{BF16, F16};

    #[cold]
    #[inline(never)]
    pub fn of_f16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], F16))
    }

    #[cold]
    #[inline(never)]
    pub fn of_bf16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], BF16))
    }
}
