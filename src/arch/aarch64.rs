//! The AArch64 FP environment: the rounding mode in FPCR, and the flags in FPSR.
#![allow(unsafe_code)]

use crate::{Flags, Rounding, soft::round::Tininess};
use core::arch::asm;

/// Arm hardware judges tininess this way, and so does its libgcc.
pub const TININESS: Tininess = Tininess::BeforeRounding;

#[inline(always)]
pub fn rounding() -> Rounding {
    let fpcr: u64;
    // SAFETY: reading FPCR is unprivileged and changes nothing.
    unsafe { asm!("mrs {}, fpcr", out(reg) fpcr, options(nomem, nostack, preserves_flags)) };
    match fpcr >> 22 & 3 {
        0 => Rounding::NearestEven,
        1 => Rounding::Up,
        2 => Rounding::Down,
        _ => Rounding::TowardZero,
    }
}

/// Signals by real operations, so that enabled traps fire.
#[inline(always)]
pub fn raise(flags: Flags) {
    let multiply = |a: f64, b: f64| {
        // SAFETY: fmul changes only its operand and the exception flags.
        unsafe {
            asm!("fmul {0:d}, {0:d}, {1:d}", inout(vreg) a => _, in(vreg) b, options(nomem, nostack));
        }
    };
    if flags.contains(Flags::INVALID) {
        multiply(0.0, f64::INFINITY);
    }
    if flags.contains(Flags::DIVIDE_BY_ZERO) {
        // SAFETY: likewise.
        unsafe {
            asm!("fdiv {0:d}, {0:d}, {1:d}", inout(vreg) 1.0 => _, in(vreg) 0.0, options(nomem, nostack));
        }
    }
    if flags.contains(Flags::INEXACT) {
        // An underflow that is flushed to zero does not raise inexact by itself.
        multiply(0.1, 0.1);
        if flags.contains(Flags::OVERFLOW) {
            multiply(f64::MAX, f64::MAX);
        }
        if flags.contains(Flags::UNDERFLOW) {
            multiply(f64::MIN_POSITIVE, f64::MIN_POSITIVE);
        }
    }
}
