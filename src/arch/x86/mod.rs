//! x86 with SSE2. Hardware does the rounding, which gives the mode and the flags for free.

pub mod arithmetic;
pub mod comparisons;
pub mod conversions;
pub mod environment;
mod f16c;
pub mod integers;
mod lane;
mod sse2;
mod tiny;

use core::ffi::CStr;

/// A half or a bfloat16 in the low bits of an xmm register, with junk above it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bits16(f64);

impl Bits16 {
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Self {
        Self(f64::from_bits(bits.into()))
    }

    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0.to_bits() as u16
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn from_register(register: f64) -> Self {
        Self(register)
    }

    #[inline(always)]
    pub fn register(self) -> f64 {
        self.0
    }
}

/// The name of the path that serves binary16 on this CPU.
#[inline(always)]
pub fn code_path() -> &'static CStr {
    f16c::detect_once();
    if f16c::is_ready() { c"f16c" } else { c"sse2" }
}
