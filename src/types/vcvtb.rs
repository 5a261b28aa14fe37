//! Conversions by a Cortex-M's FPU, in the default FP environment.
//!
//! The values travel as integers, since `asm!` has no FP operands where the FPU lacks doubles.
#![allow(unsafe_code)]

use core::arch::asm;

#[inline(always)]
pub fn widen(half: u16) -> f32 {
    let mut bits = u32::from(half);
    // SAFETY: every Cortex-M FPU has the instruction, which changes only s0 and the exception flags.
    unsafe {
        asm!("vmov s0, {0}", "vcvtb.f32.f16 s0, s0", "vmov {0}, s0",
            inout(reg) bits, out("s0") _, options(pure, nomem, nostack));
    }
    f32::from_bits(bits)
}

#[inline(always)]
pub fn narrow(float: f32) -> u16 {
    let mut bits = float.to_bits();
    // SAFETY: every Cortex-M FPU has the instruction, which changes only s0 and the exception flags.
    unsafe {
        asm!("vmov s0, {0}", "vcvtb.f16.f32 s0, s0", "vmov {0}, s0",
            inout(reg) bits, out("s0") _, options(pure, nomem, nostack));
    }
    bits as u16
}
