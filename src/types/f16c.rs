//! Widening by x86's instruction, in a build whose every CPU has it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

/// The instruction is exact, and quiets a NaN as the kernels do.
#[inline(always)]
pub fn widen(half: u16) -> f32 {
    // SAFETY: this module is built only for targets with F16C.
    unsafe { _mm_cvtss_f32(_mm_cvtph_ps(_mm_set1_epi16(half as i16))) }
}
