//! The F16C path and its run-time detection. A function returns `None` for inputs that it cannot handle, or
//! if the CPU lacks F16C.
#![allow(unsafe_code)]

use super::{Bits16, lane::Lane, tiny};
use crate::format::F16;
use core::arch::asm;
use core::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::*};

// Threads and signal handlers may race to set these. They all store the same values, and each
// variable is right by itself.
static DETECTED: AtomicBool = AtomicBool::new(false);
// An input takes this path if its magnitude key (see `tiny`) exceeds the threshold. The threshold starts at
// the maximum, which rejects every input. Once F16C is detected it is lowered to reject only tiny inputs. So
// one comparison makes both checks.
static THRESHOLD_F32: AtomicU32 = AtomicU32::new(u32::MAX);
static THRESHOLD_F64: AtomicU64 = AtomicU64::new(u64::MAX);

#[inline(always)]
pub fn is_ready() -> bool {
    cfg!(f16c_dispatch) && THRESHOLD_F32.load(Relaxed) != u32::MAX
}

#[inline(always)]
pub fn detect_once() {
    if cfg!(f16c_dispatch) && !DETECTED.load(Acquire) {
        detect();
    }
}

#[cold]
#[inline(never)]
fn detect() {
    if crate::isa::x86::cpu::has_f16c() {
        THRESHOLD_F32.store(tiny::LAST_F32, Relaxed);
        THRESHOLD_F64.store(tiny::LAST_F64, Relaxed);
    }
    DETECTED.store(true, Release);
}

/// The immediate that makes vcvtps2ph round as MXCSR says.
const CURRENT_MODE: u8 = 4;

// Both instructions convert four values, so the other three must be zero to raise no flag.

#[inline(always)]
pub fn f16_to_f32(half: Bits16) -> Option<f32> {
    is_ready().then(|| {
        let mut lane = Lane::from_f64(half.register()) & 0xffff;
        // SAFETY: F16C was detected.
        unsafe { asm!("vcvtph2ps {0}, {0}", inout(xmm_reg) lane.0, options(nomem, nostack)) };
        lane.f32()
    })
}

#[inline(always)]
pub fn f16_to_f64(half: Bits16) -> Option<f64> {
    f16_to_f32(half).map(|float| Lane::widened(float).f64())
}

#[inline(always)]
pub fn f32_to_f16(value: f32) -> Option<Bits16> {
    (tiny::magnitude_key_f32(value) > THRESHOLD_F32.load(Relaxed)).then(|| {
        let half;
        // SAFETY: the threshold is lowered only when F16C and AVX are detected.
        unsafe {
            asm!(
                "vinsertps {half}, {value}, {value}, 0x0e",
                "vcvtps2ph {half}, {half}, {CURRENT_MODE}",
                value = in(xmm_reg) value,
                half = lateout(xmm_reg) half,
                CURRENT_MODE = const CURRENT_MODE,
                options(nomem, nostack),
            );
        }
        Bits16(half)
    })
}

/// The square root of a half that is not negative and not a NaN. `by_float` says why rounding twice is
/// harmless.
#[inline(always)]
pub fn f16_sqrt(half: Bits16) -> Option<Bits16> {
    if u32::from(half.bits()) > F16.infinity() {
        return None;
    }
    is_ready().then(|| {
        let mut lane = Lane::from_f64(half.register()) & 0xffff;
        // SAFETY: F16C was detected.
        unsafe {
            asm!("vcvtph2ps {0}, {0}", "vsqrtss {0}, {0}, {0}", "vcvtps2ph {0}, {0}, {1}",
                inout(xmm_reg) lane.0, const CURRENT_MODE, options(nomem, nostack));
        }
        Bits16(lane.f64())
    })
}

/// Narrows a float that is normal or zero. The rest of its register must be zero, so that the other lanes
/// raise no flag.
#[inline(always)]
pub fn lone_float_to_f16(mut lane: Lane) -> Option<Bits16> {
    is_ready().then(|| {
        // SAFETY: F16C was detected.
        unsafe {
            asm!("vcvtps2ph {0}, {0}, {1}", inout(xmm_reg) lane.0, const CURRENT_MODE, options(nomem, nostack));
        }
        Bits16(lane.f64())
    })
}

#[inline(always)]
pub fn f64_to_f16(mut value: f64) -> Option<Bits16> {
    (tiny::magnitude_key_f64(value) > THRESHOLD_F64.load(Relaxed)).then(|| {
        // SAFETY: the threshold is lowered only when F16C and AVX are detected.
        unsafe {
            asm!(
                // Replace the double's low 32 bits by one sticky bit. The conversion to float is then exact
                // unless it overflows, so only the conversion to half rounds.
                "vpsignd {sticky}, {sticky}, {value}",
                "vinsertps {value}, {value}, {sticky}, 0x0c",
                "vcvtpd2ps {value}, {value}",
                "vcvtps2ph {value}, {value}, {CURRENT_MODE}",
                value = inout(xmm_reg) value,
                sticky = inout(xmm_reg) f32::from_bits(1 << 31) => _,
                CURRENT_MODE = const CURRENT_MODE,
                options(nomem, nostack),
            );
        }
        Bits16(value)
    })
}
