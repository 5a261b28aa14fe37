//! What an x86 CPU can run. Callers cache the answers.
#![allow(unsafe_code)]

use core::arch::asm;
#[cfg(target_arch = "x86")]
pub use core::arch::x86 as intrinsics;
#[cfg(target_arch = "x86_64")]
pub use core::arch::x86_64 as intrinsics;
use intrinsics::{__cpuid, __cpuid_count};

#[inline(always)]
pub fn has_f16c() -> bool {
    const OSXSAVE_AVX_F16C: u32 = 0b111 << 27;
    const XMM_AND_YMM_STATE: u32 = 0b110;
    // F16C is VEX-encoded, so it faults unless the operating system has enabled the AVX state.
    __cpuid(1).ecx & OSXSAVE_AVX_F16C == OSXSAVE_AVX_F16C && {
        let enabled: u32;
        // SAFETY: OSXSAVE says that xgetbv is available.
        unsafe {
            asm!("xgetbv", in("ecx") 0, out("eax") enabled, out("edx") _, options(nomem, nostack));
        }
        enabled & XMM_AND_YMM_STATE == XMM_AND_YMM_STATE
    }
}

/// A CPU with XSAVE describes it in leaf 13, so it has leaf 7.
#[inline(always)]
pub fn has_avx2_and_f16c() -> bool {
    const AVX2: u32 = 1 << 5;
    has_f16c() && __cpuid_count(7, 0).ebx & AVX2 != 0
}
