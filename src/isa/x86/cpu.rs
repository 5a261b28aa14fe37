//! What an x86 CPU can run. Callers cache the answers.
#![allow(unsafe_code)]

use core::arch::asm;
#[cfg(target_arch = "x86")]
pub use core::arch::x86 as intrinsics;
#[cfg(target_arch = "x86_64")]
pub use core::arch::x86_64 as intrinsics;
use intrinsics::{__cpuid, __cpuid_count};

/// Whether the CPU has F16C, and the operating system has enabled these registers. Without that, a
/// VEX or EVEX instruction faults.
#[inline(always)]
fn has_f16c_with(state: u32) -> bool {
    const OSXSAVE_AVX_F16C: u32 = 0b111 << 27;
    __cpuid(1).ecx & OSXSAVE_AVX_F16C == OSXSAVE_AVX_F16C && {
        let enabled: u32;
        // SAFETY: OSXSAVE says that xgetbv is available.
        unsafe {
            asm!("xgetbv", in("ecx") 0, out("eax") enabled, out("edx") _, options(nomem, nostack));
        }
        enabled & state == state
    }
}

#[inline(always)]
pub fn has_f16c() -> bool {
    const XMM_AND_YMM: u32 = 0b110;
    has_f16c_with(XMM_AND_YMM)
}

/// A CPU with XSAVE describes it in leaf 13, so it has leaf 7.
#[inline(always)]
pub fn has_avx2_and_f16c() -> bool {
    const AVX2: u32 = 1 << 5;
    has_f16c() && __cpuid_count(7, 0).ebx & AVX2 != 0
}

/// VBMI2 is not used. It marks Ice Lake, Zen 4 and later, where 512-bit code does not slow the clock much.
#[inline(always)]
pub fn has_quick_avx512() -> bool {
    const XMM_TO_ZMM_AND_MASKS: u32 = 0b1110_0110;
    const F_DQ_BW: u32 = 1 << 16 | 1 << 17 | 1 << 30;
    const VBMI2: u32 = 1 << 6;
    has_f16c_with(XMM_TO_ZMM_AND_MASKS) && {
        let features = __cpuid_count(7, 0);
        features.ebx & F_DQ_BW == F_DQ_BW && features.ecx & VBMI2 != 0
    }
}
