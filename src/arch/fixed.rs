//! The FP environment of most targets: round to nearest-even and raise nothing.

use crate::{Flags, Rounding};

pub const TINY_BEFORE_ROUNDING: bool = false;

#[inline(always)]
pub fn rounding() -> Rounding {
    Rounding::NearestEven
}

#[inline(always)]
pub fn raise(_: Flags) {}
