//! AArch64: the rounding mode in FPCR, and the flags in FPSR.
#![allow(unsafe_code)]

use crate::soft::round::{Mode, Tininess};
use core::arch::asm;

/// Arm hardware judges tininess this way, and so does its libgcc.
pub const TININESS: Tininess = Tininess::BeforeRounding;

#[inline(always)]
pub fn fpcr() -> u64 {
    let fpcr;
    // SAFETY: reading FPCR is unprivileged and changes nothing.
    unsafe { asm!("mrs {}, fpcr", out(reg) fpcr, options(nomem, nostack, preserves_flags)) };
    fpcr
}

#[inline(always)]
pub fn mode() -> Mode {
    match fpcr() >> 22 & 3 {
        0 => Mode::NearestEven,
        1 => Mode::Up,
        2 => Mode::Down,
        _ => Mode::TowardZero,
    }
}

raise_by!(vreg, "fmul {0:d}, {0:d}, {1:d}", "fdiv {0:d}, {0:d}, {1:d}");
