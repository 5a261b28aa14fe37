//! LoongArch: the rounding mode and the flags in `fcsr0`.
#![allow(unsafe_code)]

use crate::Flags;
use crate::soft::round::{Mode, Tininess};
use core::arch::asm;

/// As in the hardware and its libgcc.
pub const TININESS: Tininess = Tininess::AfterRounding;

#[inline(always)]
pub fn mode() -> Mode {
    let fcsr: u32;
    // SAFETY: reading `fcsr0` is unprivileged and changes nothing.
    unsafe {
        asm!("movfcsr2gr {}, $fcsr0", out(reg) fcsr, options(nomem, nostack, preserves_flags))
    };
    match fcsr >> 8 & 3 {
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
        asm!("fmul.d {0}, {0}, {1}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    // SAFETY: likewise.
    let divide = |a: f64, b: f64| unsafe {
        asm!("fdiv.d {0}, {0}, {1}", inout(freg) a => _, in(freg) b, options(nomem, nostack));
    };
    super::by_operations::raise(flags, multiply, divide);
}
