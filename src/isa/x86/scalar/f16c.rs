//! The F16C path and its run-time detection. A function returns `None` for inputs that it cannot handle, or
//! if the CPU lacks F16C.
#![allow(unsafe_code)]

use super::{Bits16, lane::Lane, tiny};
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

/// Whoever has one knows that the CPU has F16C and AVX.
#[derive(Clone, Copy)]
pub struct F16c(());

/// It is `None` until `detect_once` has run.
#[inline(always)]
pub fn ready() -> Option<F16c> {
    (cfg!(f16c_dispatch) && THRESHOLD_F32.load(Relaxed) != u32::MAX).then_some(F16c(()))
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

/// The immediate that makes vcvtps2ph and vroundss round as MXCSR says.
pub const CURRENT_MODE: u8 = 4;

// Both conversions work on four values, so the other three must be zero to raise no flag.
impl F16c {
    /// The rest of the result's register is zero.
    #[inline(always)]
    pub fn widen(self, half: Bits16) -> Lane {
        let mut lane = Lane::from_f64(half.register()) & 0xffff;
        // SAFETY: F16C was detected.
        unsafe { asm!("vcvtph2ps {0}, {0}", inout(xmm_reg) lane.0, options(nomem, nostack)) };
        lane
    }

    /// Narrows a float that is not subnormal. The rest of its register must be zero.
    #[inline(always)]
    pub fn narrow(self, mut lane: Lane) -> Bits16 {
        // SAFETY: F16C was detected.
        unsafe {
            asm!("vcvtps2ph {0}, {0}, {1}", inout(xmm_reg) lane.0, const CURRENT_MODE, options(nomem, nostack));
        }
        Bits16(lane.f64())
    }

    /// Narrows a double that is not tiny.
    #[inline(always)]
    pub fn narrow_double(self, mut value: f64) -> Bits16 {
        // SAFETY: F16C and AVX were detected.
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
    }

    /// Rounds a float that is not subnormal to a whole number, as the instruction's `CONTROL` says.
    #[cfg(math_forms)]
    #[inline(always)]
    pub fn round<const CONTROL: u8>(self, mut lane: Lane) -> Lane {
        // SAFETY: AVX was detected.
        unsafe {
            asm!("vroundss {0}, {0}, {0}, {1}", inout(xmm_reg) lane.0, const CONTROL, options(nomem, nostack));
        }
        lane
    }
}

#[inline(always)]
pub fn f16_to_f32(half: Bits16) -> Option<f32> {
    Some(ready()?.widen(half).f32())
}

#[inline(always)]
pub fn f16_to_f64(half: Bits16) -> Option<f64> {
    Some(ready()?.widen(half).widen().f64())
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

#[inline(always)]
pub fn f64_to_f16(value: f64) -> Option<Bits16> {
    // The threshold is lowered only when F16C and AVX are detected.
    let is_taken = tiny::magnitude_key_f64(value) > THRESHOLD_F64.load(Relaxed);
    is_taken.then(|| F16c(()).narrow_double(value))
}
