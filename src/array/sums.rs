//! Exact sums and dot products of slices.

use super::Narrow;
use crate::isa::sums::{Formats, total};
use core::{error::Error, fmt, ptr::null};

/// The exact sum, rounded once to nearest-even. So neither the order of the terms nor the FP environment
/// changes it. Infinities and zeros add as in IEEE 754, an empty sum is +0, and any NaN or invalid step
/// gives the default quiet NaN.
///
/// ```
/// use halfrt::{F16, array};
///
/// assert_eq!(array::sum(&[F16::MAX, F16::MAX, F16::ONE, F16::MIN, F16::MIN]), F16::ONE);
/// ```
#[inline]
pub fn sum<T: Narrow>(terms: &[T]) -> T {
    narrowed(sum_in(terms, narrow::<T>()))
}

/// As [`sum`], but rounded to `f32`.
///
/// ```
/// use halfrt::{F16, array};
///
/// assert_eq!(array::sum_f32(&[F16::MAX, F16::MAX, F16::ONE]), 131009.0);
/// ```
#[inline]
pub fn sum_f32<T: Narrow>(terms: &[T]) -> f32 {
    f32::from_bits(sum_in(terms, wide::<T>()))
}

/// The [`sum`] of the exact products of `a` and `b`.
///
/// # Errors
///
/// If the lengths differ.
///
/// ```
/// use halfrt::{Bf16, array};
///
/// let (a, b) = ([Bf16::MAX, Bf16::ONE, Bf16::MAX], [Bf16::MAX, Bf16::ONE, Bf16::MIN]);
/// assert_eq!(array::dot(&a, &b), Ok(Bf16::ONE));
/// ```
#[inline]
pub fn dot<T: Narrow>(a: &[T], b: &[T]) -> Result<T, UnequalLengths> {
    dot_in(a, b, narrow::<T>()).map(narrowed)
}

/// As [`dot`], but rounded to `f32`.
///
/// # Errors
///
/// If the lengths differ.
///
/// ```
/// use halfrt::{F16, array};
///
/// assert_eq!(array::dot_f32(&[F16::MAX], &[F16::MIN]), Ok(-65504.0 * 65504.0));
/// ```
#[inline]
pub fn dot_f32<T: Narrow>(a: &[T], b: &[T]) -> Result<f32, UnequalLengths> {
    dot_in(a, b, wide::<T>()).map(f32::from_bits)
}

#[inline(always)]
fn narrow<T: Narrow>() -> Formats {
    if T::KIND.format().is_bfloat() { Formats::Bfloats } else { Formats::Halves }
}

#[inline(always)]
fn wide<T: Narrow>() -> Formats {
    if T::KIND.format().is_bfloat() { Formats::BfloatsToFloat } else { Formats::HalvesToFloat }
}

#[inline(always)]
fn sum_in<T: Narrow>(terms: &[T], formats: Formats) -> u32 {
    // SAFETY: it is a slice, and a `Narrow` is the bits of its format.
    unsafe { total(terms.as_ptr().cast(), null(), terms.len(), formats) }
}

#[inline(always)]
fn dot_in<T: Narrow>(a: &[T], b: &[T], formats: Formats) -> Result<u32, UnequalLengths> {
    if a.len() != b.len() {
        return Err(UnequalLengths { first: a.len(), second: b.len() });
    }
    // SAFETY: both are slices of that length, and a `Narrow` is the bits of its format.
    Ok(unsafe { total(a.as_ptr().cast(), b.as_ptr().cast(), a.len(), formats) })
}

#[inline(always)]
fn narrowed<T: Narrow>(bits: u32) -> T {
    // SAFETY: a `Narrow` is nothing but 16 bits, and accepts any.
    unsafe { core::mem::transmute_copy(&(bits as u16)) }
}

/// The two slices of a dot product have different lengths.
///
/// ```
/// use halfrt::{F16, array};
///
/// let error = array::dot(&[F16::ONE; 3], &[F16::ONE; 2]).unwrap_err();
/// assert_eq!(error.to_string(), "the first slice has 3 elements and the second has 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnequalLengths {
    /// The length of the first slice.
    pub first: usize,
    /// The length of the second.
    pub second: usize,
}

impl fmt::Display for UnequalLengths {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, second } = self;
        write!(f, "the first slice has {first} elements and the second has {second}")
    }
}

impl Error for UnequalLengths {}
