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

#[inline(always)]
#[cfg_attr(any(vfp, x87), allow(dead_code, reason = "they have their own"))]
pub fn in_default<In, Out>(input: In, compute: impl FnOnce(In) -> Out) -> Out {
    compute(input)
}
