//! What several instruction sets build on.

#[cfg(c_symbols)]
#[macro_use]
#[allow(unused_macros, reason = "a target without tuned paths needs neither")]
mod dispatch;
pub mod element;
#[cfg(c_symbols)]
#[macro_use]
pub mod environment;
#[cfg(simd)]
pub mod lanes;
#[cfg(c_symbols)]
pub mod operands;
#[cfg(math_forms)]
pub mod shortcuts;

#[cfg(all(c_symbols, float_paths))]
pub mod by_float;
#[cfg(c_symbols)]
#[allow(dead_code, reason = "each FPU has its own use for these")]
pub mod odd_floats;
#[cfg(any(float_helpers, all(c_symbols, float_paths)))]
pub mod single;

/// Arm's FPCR or FPSCR with every other bit clear: no flushing, default NaN or traps, and IEEE halves.
#[cfg(any(all(target_arch = "aarch64", simd), cortex_m_fpu))]
#[inline(always)]
pub fn fpcr(mode: crate::Rounding) -> u32 {
    use crate::Rounding::*;
    match mode {
        NearestEven => 0,
        Up => 1 << 22,
        Down => 2 << 22,
        TowardZero => 3 << 22,
    }
}
