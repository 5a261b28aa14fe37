//! Half arithmetic in a wider format. `by_float` says why rounding twice is harmless. A NaN result is computed
//! again by code that chooses its bits; the first attempt has raised no flag that the second does not.
#![forbid(unsafe_code)]

use super::conversions::{f32_to_f16, f64_to_f16};
#[cfg(f16c_dispatch)]
use super::f16c;
use super::{Bits16, lane::Lane};
use crate::isa::portable::scalar as portable;
use crate::isa::shared::{by_float, by_float::wide, operands::Complex, single::Single};

// The conversions in `by_float` would each ask whether the CPU has F16C. These ask once.
cfg_select! {
    f16c_dispatch => {
        dispatch!(f16_add(a: Bits16, b: Bits16) -> Bits16: |a, b| with_f16c(a, b, Lane::add_f32), by_float::f16_add);
        dispatch!(f16_sub(a: Bits16, b: Bits16) -> Bits16: |a, b| with_f16c(a, b, Lane::sub_f32), by_float::f16_sub);
        dispatch!(f16_mul(a: Bits16, b: Bits16) -> Bits16: |a, b| with_f16c(a, b, Lane::mul_f32), by_float::f16_mul);
        dispatch!(f16_div(a: Bits16, b: Bits16) -> Bits16: |a, b| with_f16c(a, b, Lane::div_f32), by_float::f16_div);
        dispatch!(f16_sqrt(a: Bits16) -> Bits16: root_with_f16c, by_float::f16_sqrt);
        dispatch!(f16_fma(a: Bits16, b: Bits16, c: Bits16) -> Bits16: fused_with_f16c, fused_by_float);

        #[inline(always)]
        fn with_f16c(a: Bits16, b: Bits16, operation: impl Fn(Lane, Lane) -> Lane) -> Option<Bits16> {
            let f16c = f16c::ready()?;
            let result = operation(f16c.widen(a), f16c.widen(b));
            (!Single(result.f32()).is_nan()).then(|| f16c.narrow(result))
        }

        #[inline(always)]
        fn root_with_f16c(a: Bits16) -> Option<Bits16> {
            let f16c = f16c::ready().filter(|_| u32::from(a.bits()) <= crate::format::F16.infinity())?;
            let float = f16c.widen(a);
            Some(f16c.narrow(float.sqrt_f32(float)))
        }

        #[inline(always)]
        fn fused_with_f16c(a: Bits16, b: Bits16, c: Bits16) -> Option<Bits16> {
            let f16c = f16c::ready()?;
            fused(f16c.widen(a).mul_f32(f16c.widen(b)), f16c.widen(c)).map(|sum| f16c.narrow_double(sum))
        }
    }
    _ => {
        pub use by_float::{f16_add, f16_div, f16_mul, f16_sqrt, f16_sub};
        pub use fused_by_float as f16_fma;
    }
}
dispatch!(fused_by_float(a: Bits16, b: Bits16, c: Bits16) -> Bits16:
    |a, b, c| fused(Lane::from_f32((wide(a) * wide(b)).0), Lane::from_f32(wide(c).0)).map(f64_to_f16),
    portable::f16_fma);
dispatch!(f16_complex_mul(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_product, portable::f16_complex_mul);
dispatch!(f16_complex_div(a: Bits16, b: Bits16, c: Bits16, d: Bits16) -> Complex:
    complex_quotient, portable::f16_complex_div);

#[inline(always)]
fn narrow(value: Single) -> Option<Bits16> {
    (!value.is_nan()).then(|| f32_to_f16(value.0))
}

/// The product is exact as a float. The sum is inexact as a double only if it overflows a half, or if the
/// product is far too small to move the addend near a midpoint.
#[inline(always)]
fn fused(product: Lane, addend: Lane) -> Option<f64> {
    let sum = product.widen().add_f64(addend.widen());
    (!sum.is_nan_f64()).then(|| sum.f64())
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
