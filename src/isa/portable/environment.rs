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
#[allow(dead_code, reason = "a target with an FPU has its own")]
pub fn in_default<In, Out>(input: In, compute: impl FnOnce(In) -> Out) -> Out {
    compute(input)
}
