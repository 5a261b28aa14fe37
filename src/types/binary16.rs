//! `F16`.

#[path = "either/mod.rs"]
mod either;

#[cfg(feature = "num-traits")]
use super::Bf16 as Other;
#[cfg(feature = "half")]
use half::f16 as HalfCrates;
use {crate::format::F16 as FORMAT, F16 as Float};

/// What the `half` crate calls it in stored data.
#[cfg(feature = "serde")]
const STORED_NAME: &str = "f16";

/// An IEEE binary16: 5 bits of exponent and 10 of fraction.
///
/// Every result is rounded once, in the mode that is given; an operator rounds to nearest-even.
/// A NaN keeps its sign and its top payload bits, and comes out quiet.
///
/// The conversions and the methods are `const`, and no FP environment changes their results, though a
/// conversion may raise a flag. The operators and printing assume the default environment, as `f32`'s
/// do; [`add_rounded`](Self::add_rounded) and its relatives do not.
///
/// ```
/// use halfrt::{F16, Rounding};
///
/// const THIRD: F16 = F16::from_f64(1.0 / 3.0, Rounding::Down);
/// assert!(3.0 * f32::from(THIRD) < 1.0);
/// assert_eq!(format!("{THIRD:.2}"), "0.33");
/// ```
#[derive(Clone, Copy, Default)]
#[cfg_attr(
    feature = "zerocopy",
    derive(zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::KnownLayout)
)]
#[repr(transparent)]
pub struct F16(u16);
