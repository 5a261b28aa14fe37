//! Conversions and exact sums of whole slices, with SIMD where the target has it.
//!
//! Each converted value is that of the scalar kernel, bit for bit, whatever the rounding mode and the flush
//! settings of the FP environment. Those are left as they were. No exception flag is cleared, and
//! which are raised is unspecified.
//!
//! ```
//! use halfrt::{F16, Rounding, array};
//!
//! let readings = [0.1f32, 21.7, 1e6];
//! let mut stored = [F16::ZERO; 3];
//! array::narrow(&mut stored, &readings, Rounding::NearestEven)?;
//!
//! let mut loaded = [0f32; 3];
//! array::widen(&mut loaded, &stored)?;
//! assert_eq!(loaded, [0.099975586, 21.703125, f32::INFINITY]);
//! # Ok::<(), array::LengthMismatch>(())
//! ```
#![allow(unsafe_code)]

mod sums;

pub use crate::isa::shared::element::{Element, Narrow, Wide};
pub use sums::{UnequalLengths, dot, dot_f32, sum, sum_f32};

use crate::{Rounding, isa};
use core::{error::Error, fmt};

/// Rounds each element of `source` into `destination`.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
///
/// ```
/// use halfrt::{Bf16, Rounding, array};
///
/// let mut rounded = [Bf16::ZERO; 2];
/// array::narrow(&mut rounded, &[1.001f64, -1.001], Rounding::Up)?;
/// assert_eq!(rounded.map(Bf16::to_f32), [1.0078125, -1.0]);
/// # Ok::<(), array::LengthMismatch>(())
/// ```
#[inline]
pub fn narrow<To: Narrow, From: Wide>(
    destination: &mut [To],
    source: &[From],
    mode: Rounding,
) -> Result<(), LengthMismatch> {
    convert(destination, source, mode)
}

/// Widens each element of `source` into `destination`, exactly.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
///
/// ```
/// use halfrt::{F16, array};
///
/// let mut wide = [0f64; 2];
/// array::widen(&mut wide, &[F16::ONE, F16::MAX])?;
/// assert_eq!(wide, [1.0, 65504.0]);
/// # Ok::<(), array::LengthMismatch>(())
/// ```
#[inline]
pub fn widen<To: Wide, From: Narrow>(
    destination: &mut [To],
    source: &[From],
) -> Result<(), LengthMismatch> {
    convert(destination, source, Rounding::NearestEven)
}

/// Converts between half and bfloat16, or any pair that [`narrow`] or [`widen`] does. Another pair,
/// such as a format and itself, does not compile.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
///
/// ```
/// use halfrt::{Bf16, F16, Rounding, array};
///
/// let mut halves = [F16::ZERO; 2];
/// array::convert(&mut halves, &[Bf16::ONE, Bf16::MAX], Rounding::TowardZero)?;
/// assert_eq!(halves, [F16::ONE, F16::MAX]);
/// # Ok::<(), array::LengthMismatch>(())
/// ```
#[inline(always)]
pub fn convert<To: Element, From: Element>(
    destination: &mut [To],
    source: &[From],
    mode: Rounding,
) -> Result<(), LengthMismatch> {
    convert_slices(destination, source, mode, false)
}

/// As [`narrow`], but a finite value that would overflow gives the largest finite one of its sign.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
///
/// ```
/// use halfrt::{F16, Rounding, array};
///
/// let mut halves = [F16::ZERO; 2];
/// array::narrow_saturating(&mut halves, &[-1e6, f32::INFINITY], Rounding::NearestEven)?;
/// assert_eq!(halves, [F16::MIN, F16::INFINITY]);
/// # Ok::<(), array::LengthMismatch>(())
/// ```
#[inline]
pub fn narrow_saturating<To: Narrow, From: Wide>(
    destination: &mut [To],
    source: &[From],
    mode: Rounding,
) -> Result<(), LengthMismatch> {
    convert_slices(destination, source, mode, true)
}

/// As [`convert`], but a finite value that would overflow gives the largest finite one of its sign.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
///
/// ```
/// use halfrt::{Bf16, F16, Rounding, array};
///
/// let mut halves = [F16::ZERO];
/// array::convert_saturating(&mut halves, &[Bf16::MAX], Rounding::Up)?;
/// assert_eq!(halves, [F16::MAX]);
/// # Ok::<(), array::LengthMismatch>(())
/// ```
#[inline]
pub fn convert_saturating<To: Element, From: Element>(
    destination: &mut [To],
    source: &[From],
    mode: Rounding,
) -> Result<(), LengthMismatch> {
    convert_slices(destination, source, mode, true)
}

#[inline(always)]
fn convert_slices<To: Element, From: Element>(
    destination: &mut [To],
    source: &[From],
    mode: Rounding,
    saturates: bool,
) -> Result<(), LengthMismatch> {
    if destination.len() != source.len() {
        return Err(LengthMismatch { destination: destination.len(), source: source.len() });
    }
    let (to, from) = (destination.as_mut_ptr(), source.as_ptr());
    // SAFETY: both hold that many elements, and a unique borrow overlaps no other.
    unsafe { isa::saturation::convert(to, from, source.len(), mode, saturates) };
    Ok(())
}

/// The two slices of a conversion have different lengths.
///
/// ```
/// use halfrt::{F16, array};
///
/// let error = array::widen(&mut [0f32; 3], &[F16::ONE; 2]).unwrap_err();
/// assert_eq!((error.destination, error.source), (3, 2));
/// assert_eq!(error.to_string(), "the destination has 3 elements and the source has 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LengthMismatch {
    /// The length of the destination.
    pub destination: usize,
    /// The length of the source.
    pub source: usize,
}

impl fmt::Display for LengthMismatch {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { destination, source } = self;
        write!(f, "the destination has {destination} elements and the source has {source}")
    }
}

impl Error for LengthMismatch {}
