//! What `F16` and `Bf16` share.

mod by_reference;
#[cfg(feature = "bytemuck")]
mod bytemuck;
mod classification;
mod constants;
mod conversions;
mod exact;
#[cfg(feature = "num-traits")]
mod num_traits;
mod operators;
mod parsing;
#[cfg(feature = "rand")]
mod rand;
#[cfg(feature = "serde")]
mod serde;
mod text;
mod transcendental;

use super::*;
use crate::soft::{context::Context, round::Mode};
use crate::{Flags, Rounding};

/// The flags are dropped.
#[inline(always)]
const fn context(mode: Rounding) -> Context {
    Context::new(Mode::of(mode))
}

/// For an exact result, and for the operators.
#[inline(always)]
const fn nearest() -> Context {
    context(Rounding::NearestEven)
}

#[inline(always)]
const fn from_double(value: f64) -> Float {
    Float::from_f64(value, Rounding::NearestEven)
}
