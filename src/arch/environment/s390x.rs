//! IBM Z: the rounding mode and the flags in the FPC register.
#![allow(unsafe_code)]

use crate::Flags;
use crate::soft::round::{Mode, Tininess};
use core::arch::asm;

/// As in the hardware and its libgcc.
pub const TININESS: Tininess = Tininess::BeforeRounding;

#[inline(always)]
pub fn mode() -> Mode {
    let fpc: u32;
    // SAFETY: reading the FPC is unprivileged and changes nothing.
    unsafe { asm!("efpc {}", out(reg) fpc, options(nomem, nostack, preserves_flags)) };
    match fpc & 3 {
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
        asm!("mdbr {}, {}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    // SAFETY: likewise.
    let divide = |a: f64, b: f64| unsafe {
        asm!("ddbr {}, {}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    super::by_operations::raise(flags, multiply, divide);
}
