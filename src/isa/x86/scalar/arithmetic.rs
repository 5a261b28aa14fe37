//! The arithmetic that `by_float` lacks, in a wider format. A NaN result is computed again by the
//! kernels, which choose its bits; the first attempt has raised no flag that they do not.
#![forbid(unsafe_code)]

use super::conversions::{f32_to_bf16, f32_to_f16, f64_to_f16};
use super::{Bits16, lane::Lane, sse2, sse2::bf16_to_f32, tiny::is_tiny_f32};
use crate::isa::portable::scalar as portable;
use crate::isa::shared::{by_float::wide, operands::Complex, single::Single};

dispatch!(bf16_sqrt(a: Bits16) -> Bits16: bf16_root, portable::bf16_sqrt);
dispatch!(f16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: fused, portable::f16_fma);
dispatch!(bf16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: bf16_fused, portable::bf16_fma);
dispatch!(f16_complex_mul(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_product, portable::f16_complex_mul);
dispatch!(f16_complex_div(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_quotient, portable::f16_complex_div);

#[inline(always)]
fn narrow(value: Single) -> Option<Bits16> {
    (!value.is_nan()).then(|| f32_to_f16(value.0))
}

#[inline(always)]
fn bf16_root(a: Bits16) -> Option<Bits16> {
    let a = bf16_to_f32(a);
    let root = (!is_tiny_f32(a)).then(|| Single(a).sqrt())?;
    (!root.is_nan()).then(|| f32_to_bf16(root.0))
}

/// The product is exact. The sum is inexact as a double only if it overflows a half, or if the
/// product is far too small to move `c` near a midpoint.
#[inline(always)]
fn fused(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
    let sum = Lane::widened((wide(a) * wide(b)).0).add_f64(Lane::widened(wide(c).0)).f64();
    (sum.to_bits() << 1 <= f64::INFINITY.to_bits() << 1).then(|| f64_to_f16(sum))
}

/// The product is exact as a double. Rounding the sum twice is wrong only if the first rounding lands on a
/// midpoint of two bfloat16s, so that case is left to the kernels.
#[inline(always)]
fn bf16_fused(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
    #[inline(always)]
    fn double(value: Bits16) -> Option<Lane> {
        let float = value.to_float(16, 0);
        (!is_tiny_f32(float)).then(|| Lane::widened(float))
    }
    let sum = double(a)?.mul_f64(double(b)?).add_f64(double(c)?).f64();
    let is_midpoint = sum.to_bits() << (12 + 7) == 1 << 63;
    if is_midpoint { None } else { sse2::f64_to_bf16(sum) }
}

#[inline(always)]
fn complex_product(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Option<Complex> {
    #[inline(always)]
    fn rounded(value: Single) -> Single {
        wide(f32_to_f16(value.0))
    }
    let (a, b, c, d) = (wide(a), wide(b), wide(c), wide(d));
    let (x, y) = (rounded(a * c) - rounded(b * d), rounded(a * d) + rounded(b * c));
    Some(Complex(narrow(x)?, narrow(y)?))
}

#[inline(always)]
fn complex_quotient(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Option<Complex> {
    let (a, b, c, d) = (wide(a), wide(b), wide(c), wide(d));
    let norm = c * c + d * d;
    Some(Complex(narrow((a * c + b * d) / norm)?, narrow((b * c - a * d) / norm)?))
}
