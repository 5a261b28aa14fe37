//! The F16C path and its run-time detection. A function returns `None` for what it cannot serve.
#![allow(unsafe_code)]

use super::sse2::{is_tiny_f32, is_tiny_f64};
use super::{Half, lane::Lane};
use core::arch::{asm, x86_64::__cpuid};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

const UNKNOWN: u8 = 0;
const PRESENT: u8 = 1;
const ABSENT: u8 = 2;

/// Threads and signal handlers may race to set this: they all store the same value.
static SUPPORT: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline(always)]
pub fn is_ready() -> bool {
    cfg!(f16c_dispatch) && SUPPORT.load(Relaxed) == PRESENT
}

#[inline(always)]
pub fn detect_once() {
    if cfg!(f16c_dispatch) && SUPPORT.load(Relaxed) == UNKNOWN {
        detect();
    }
}

#[cold]
#[inline(never)]
fn detect() {
    const OSXSAVE_AVX_F16C: u32 = 0b111 << 27;
    const XMM_AND_YMM_STATE: u32 = 0b110;
    // F16C is VEX-encoded, so it faults unless the operating system has enabled the AVX state.
    let usable = __cpuid(1).ecx & OSXSAVE_AVX_F16C == OSXSAVE_AVX_F16C && {
        let enabled: u32;
        // SAFETY: OSXSAVE says that xgetbv is available.
        unsafe {
            asm!("xgetbv", in("ecx") 0, out("eax") enabled, out("edx") _, options(nomem, nostack));
        }
        enabled & XMM_AND_YMM_STATE == XMM_AND_YMM_STATE
    };
    SUPPORT.store(if usable { PRESENT } else { ABSENT }, Relaxed);
}

// Both instructions convert four values, so the other three must be zero to raise no flag.

#[inline(always)]
pub fn f16_to_f32(half: Half) -> Option<f32> {
    is_ready().then(|| {
        let mut lane = Lane::from_f64(half.register()) & 0xffff;
        // SAFETY: F16C was detected.
        unsafe { asm!("vcvtph2ps {0}, {0}", inout(xmm_reg) lane.0, options(nomem, nostack)) };
        lane.f32()
    })
}

#[inline(always)]
pub fn f32_to_f16(value: f32) -> Option<Half> {
    (is_ready() && !is_tiny_f32(value)).then(|| {
        let mut lane = Lane::from_f32(value);
        // SAFETY: F16C was detected. The 4 selects MXCSR's rounding mode.
        unsafe { asm!("vcvtps2ph {0}, {0}, 4", inout(xmm_reg) lane.0, options(nomem, nostack)) };
        Half(lane.f64())
    })
}

#[inline(always)]
pub fn f64_to_f16(value: f64) -> Option<Half> {
    (is_ready() && !is_tiny_f64(value)).then(|| {
        let mut lane = Lane::from_f64(value);
        // SAFETY: F16C and AVX were detected.
        unsafe {
            asm!(
                // Replace the low word by its top bit if it is not zero. The step to float is
                // then exact, short of overflow, and only the second step rounds.
                "vpsignd {sticky}, {sticky}, {0}",
                "vblendps {0}, {0}, {sticky}, 1",
                "vcvtpd2ps {0}, {0}",
                "vcvtps2ph {0}, {0}, 4",
                inout(xmm_reg) lane.0,
                sticky = inout(xmm_reg) Lane::from_bits(1 << 31).0 => _,
                options(nomem, nostack),
            );
        }
        Half(lane.f64())
    })
}
