//! The FP environment of most targets: round to nearest-even and raise nothing.

use crate::{Flags, Rounding, soft::round::Tininess};

pub const TININESS: Tininess = Tininess::AfterRounding;

#[inline(always)]
pub fn rounding() -> Rounding {
    Rounding::NearestEven
}

#[inline(always)]
pub fn raise(_: Flags) {}
