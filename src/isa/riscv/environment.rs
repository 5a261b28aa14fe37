//! RISC-V with an FPU: the rounding mode in `frm`, and the flags in `fflags`.
#![allow(unsafe_code)]

use crate::Flags;
use crate::soft::round::{Mode, Tininess};
use core::arch::asm;

/// As in the hardware and its libgcc.
pub const TININESS: Tininess = Tininess::AfterRounding;

#[inline(always)]
pub fn mode() -> Mode {
    let frm: usize;
    // SAFETY: reading `frm` is unprivileged and changes nothing.
    unsafe { asm!("frrm {}", out(reg) frm, options(nomem, nostack, preserves_flags)) };
    match frm {
        1 => Mode::TowardZero,
        2 => Mode::Down,
        3 => Mode::Up,
        4 => Mode::NearestAway,
        _ => Mode::NearestEven,
    }
}

/// RISC-V has no FP traps, so setting the bits is all there is to it.
#[inline(always)]
pub fn raise(flags: Flags) {
    let bit = |flag, place: u32| usize::from(flags.contains(flag)) << place;
    let fflags = bit(Flags::INEXACT, 0)
        | bit(Flags::UNDERFLOW, 1)
        | bit(Flags::OVERFLOW, 2)
        | bit(Flags::DIVIDE_BY_ZERO, 3)
        | bit(Flags::INVALID, 4);
    if fflags != 0 {
        // SAFETY: this sets exception flags and changes nothing else.
        unsafe { asm!("csrs fflags, {}", in(reg) fflags, options(nomem, nostack)) };
    }
}
