//! Run-time detection of AVX2.

use super::{blocks, single, sse2};
use crate::{Rounding, array::element::Element, cpu};
use core::hint::cold_path;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

// Threads and signal handlers may race to set these. They all store the same values.
static LACKS_AVX2: AtomicBool = AtomicBool::new(false);
/// The longest call that goes one element at a time. It is zero until AVX2 is found.
static SINGLES: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let singles = SINGLES.load(Relaxed);
    // SAFETY: the caller vouches for the ranges, and `singles` for the instructions.
    unsafe {
        if count.wrapping_sub(1) < singles
            && mode == Rounding::NearestEven
            && single::convert(to, from)
        {
            if count == 1 {
                return;
            }
            // The hints keep every jump out of the way of a single element.
            cold_path();
            if single::convert(to.add(1), from.add(1)) {
                return;
            }
        }
        cold_path();
        if singles > 0 {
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
    // SAFETY: likewise.
    unsafe {
        if !LACKS_AVX2.load(Relaxed) {
            if cpu::has_avx2_and_f16c() {
                SINGLES.store(2, Relaxed);
                return blocks::convert(to, from, count, mode);
            }
            LACKS_AVX2.store(true, Relaxed);
        }
        sse2::convert(to, from, count, mode);
    }
}
