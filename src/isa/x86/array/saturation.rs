//! Saturating conversions, a piece at a time, so that each is mended while it is in the cache.
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "`in_pieces` detects the CPU, and callers vouch for the ranges"
)]

use super::dispatch::{self, Vectors, widest_vectors};
use crate::Rounding;
use crate::isa::{portable::saturation::mend_overflows, shared::element::Element};

const PIECE: usize = 2048;

/// # Safety
///
/// As for `array::convert`.
#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
    saturates: bool,
) {
    match saturates {
        true => in_pieces(to, from, count, mode),
        false => dispatch::convert(to, from, count, mode),
    }
}

#[inline(never)]
unsafe fn in_pieces<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let mut at = 0;
    while at < count {
        let (to, from, length) = (to.add(at), from.add(at), PIECE.min(count - at));
        dispatch::convert(to, from, length, mode);
        match widest_vectors() {
            Vectors::Avx512 => mend_with_avx512(to, from, length),
            Vectors::Avx2 => mend_with_avx2(to, from, length),
            Vectors::Sse2 => mend_overflows(to, from, length),
        }
        at += length;
    }
}

#[target_feature(enable = "avx2")]
unsafe fn mend_with_avx2<To: Element, From: Element>(to: *mut To, from: *const From, count: usize) {
    mend_overflows(to, from, count);
}

#[target_feature(enable = "avx512bw,avx512dq")]
unsafe fn mend_with_avx512<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
) {
    mend_overflows(to, from, count);
}
