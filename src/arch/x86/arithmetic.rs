//! Arithmetic in a wider format. A NaN result is computed again by the kernels, which choose its
//! bits; the first attempt has raised no flag that they do not.
//!
//! A float has more than twice the precision of either format, so rounding a sum, a product, a
//! quotient or a root to float first changes nothing. No operand is subnormal as a float.
#![forbid(unsafe_code)]

use super::conversions::{bf16_to_f32, f16_to_f32, f32_to_bf16, f32_to_f16, f64_to_f16};
use super::{Bits16, dispatch::dispatch, lane::Lane, single::Single, tiny::is_tiny_f32};
use crate::arch::{Complex, portable};

pub use portable::{bf16_complex_div, bf16_complex_mul, bf16_fma};

dispatch!(f16_add(a: Bits16, b: Bits16) -> Bits16: |a, b| narrow(wide(a) + wide(b)), portable::f16_add);
dispatch!(f16_sub(a: Bits16, b: Bits16) -> Bits16: |a, b| narrow(wide(a) - wide(b)), portable::f16_sub);
dispatch!(f16_mul(a: Bits16, b: Bits16) -> Bits16: |a, b| narrow(wide(a) * wide(b)), portable::f16_mul);
dispatch!(f16_div(a: Bits16, b: Bits16) -> Bits16: |a, b| narrow(wide(a) / wide(b)), portable::f16_div);
dispatch!(f16_sqrt(a: Bits16) -> Bits16: |a| narrow(wide(a).sqrt()), portable::f16_sqrt);
dispatch!(bf16_sqrt(a: Bits16) -> Bits16: bf16_root, portable::bf16_sqrt);
dispatch!(f16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: fused, portable::f16_fma);
dispatch!(f16_complex_mul(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_product, portable::f16_complex_mul);
dispatch!(f16_complex_div(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_quotient, portable::f16_complex_div);

#[inline(always)]
fn wide(half: Bits16) -> Single {
    Single(f16_to_f32(half))
}

/// Reads the bits, since the compiler is free to make its own test signal.
#[inline(always)]
fn is_nan(value: Single) -> bool {
    value.0.to_bits() << 1 > f32::INFINITY.to_bits() << 1
}

#[inline(always)]
fn narrow(value: Single) -> Option<Bits16> {
    (!is_nan(value)).then(|| f32_to_f16(value.0))
}

#[inline(always)]
fn bf16_root(a: Bits16) -> Option<Bits16> {
    let a = bf16_to_f32(a);
    let root = (!is_tiny_f32(a)).then(|| Single(a).sqrt())?;
    (!is_nan(root)).then(|| f32_to_bf16(root.0))
}

/// The product is exact. The sum is inexact as a double only if it overflows a half, or if the
/// product is far too small to move `c` near a midpoint.
#[inline(always)]
fn fused(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
    let sum = Lane::widened((wide(a) * wide(b)).0).add_f64(Lane::widened(wide(c).0)).f64();
    (sum.to_bits() << 1 <= f64::INFINITY.to_bits() << 1).then(|| f64_to_f16(sum))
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
