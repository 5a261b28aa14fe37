//! Ties the functions of `crate::math` to the FP environment: widen, compute, and round once.

use super::Out;
use crate::format::Format;
use crate::math::{self, Parts};
use crate::operations::raising;
use crate::operations::{Bits16, Complex, bf16_to_f64, f16_to_f64, f64_to_bf16, f64_to_f16};

#[inline(always)]
fn widened(format: Format, a: Bits16) -> f64 {
    if format.is_bfloat() { bfloat::widened(a) } else { half::widened(a) }
}

#[inline(always)]
fn rounded(format: Format, value: f64) -> Bits16 {
    if format.is_bfloat() { bfloat::rounded(value) } else { half::rounded(value) }
}

/// Where a conversion is more than a few instructions, the functions share it.
macro_rules! conversions {
    ($format:ident: $widen:ident, $round:ident) => {
        mod $format {
            use super::*;

            #[cfg_attr(target_feature = "sse2", inline(always))]
            #[cfg_attr(not(target_feature = "sse2"), inline(never))]
            pub fn widened(a: Bits16) -> f64 {
                $widen(a)
            }

            #[cfg_attr(target_feature = "sse2", inline(always))]
            #[cfg_attr(not(target_feature = "sse2"), inline(never))]
            pub fn rounded(value: f64) -> Bits16 {
                $round(value)
            }
        }
    };
}

conversions!(half: f16_to_f64, f64_to_f16);
conversions!(bfloat: bf16_to_f64, f64_to_bf16);

#[inline(always)]
pub fn unary(format: Format, a: Bits16, function: impl Fn(f64) -> f64) -> Bits16 {
    let x = widened(format, a);
    let result = math::unjudged(x, function);
    if math::is_ordinary(result) {
        return rounded(format, result);
    }
    core::hint::cold_path();
    rounded(format, raising(math::unary(x, |_| result)))
}

#[inline(always)]
pub fn binary(format: Format, a: Bits16, b: Bits16, function: impl Fn(f64, f64) -> f64) -> Bits16 {
    let values = (widened(format, a), widened(format, b));
    rounded(format, raising(math::binary(format, (a.bits(), b.bits()), values, function)))
}

#[inline(always)]
pub fn sincos(format: Format, a: Bits16, sine: Out<u16>, cosine: Out<u16>) {
    sine.write(unary(format, a, math::sin).bits());
    cosine.write(unary(format, a, math::cos).bits());
}

#[inline(always)]
pub fn of_parts(format: Format, z: Complex, function: impl Fn(Parts) -> f64) -> Bits16 {
    binary(format, z.0, z.1, |x, y| function((x, y)))
}

#[inline(always)]
pub fn complex_unary(format: Format, z: Complex, function: impl Fn(Parts) -> Parts) -> Complex {
    let (x, y) = function((widened(format, z.0), widened(format, z.1)));
    Complex(rounded(format, x), rounded(format, y))
}

#[inline(always)]
pub fn complex_binary(
    format: Format,
    z: Complex,
    w: Complex,
    function: impl Fn(Parts, Parts) -> Parts,
) -> Complex {
    complex_unary(format, z, |z| function(z, (widened(format, w.0), widened(format, w.1))))
}
