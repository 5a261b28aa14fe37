//! Run-time detection of AVX2 and AVX-512.

use super::{avx512, blocks, sse2};
use crate::Rounding;
use crate::isa::{shared::element::Element, x86::cpu};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

// Threads and signal handlers may race to set these. They all store the same values.
static HAS_AVX2: AtomicBool = AtomicBool::new(false);
static HAS_AVX512: AtomicBool = AtomicBool::new(false);
static LACKS_AVX2: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // An array larger than the cache is limited by memory, and only the AVX2 path has non-temporal stores.
    let suits_avx512 = (avx512::BLOCK..blocks::STREAMING_BYTES / size_of::<To>()).contains(&count);
    // SAFETY: the caller vouches for the ranges, and the flags for the instructions.
    unsafe {
        if suits_avx512 && HAS_AVX512.load(Relaxed) {
            avx512::convert(to, from, count, mode)
        } else if HAS_AVX2.load(Relaxed) {
            blocks::convert(to, from, count, mode)
        } else {
            detect(to, from, count, mode)
        }
    }
}

#[cold]
#[inline(never)]
unsafe fn detect<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // SAFETY: the caller vouches for the ranges, and `widest_vectors` for the instructions.
    unsafe {
        match widest_vectors() {
            Vectors::Sse2 => sse2::convert(to, from, count, mode),
            Vectors::Avx2 | Vectors::Avx512 => blocks::convert(to, from, count, mode),
        }
    }
}

pub enum Vectors {
    Sse2,
    /// With F16C.
    Avx2,
    Avx512,
}

/// Asks the CPU at the first call.
#[inline(always)]
pub fn widest_vectors() -> Vectors {
    if !HAS_AVX2.load(Relaxed) && (LACKS_AVX2.load(Relaxed) || !has_avx2()) {
        return Vectors::Sse2;
    }
    if HAS_AVX512.load(Relaxed) { Vectors::Avx512 } else { Vectors::Avx2 }
}

#[cold]
#[inline(never)]
fn has_avx2() -> bool {
    let has_avx2 = cpu::has_avx2_and_f16c();
    HAS_AVX512.store(has_avx2 && cpu::has_quick_avx512(), Relaxed);
    if has_avx2 { &HAS_AVX2 } else { &LACKS_AVX2 }.store(true, Relaxed);
    has_avx2
}
