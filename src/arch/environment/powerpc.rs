//! PowerPC: the rounding mode and the flags in FPSCR.
#![allow(unsafe_code)]

use crate::Flags;
use crate::soft::round::{Mode, Tininess};
use core::arch::asm;

/// As in the hardware and in libgcc's binary128 routines.
pub const TININESS: Tininess = Tininess::BeforeRounding;

#[inline(always)]
pub fn mode() -> Mode {
    let fpscr: f64;
    // SAFETY: reading FPSCR is unprivileged and changes nothing.
    unsafe { asm!("mffs {}", out(freg) fpscr, options(nomem, nostack, preserves_flags)) };
    match fpscr.to_bits() & 3 {
        0 => Mode::NearestEven,
        1 => Mode::TowardZero,
        2 => Mode::Up,
        _ => Mode::Down,
    }
}

#[inline(always)]
pub fn raise(flags: Flags) {
    // SAFETY: each changes only its operand and the exception flags.
    let multiply = |a: f64, b: f64| unsafe {
        asm!("fmul {0}, {0}, {1}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    // SAFETY: likewise.
    let divide = |a: f64, b: f64| unsafe {
        asm!("fdiv {0}, {0}, {1}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    super::by_operations::raise(flags, multiply, divide);
}
