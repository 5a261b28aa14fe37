//! Ties the real functions of `crate::math` to the FP environment, by rounding their values once.

use super::Out;
use crate::format::Format;
use crate::isa::shared::odd_floats;
use crate::isa::shared::shortcuts::Shortcuts;
use crate::math::{self, Scaled, Unary, quick_power, tables};
use crate::operations::{
    Bits16, Cpu, bf16_add, f16_add, f32_to_bf16, f32_to_f16, rounded, scaled_to_bf16,
    scaled_to_f16, signalling,
};
use crate::soft::{flags::Flags, nan::is_nan, real::Real};
use core::ffi::c_longlong;

/// `rest` must be `untabulated` for this function. Out of line, it leaves the quick path few registers to save.
#[inline(always)]
pub fn unary(function: &Unary, a: Bits16, rest: impl FnOnce(u16) -> Bits16) -> Bits16 {
    if let Some(result) = Cpu::unary(function, a) {
        return result;
    }
    match function.tabulated(a.bits()) {
        Some(value) => scaled(function.format, value),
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
    let [sin, cos] = Cpu::sincos(format, a).unwrap_or_else(|| match format.is_bfloat() {
        true => [
            unary(&sin::BF16, a, |bits| untabulated(&sin::BF16, bits)),
            unary(&cos::BF16, a, |bits| untabulated(&cos::BF16, bits)),
        ],
        false => [
            unary(&sin::F16, a, |bits| untabulated(&sin::F16, bits)),
            unary(&cos::F16, a, |bits| untabulated(&cos::F16, bits)),
        ],
    });
    sine.write(sin.bits());
    cosine.write(cos.bits());
}

#[inline(always)]
fn scaled(format: Format, value: Scaled) -> Bits16 {
    if format.is_bfloat() { scaled_to_bf16(value) } else { scaled_to_f16(value) }
}

/// Rounds a power that has a `quick` estimate, or else computes it in `full`.
#[inline(always)]
fn power(format: Format, quick: Option<Scaled>, full: impl FnOnce() -> Bits16) -> Bits16 {
    match quick {
        Some(value) => scaled(format, value),
        None => full(),
    }
}

#[inline(always)]
pub fn hypot(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    let (x, y) = (a.bits(), b.bits());
    Cpu::hypot(format, a, b).unwrap_or_else(|| result(format, math::hypot(x, y, format), [x, y]))
}

#[inline(always)]
pub fn atan2(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    result(format, math::atan2(a.bits(), b.bits(), format), [a.bits(), b.bits()])
}

#[inline(always)]
pub fn atan2pi(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    result(format, math::atan2pi(a.bits(), b.bits(), format), [a.bits(), b.bits()])
}

#[inline(always)]
pub fn pow(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    let (x, y) = (a.bits(), b.bits());
    power(format, quick_power::pow(x, y, format), || {
        result(format, math::pow(x, y, format), [x, y])
    })
}

#[inline(always)]
pub fn powr(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    let (x, y) = (a.bits(), b.bits());
    power(format, quick_power::powr(x, y, format), || {
        // A negative base is invalid even if the exponent is a quiet NaN.
        if u32::from(x) > format.sign() && !is_nan(x, format) {
            signalling(|context| context.raise(Flags::INVALID));
        }
        result(format, math::powr(x, y, format), [x, y])
    })
}

#[inline(always)]
pub fn pown(format: Format, a: Bits16, n: c_longlong) -> Bits16 {
    let x = a.bits();
    if quick_power::is_first_power(x, n, format) {
        return a;
    }
    power(format, quick_power::pown(x, n, format), || {
        result(format, math::pown(x, n, format), [x; 2])
    })
}

#[inline(always)]
pub fn rootn(format: Format, a: Bits16, n: c_longlong) -> Bits16 {
    let x = a.bits();
    if quick_power::is_first_power(x, n, format) {
        return a;
    }
    power(format, quick_power::rootn(x, n, format), || {
        // There is no zeroth root, even of a quiet NaN.
        if n == 0 {
            signalling(|context| context.raise(Flags::INVALID));
        }
        result(format, math::rootn(x, n, format), [x; 2])
    })
}

#[inline(always)]
pub fn compoundn(format: Format, a: Bits16, n: c_longlong) -> Bits16 {
    let x = a.bits();
    let one = format.one() as u16;
    if quick_power::is_first_power(x, n, format) && x < one | format.sign() as u16 {
        let add = if format.is_bfloat() { bf16_add } else { f16_add };
        return add(a, Bits16::from_bits(one));
    }
    power(format, quick_power::compoundn(x, n, format), || {
        result(format, math::compoundn(x, n, format), [x; 2])
    })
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
