//! What `F16` and `Bf16` share.

mod classification;
mod constants;
mod conversions;
mod exact;
mod operators;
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
