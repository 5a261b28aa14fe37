//! The functions of complex halves.

use super::{hypot, inexact::result};
use crate::format::{F16, Format};
use crate::math::complex::{Number, Parts};
use crate::operations::{Bits16, Complex, signalling};
use crate::soft::{encoding::copysign, nan::is_nan, real::Real};

/// `cabsf16`
#[inline(always)]
pub fn cabs(format: Format, z: Complex) -> Bits16 {
    hypot(format, z.0, z.1)
}

/// `cargf16`
#[inline(always)]
pub fn carg(format: Format, z: Complex) -> Bits16 {
    let (x, y) = (z.0.bits(), z.1.bits());
    // Of two NaNs the real part is the result, though `atan2` takes it second.
    result(format, crate::math::atan2(y, x, format), [x, y])
}

/// `cprojf16`
#[inline(always)]
pub fn cproj(format: Format, z: Complex) -> Complex {
    let quiet = |part: Bits16| match is_nan(part.bits(), format) {
        true => signalling(|context| context.quieted(part.bits(), format)),
        false => part.bits(),
    };
    let (mut x, mut y) = (quiet(z.0), quiet(z.1));
    if format.magnitude(x) == format.infinity() || format.magnitude(y) == format.infinity() {
        (x, y) = (format.infinity() as u16, copysign(0, y, format));
    }
    Complex(Bits16::from_bits(x), Bits16::from_bits(y))
}

/// `csqrtf16`, `cexpf16`, `clogf16`, `csinf16`, `ccosf16`, `ctanf16`, `csinhf16`, `ccoshf16`, `ctanhf16`, `casinf16`,
/// `cacosf16`, `catanf16`, `casinhf16`, `cacoshf16` and `catanhf16`. `math::complex` has each under its own name.
#[inline(always)]
pub fn complex_unary(z: Complex, function: impl Fn(Parts) -> Parts) -> Complex {
    rounded(function(unpacked(z)), [z.0.bits(), z.1.bits()])
}

/// `cpowf16`
#[inline(always)]
pub fn complex_binary(z: Complex, w: Complex, function: impl Fn(Parts, Parts) -> Parts) -> Complex {
    // The larger part of a number is a NaN or an infinity if either is.
    let larger = |z: Complex| {
        let (x, y) = (z.0.bits(), z.1.bits());
        core::hint::select_unpredictable(F16.magnitude(x) < F16.magnitude(y), y, x)
    };
    rounded(function(unpacked(z), unpacked(w)), [larger(z), larger(w)])
}

#[inline(always)]
fn unpacked(z: Complex) -> Parts {
    (shared::unpacked(z.0.bits()), shared::unpacked(z.1.bits()))
}

/// As for a real function, a NaN is the first of the `arguments` that is one, or else the default.
#[inline(always)]
fn rounded((x, y): Parts, [a, b]: [u16; 2]) -> Complex {
    Complex(shared::rounded(x, a, b), shared::rounded(y, a, b))
}

/// To save flash, the functions share one copy of each conversion.
mod shared {
    use super::*;

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn unpacked(bits: u16) -> Number {
        Number::of(Real::unpack(bits, F16))
    }

    #[inline(never)]
    pub fn rounded(value: Number, a: u16, b: u16) -> Bits16 {
        result(F16, value.real(), [a, b])
    }
}
