//! Exact sums and dot products, by the integer kernel.
#![allow(unsafe_code)]

use crate::format::{BF16, F16, F32, Format};
use crate::soft::accumulator::{Accumulator, Limb, limbs_for, zeros};
use crate::soft::{context::Context, round::Mode};

/// The format of the terms, and that of their total.
#[derive(Clone, Copy)]
pub enum Formats {
    Halves,
    HalvesToFloat,
    Bfloats,
    BfloatsToFloat,
}

/// The bits of the exact sum, rounded to nearest-even. A term is an element of `first`, times that of `second`
/// unless that pointer is null. All the functions share this one, and its one frame of stack.
///
/// # Safety
///
/// Each pointer that is not null must be aligned and good for `count` elements.
#[inline(never)]
pub unsafe fn total(first: *const u16, second: *const u16, count: usize, formats: Formats) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { total_by::<OneByOne>(first, second, count, formats) }
}

/// A way to add terms to an accumulator.
pub trait Adder {
    /// # Safety
    ///
    /// As for `total`.
    unsafe fn add(
        sum: &mut Accumulator,
        first: *const u16,
        second: *const u16,
        count: usize,
        format: Format,
    );
}

/// # Safety
///
/// As for `total`.
#[inline(always)]
pub unsafe fn total_by<Terms: Adder>(
    first: *const u16,
    second: *const u16,
    count: usize,
    formats: Formats,
) -> u32 {
    let mut limbs = zeros::<{ limbs_for(BF16) }>();
    // SAFETY: the caller's promise.
    let sum = unsafe {
        match formats {
            Formats::Halves | Formats::HalvesToFloat => {
                accumulated::<Terms>(&mut limbs, first, second, count, F16)
            }
            Formats::Bfloats | Formats::BfloatsToFloat => {
                accumulated::<Terms>(&mut limbs, first, second, count, BF16)
            }
        }
    };
    let (exact, mut nearest) = (sum.total(), Context::new(Mode::NearestEven));
    match formats {
        Formats::Halves => nearest.pack_word(exact, F16),
        Formats::Bfloats => nearest.pack_word(exact, BF16),
        Formats::HalvesToFloat | Formats::BfloatsToFloat => nearest.pack_word(exact, F32),
    }
}

#[inline(always)]
unsafe fn accumulated<Terms: Adder>(
    limbs: &mut [Limb],
    first: *const u16,
    second: *const u16,
    count: usize,
    format: Format,
) -> Accumulator<'_> {
    let mut sum = Accumulator::new(limbs, format);
    // SAFETY: the caller's promise.
    unsafe { Terms::add(&mut sum, first, second, count, format) };
    sum
}

/// The integer kernel, which takes any terms.
pub struct OneByOne;

impl Adder for OneByOne {
    #[inline(always)]
    unsafe fn add(
        sum: &mut Accumulator,
        mut first: *const u16,
        second: *const u16,
        count: usize,
        format: Format,
    ) {
        // A sum is a dot product with a vector of ones, all at one address.
        let one = format.one() as u16;
        let (mut second, step) = if second.is_null() { (&raw const one, 0) } else { (second, 1) };
        let end = first.wrapping_add(count);
        while first != end {
            // SAFETY: the caller's promise.
            unsafe {
                sum.add_product(*first, *second);
                (first, second) = (first.add(1), second.add(step));
            }
        }
    }
}
