//! The quiet comparisons, in integers. Their one branch is for a signalling NaN, which real data does not have.
#![forbid(unsafe_code)]

use super::Bits16;
use crate::format::{F16, Format};
use crate::isa::portable::scalar as portable;
use crate::soft::compare::are_distinct;

// `__unordhf2`
dispatch!(f16_unordered(a: Bits16, b: Bits16) -> isize: unordered, portable::f16_unordered);
// `__eqhf2`, `__nehf2`
dispatch!(f16_differs(a: Bits16, b: Bits16) -> isize:
    |a: Bits16, b: Bits16| Some(unordered(a, b)? | isize::from(are_distinct(a.bits(), b.bits()))),
    portable::f16_differs);

/// The magnitude with its quiet bit flipped. Only the key of a signalling NaN exceeds that of infinity.
#[inline(always)]
pub fn signalling_key(value: Bits16, format: Format) -> u32 {
    format.magnitude(value.bits()) ^ format.quiet_bit()
}

#[inline(always)]
fn unordered(a: Bits16, b: Bits16) -> Option<isize> {
    let is_quiet =
        signalling_key(a, F16).max(signalling_key(b, F16)) <= F16.infinity() | F16.quiet_bit();
    is_quiet
        .then_some((F16.magnitude(a.bits()).max(F16.magnitude(b.bits())) > F16.infinity()).into())
}
