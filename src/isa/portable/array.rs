//! The scalar kernels, one element at a time.
#![allow(unsafe_code)]

use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::{Rounding, soft};

/// # Safety
///
/// Both pointers must be aligned and good for `count` elements, and the two ranges must not
/// overlap. The same holds for every function in `array` that takes these arguments.
#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    for index in 0..count {
        // SAFETY: the index is in range, and an element is the bits of its kind.
        unsafe {
            let (to, from) = (to.add(index), from.add(index));
            match Conversion::of::<To, From>() {
                F32ToF16 => *to.cast() = soft::f32_to_f16(*from.cast(), mode).0,
                F64ToF16 => *to.cast() = soft::f64_to_f16(*from.cast(), mode).0,
                F32ToBf16 => *to.cast() = soft::f32_to_bf16(*from.cast(), mode).0,
                F64ToBf16 => *to.cast() = soft::f64_to_bf16(*from.cast(), mode).0,
                F16ToF32 => *to.cast() = soft::f16_to_f32(*from.cast()).0,
                F16ToF64 => *to.cast() = soft::f16_to_f64(*from.cast()).0,
                Bf16ToF32 => *to.cast() = soft::bf16_to_f32(*from.cast()).0,
                Bf16ToF64 => *to.cast() = soft::bf16_to_f64(*from.cast()).0,
                F16ToBf16 => *to.cast() = soft::f16_to_bf16(*from.cast(), mode).0,
                Bf16ToF16 => *to.cast() = soft::bf16_to_f16(*from.cast(), mode).0,
            }
        }
    }
}

/// Calls `block` with the start of each `step` elements. The last step may overlap the one before.
#[inline(always)]
#[cfg(simd)]
pub unsafe fn in_steps<To: Element, From: Element>(
    step: usize,
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
    block: impl Fn(*mut To, *const From),
) {
    let Some(last) = count.checked_sub(step) else {
        // SAFETY: the caller's promise.
        return unsafe { convert(to, from, count, mode) };
    };
    let mut next = 0;
    while next < count {
        let start = next.min(last);
        block(to.wrapping_add(start), from.wrapping_add(start));
        next += step;
    }
}
