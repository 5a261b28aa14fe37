//! The rounding mode and the exception flags, in MXCSR.
#![allow(unsafe_code)]

use super::lane::Lane;
use crate::{Flags, Rounding};
use core::{arch::asm, mem::MaybeUninit};

pub const TINY_BEFORE_ROUNDING: bool = false;

#[inline(always)]
pub fn rounding() -> Rounding {
    let mut mxcsr = MaybeUninit::<u32>::uninit();
    // SAFETY: stmxcsr initialises these four bytes and changes nothing else.
    let mxcsr = unsafe {
        asm!("stmxcsr [{}]", in(reg) mxcsr.as_mut_ptr(), options(nostack, preserves_flags));
        mxcsr.assume_init()
    };
    match mxcsr >> 13 & 3 {
        0 => Rounding::NearestEven,
        1 => Rounding::Down,
        2 => Rounding::Up,
        _ => Rounding::TowardZero,
    }
}

/// Signals by real operations: that is quicker than writing MXCSR, and enabled traps fire.
#[inline(always)]
pub fn raise(flags: Flags) {
    let (a, b) = if flags.contains(Flags::INVALID) {
        (0.0, f64::INFINITY)
    } else if flags.contains(Flags::OVERFLOW) {
        (f64::MAX, f64::MAX)
    } else if flags.contains(Flags::UNDERFLOW) {
        (f64::MIN_POSITIVE, f64::MIN_POSITIVE)
    } else if flags.contains(Flags::INEXACT) {
        (0.1, 0.1)
    } else {
        return;
    };
    Lane::from_f64(a).mul_f64(Lane::from_f64(b));
}
