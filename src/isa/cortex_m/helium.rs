//! Arrays between float and half on Helium, four elements at a time.
//!
//! Its conversions always round to nearest, and give the default NaN. So each loop keeps the greatest
//! encoding that it has written, which is that NaN if there was one.
#![allow(unsafe_code)]

use crate::format::{F16, F32};
use core::arch::asm;

/// FPSCR with IEEE halves, outside a loop with tail predication.
const PLAIN: u32 = 4 << 16;

/// Runs the lines on each four elements, the last of which may be fewer. They read at r1, write at r0, and leave the results in q1.
/// Gives the greatest of those, read as signed `$lanes`.
macro_rules! greatest_of {
    ($to:ident, $from:ident, $count:ident, $lanes:literal; $($line:literal),+) => {{
        let greatest: u32;
        asm!(
            "vmrs {saved}, fpscr",
            "vmsr fpscr, {greatest}",
            "vmov.i32 q1, #0",
            "vmov.i32 q2, #0",
            "dlstp.32 lr, {count}",
            "2:",
            $($line,)+
            concat!("vmax.", $lanes, " q2, q2, q1"),
            "letp lr, 2b",
            "movs {greatest}, #0",
            "vmaxv.s32 {greatest}, q2",
            "vmsr fpscr, {saved}",
            saved = out(reg) _,
            greatest = inout(reg) PLAIN => greatest,
            count = in(reg) $count,
            // The loads and stores that change an element's width take only the low registers.
            inout("r0") $to => _,
            inout("r1") $from => _,
            out("lr") _,
            out("d0") _, out("d1") _, out("d2") _, out("d3") _, out("d4") _, out("d5") _,
            options(nostack),
        );
        greatest
    }};
}

/// Rounds to nearest-even. If it returns false there was a NaN, and the conversion must be done again.
///
/// # Safety
///
/// As for `array::convert`, and `count` must not be zero.
#[inline(always)]
pub unsafe fn narrow(to: *mut u16, from: *const f32, count: usize) -> bool {
    // SAFETY: the caller vouches for the ranges, and tail predication keeps within them.
    let greatest = unsafe {
        greatest_of!(to, from, count, "s16";
            "vldrw.u32 q0, [r1], #16", "vcvtb.f16.f32 q1, q0", "vstrh.32 q1, [r0], #8")
    };
    greatest <= F16.infinity()
}

/// The same for widening.
///
/// # Safety
///
/// As for `narrow`.
#[inline(always)]
pub unsafe fn widen(to: *mut f32, from: *const u16, count: usize) -> bool {
    // SAFETY: the caller vouches for the ranges, and tail predication keeps within them.
    let greatest = unsafe {
        greatest_of!(to, from, count, "s32";
            "vldrh.u32 q0, [r1], #8", "vcvtb.f32.f16 q1, q0", "vstrw.32 q1, [r0], #16")
    };
    greatest <= F32.infinity()
}
