//! Tiny inputs: not zero, and under the least normal float.
//!
//! Flush-to-zero and denormals-are-zero would corrupt them, so the tuned paths leave them to the kernels. A
//! value's *magnitude key* is its bits, shifted left to drop the sign, minus one. Zero wraps to the largest
//! key, so one comparison finds the tiny values.
#![forbid(unsafe_code)]

pub const LAST_F32: u32 = magnitude_key_f32(f32::MIN_POSITIVE) - 1;
pub const LAST_F64: u64 = magnitude_key_f64(f32::MIN_POSITIVE as f64) - 1;

#[inline(always)]
pub const fn magnitude_key_f32(value: f32) -> u32 {
    (value.to_bits() << 1).wrapping_sub(1)
}

#[inline(always)]
pub const fn magnitude_key_f64(value: f64) -> u64 {
    (value.to_bits() << 1).wrapping_sub(1)
}

#[inline(always)]
pub fn is_tiny_f32(value: f32) -> bool {
    magnitude_key_f32(value) <= LAST_F32
}

#[inline(always)]
pub fn is_tiny_f64(value: f64) -> bool {
    magnitude_key_f64(value) <= LAST_F64
}
