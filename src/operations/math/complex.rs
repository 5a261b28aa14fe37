//! The functions of complex halves.

use super::{hypot, inexact::result};
use crate::format::Format;
use crate::isa::environment::in_default;
use crate::math::complex::Parts;
use crate::operations::{Bits16, Complex, f16_to_f64, f64_to_f16, signalling};
use crate::soft::{encoding::copysign, nan::is_nan};

#[inline(always)]
pub fn cabs(format: Format, z: Complex) -> Bits16 {
    hypot(format, z.0, z.1)
}

#[inline(always)]
pub fn carg(format: Format, z: Complex) -> Bits16 {
    let (x, y) = (z.0.bits(), z.1.bits());
    // Of two NaNs the real part is the result, though `atan2` takes it second.
    result(format, crate::math::atan2(y, x, format), [x, y])
}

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

/// Computes in doubles, in the default environment, and rounds in the caller's.
#[inline(always)]
pub fn complex_unary(z: Complex, function: impl Fn(Parts) -> Parts) -> Complex {
    rounded(in_default(widened(z), |z| bits_of(function(parts_of(z)))))
}

#[inline(always)]
pub fn complex_binary(z: Complex, w: Complex, function: impl Fn(Parts, Parts) -> Parts) -> Complex {
    let compute = |(z, w)| bits_of(function(parts_of(z), parts_of(w)));
    rounded(in_default((widened(z), widened(w)), compute))
}

/// Outside the default environment the parts are integers, so that they do not pass through the x87.
type PartsAsBits = (u64, u64);

#[inline(always)]
fn parts_of((x, y): PartsAsBits) -> Parts {
    (f64::from_bits(x), f64::from_bits(y))
}

#[inline(always)]
fn bits_of((x, y): Parts) -> PartsAsBits {
    (x.to_bits(), y.to_bits())
}

#[inline(always)]
fn widened(z: Complex) -> PartsAsBits {
    (shared::widened(z.0), shared::widened(z.1))
}

#[inline(always)]
fn rounded((x, y): PartsAsBits) -> Complex {
    Complex(shared::rounded(x), shared::rounded(y))
}

/// All the functions share one copy of each conversion.
mod shared {
    use super::*;

    #[inline(never)]
    pub fn widened(a: Bits16) -> u64 {
        f16_to_f64(a).to_bits()
    }

    #[inline(never)]
    pub fn rounded(bits: u64) -> Bits16 {
        f64_to_f16(f64::from_bits(bits))
    }
}
