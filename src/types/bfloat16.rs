//! `Bf16`.

#[path = "either/mod.rs"]
mod either;

#[cfg(feature = "num-traits")]
use super::F16 as Other;
#[cfg(feature = "half")]
use half::bf16 as HalfCrates;
use {crate::format::BF16 as FORMAT, Bf16 as Float};

/// What the `half` crate calls it in stored data.
#[cfg(feature = "serde")]
const STORED_NAME: &str = "bf16";

/// A bfloat16: the range of an `f32`, with 7 bits of fraction.
///
/// It has the methods and the rules of [`F16`](crate::F16), with which the examples below are written.
///
/// ```
/// use halfrt::{Bf16, Rounding};
///
/// assert_eq!(Bf16::from_f32(1.0001, Rounding::Up).to_f32(), 1.0078125);
/// ```
#[derive(Clone, Copy, Default)]
#[cfg_attr(
    feature = "zerocopy",
    derive(zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::KnownLayout)
)]
#[repr(transparent)]
pub struct Bf16(u16);
