//! `_BitInt` arguments, which arrive by pointer.
#![allow(unsafe_code)]

use super::{Bits16, round_to_bf16, round_to_f16};
use crate::soft::integer::Integer;

/// The address of the words, which are in the order of the bytes. Only a C caller can make one.
#[repr(transparent)]
pub struct Limbs(*const usize);

/// `precision` is the number of bits, negated if the type is signed.
#[inline(always)]
fn read(limbs: Limbs, precision: i32) -> Integer {
    let width = precision.unsigned_abs();
    // SAFETY: the caller passes as many words as hold that many bits.
    let words =
        unsafe { core::slice::from_raw_parts(limbs.0, width.div_ceil(usize::BITS) as usize) };
    Integer::of_words(words, cfg!(target_endian = "big"), width, precision < 0)
}

/// `__floatbitinthf`
#[inline(always)]
pub fn bitint_to_f16(limbs: Limbs, precision: i32) -> Bits16 {
    round_to_f16(read(limbs, precision))
}

/// `__floatbitintbf`
#[inline(always)]
pub fn bitint_to_bf16(limbs: Limbs, precision: i32) -> Bits16 {
    round_to_bf16(read(limbs, precision))
}
