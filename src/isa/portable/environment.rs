//! No environment: round to nearest-even and raise nothing.

use crate::Flags;
use crate::soft::round::{Mode, Tininess};

pub const TININESS: Tininess = Tininess::AfterRounding;

#[inline(always)]
pub fn mode() -> Mode {
    Mode::NearestEven
}

#[inline(always)]
pub fn raise(_: Flags) {}
