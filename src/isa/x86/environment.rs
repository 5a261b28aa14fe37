//! The rounding mode and the exception flags, in MXCSR.
#![allow(unsafe_code)]

use super::lane::Lane;
use crate::Flags;
use crate::soft::round::{Mode, Tininess};
use core::{arch::asm, mem::MaybeUninit};

pub const TININESS: Tininess = Tininess::AfterRounding;

#[inline(always)]
fn mxcsr() -> u32 {
    let mut mxcsr = MaybeUninit::<u32>::uninit();
    // SAFETY: stmxcsr initialises these four bytes and changes nothing else.
    unsafe {
        asm!("stmxcsr [{}]", in(reg) mxcsr.as_mut_ptr(), options(nostack, preserves_flags));
        mxcsr.assume_init()
    }
}

#[inline(always)]
pub fn mode() -> Mode {
    match mxcsr() >> 13 & 3 {
        0 => Mode::NearestEven,
        1 => Mode::Down,
        2 => Mode::Up,
        _ => Mode::TowardZero,
    }
}

/// Signals by real operations: that is quicker than writing MXCSR, and enabled traps fire.
#[inline(always)]
pub fn raise(flags: Flags) {
    let signal = |flag, operation: fn(Lane, Lane) -> Lane, a, b| {
        if flags.contains(flag) {
            operation(Lane::from_f64(a), Lane::from_f64(b));
        }
    };
    signal(Flags::INVALID, Lane::mul_f64, 0.0, f64::INFINITY);
    signal(Flags::DIVIDE_BY_ZERO, Lane::div_f64, 1.0, 0.0);
    // A multiplication that underflows takes some CPUs 150 cycles.
    signal(Flags::OVERFLOW, |a, _| a.narrow(), f64::MAX, 0.0);
    signal(Flags::UNDERFLOW, |a, _| a.narrow(), f64::MIN_POSITIVE, 0.0);
    signal(Flags::INEXACT, Lane::mul_f64, 0.1, 0.1);
}
