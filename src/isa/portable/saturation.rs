//! Conversions of arrays in which a finite value stays finite. They convert as usual, and then mend the overflows.
#![allow(unsafe_code)]

use crate::isa::shared::element::{Element, Kind};
use crate::{Rounding, isa::array};

/// # Safety
///
/// As for `array::convert`.
#[inline(always)]
#[allow(dead_code, reason = "x86 has its own")]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
    saturates: bool,
) {
    // SAFETY: the caller's promise.
    unsafe {
        array::convert(to, from, count, mode);
        if saturates {
            mend_overflows(to, from, count);
        }
    }
}

/// Turns each infinity that came from a finite value into the encoding before it, which is the largest finite one.
///
/// # Safety
///
/// As for `array::convert`.
#[inline(always)]
pub unsafe fn mend_overflows<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
) {
    if size_of::<To>() > 2 {
        return;
    }
    let (narrow, wide, results) = (To::KIND.format(), From::KIND.format(), to.cast::<u16>());
    let is_infinite = |bits: u16| narrow.magnitude(bits) == narrow.infinity();
    // SAFETY: every index is in range, and an element is the bits of its kind.
    unsafe {
        // With vectors, a look at the results alone is much quicker than the loop below.
        if cfg!(simd) && !(0..count).fold(false, |any, at| any | is_infinite(*results.add(at))) {
            return;
        }
        for at in 0..count {
            let (result, source) = (results.add(at), from.add(at));
            let top_bits = match From::KIND {
                Kind::F16 | Kind::Bf16 => u32::from(*source.cast::<u16>()),
                Kind::F32 => *source.cast::<u32>(),
                Kind::F64 => (*source.cast::<u64>() >> 32) as u32,
            };
            *result -=
                u16::from(is_infinite(*result) & (top_bits & wide.infinity() != wide.infinity()));
        }
    }
}
