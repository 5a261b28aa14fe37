//! AArch64: the rounding mode in FPCR, and the flags in FPSR.
#![allow(unsafe_code)]

use crate::Flags;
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

#[inline(always)]
pub fn raise(flags: Flags) {
    // SAFETY: each changes only its operand and the exception flags.
    let multiply = |a: f64, b: f64| unsafe {
        asm!("fmul {0:d}, {0:d}, {1:d}", inout(vreg) a => _, in(vreg) b, options(nomem, nostack));
    };
    // SAFETY: likewise.
    let divide = |a: f64, b: f64| unsafe {
        asm!("fdiv {0:d}, {0:d}, {1:d}", inout(vreg) a => _, in(vreg) b, options(nomem, nostack));
    };
    super::by_operations::raise(flags, multiply, divide);
}
