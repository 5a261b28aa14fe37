//! Cortex-M without an FPU: the assembly conversions, in a loop.
#![allow(unsafe_code)]

use crate::Rounding;
use crate::isa::portable::array as portable;
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use core::arch::asm;

/// Runs `$start` on each element. It reads from r4, and ends with `$store`, which writes to r5.
macro_rules! each_element {
    ($to:ident, $from:ident, $count:ident; $start:literal, $store:literal) => {
        asm!(
            with_cortex_m_macros!(
                ".macro halfrt_next", $store, "cmp r4, r12", "bne 8b", "b 9f", ".endm",
                "mov r12, r0", "8:", $start, "9:", ".purgem halfrt_next"
            ),
            inout("r4") $from => _,
            inout("r5") $to => _,
            inout("r0") $from.add($count) => _,
            out("r1") _,
            out("r2") _,
            out("r3") _,
            out("r12") _,
            options(nostack, raw),
        )
    };
}

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // SAFETY: the caller vouches for the ranges, and each loop keeps within them.
    unsafe {
        match (Conversion::of::<To, From>(), mode) {
            _ if count == 0 => {}
            (F32ToF16, Rounding::NearestEven) => each_element!(to, from, count;
                "ldm r4!, {r0}; halfrt_narrow 23, lsrs, halfrt_next", "strh r0, [r5]; adds r5, #2"),
            (F16ToF32, _) => each_element!(to, from, count;
                "ldrh r0, [r4]; adds r4, #2; halfrt_widen halfrt_next", "stm r5!, {r0}"),
            _ => portable::convert(to, from, count, mode),
        }
    }
}
