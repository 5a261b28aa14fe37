//! The quiet comparisons, with no branch. Like them, `ucomiss` raises invalid only for a signalling NaN.
#![allow(unsafe_code)]

use super::{Bits16, lane::Lane};
use core::arch::asm;

/// A float that is finite, infinite, a quiet NaN or a signalling NaN exactly when the half is. It is never
/// subnormal, and its value does not matter.
#[inline(always)]
fn of_the_same_class(half: Bits16) -> Lane {
    Lane::from_f64(half.register()).shift_left::<13>() | 7 << 28
}

#[inline(always)]
pub fn f16_unordered(a: Bits16, b: Bits16) -> isize {
    let mut unordered = 0;
    // SAFETY: these change only the output, the condition flags and the FP exception flags.
    unsafe {
        asm!(
            "ucomiss {}, {}",
            "setp {:l}",
            in(xmm_reg) of_the_same_class(a).0,
            in(xmm_reg) of_the_same_class(b).0,
            inout(reg_abcd) unordered,
            options(nomem, nostack),
        );
    }
    unordered
}

#[inline(always)]
pub fn f16_differs(a: Bits16, b: Bits16) -> isize {
    f16_unordered(a, b) | isize::from(crate::soft::compare::are_distinct(a.bits(), b.bits()))
}
