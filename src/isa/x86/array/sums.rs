//! Exact sums and dot products with AVX2 or AVX-512.
//!
//! A first pass over a chunk of terms finds a window of 80 bits that holds all of their products. The second
//! splits each product at the middle of the window, and adds the two parts in two doubles. No step rounds or
//! meets a subnormal, so MXCSR changes nothing and no flag is raised. The integer kernel takes a chunk that has
//! no such window.
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "`total` detects the CPU, and its caller vouches for the ranges"
)]

use super::dispatch::{Vectors, widest_vectors};
use crate::format::{F32, Format};
pub use crate::isa::portable::sums::Formats;
use crate::isa::portable::sums::{self, Adder, OneByOne, total_by};
use crate::isa::shared::lanes::instructions;
use crate::isa::x86::cpu::intrinsics::*;
use crate::soft::accumulator::Accumulator;
use core::marker::PhantomData;

/// The bits on each side of the split.
const PART: u32 = 40;
/// The sum of this many parts has 51 bits, which `whole_number` can take.
const CHUNK: usize = 1 << (51 - PART);

/// # Safety
///
/// As for the portable function.
#[inline(always)]
pub unsafe fn total(first: *const u16, second: *const u16, count: usize, formats: Formats) -> u32 {
    match widest_vectors() {
        Vectors::Avx512 if count >= 32 => with_avx512(first, second, count, formats),
        Vectors::Avx512 | Vectors::Avx2 if count >= 16 => with_avx2(first, second, count, formats),
        _ => sums::total(first, second, count, formats),
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
unsafe fn with_avx2(first: *const u16, second: *const u16, count: usize, formats: Formats) -> u32 {
    total_by::<InChunks<__m256>>(first, second, count, formats)
}

#[inline(never)]
#[target_feature(enable = "avx512bw,avx512dq")]
unsafe fn with_avx512(
    first: *const u16,
    second: *const u16,
    count: usize,
    formats: Formats,
) -> u32 {
    total_by::<InChunks<__m512>>(first, second, count, formats)
}

struct InChunks<Register>(PhantomData<Register>);

impl<Register: Floats> Adder for InChunks<Register> {
    #[inline(always)]
    unsafe fn add(
        sum: &mut Accumulator,
        first: *const u16,
        second: *const u16,
        count: usize,
        format: Format,
    ) {
        let mut at = 0;
        while at < count {
            let left = count - at;
            let whole_registers = left.min(CHUNK) / Register::LANES * Register::LANES;
            let (a, b) = (first.add(at), if second.is_null() { second } else { second.add(at) });
            let is_added = whole_registers != 0
                && match b.is_null() {
                    true => add_chunk::<Register, false>(sum, a, b, whole_registers, format),
                    false => add_chunk::<Register, true>(sum, a, b, whole_registers, format),
                };
            let length = if whole_registers == 0 { left } else { whole_registers };
            if !is_added {
                OneByOne::add(sum, a, b, length, format);
            }
            at += length;
        }
    }
}

/// Adds the terms and returns true, or else adds none of them.
#[inline(always)]
unsafe fn add_chunk<Register: Floats, const IS_DOT: bool>(
    sum: &mut Accumulator,
    a: *const u16,
    b: *const u16,
    count: usize,
    format: Format,
) -> bool {
    let one = format.one() as u16;
    let terms = (0..count).map(|at| [*a.add(at), if IS_DOT { *b.add(at) } else { one }]);
    let Some(bottom) = window(terms.clone(), format) else { return false };

    // This puts the binary point at the split.
    let scale = Register::splat(f32::from_bits(
        (F32.bias() + place_of_one(format) - bottom - PART) << F32.fraction_bits,
    ));
    let zeros = Register::splat(0.0).widened();
    let (mut wholes, mut fractions) = (zeros, zeros);
    for at in (0..count).step_by(Register::LANES) {
        let mut products = Register::load(a.add(at), format);
        if IS_DOT {
            products = products.times(Register::load(b.add(at), format));
        }
        for (index, products) in products.times(scale).widened().into_iter().enumerate() {
            let whole = products.truncated();
            wholes[index] = wholes[index].plus(whole);
            fractions[index] = fractions[index].plus(products.minus(whole));
        }
    }
    let whole = whole_number(wholes[0].plus(wholes[1]).total());
    let fraction = whole_number(fractions[0].plus(fractions[1]).total() * (1u64 << PART) as f64);
    sum.add_subtotal(whole, bottom + PART);
    sum.add_subtotal(fraction, bottom);
    if whole | fraction == 0 {
        // The sum is -0 only if every term is negative. The accumulator learns that from one zero.
        let sign = terms.fold(format.sign() as u16, |all, [a, b]| all & (a ^ b));
        sum.add_product(sign, 0);
    }
    true
}

/// Places are counted as the accumulator does, from the square of the least subnormal.
#[inline(always)]
const fn place_of_one(format: Format) -> u32 {
    2 * (format.bias() + format.fraction_bits - 1)
}

/// The lowest place of a window that holds every product, if each is also a normal float or zero.
#[inline(always)]
fn window(terms: impl Iterator<Item = [u16; 2]>, format: Format) -> Option<u32> {
    // Adding two magnitudes adds their exponent fields, perhaps with a carry from the fractions.
    let (mut largest, mut below_least, mut top_sum, mut least_sum) = (0, u16::MAX, 0, u16::MAX);
    for [a, b] in terms {
        let (a, b) = (format.magnitude(a) as u16, format.magnitude(b) as u16);
        largest = largest.max(a.max(b));
        // Zero wraps to the largest key, so it is never the least.
        below_least = below_least.min(a.wrapping_sub(1).min(b.wrapping_sub(1)));
        top_sum = top_sum.max(a + b);
        least_sum = least_sum.min(if a.min(b) == 0 { u16::MAX } else { a + b });
    }
    if u32::from(largest) >= format.infinity() {
        return None;
    }
    // One window holds the whole range of products of halves.
    if !format.is_bfloat() {
        return Some(0);
    }
    let fields = |sum: u16| u32::from(sum) >> format.fraction_bits;
    let (top, lowest) =
        (fields(top_sum) + 2 * format.fraction_bits, fields(least_sum).saturating_sub(3));
    let least_normal_float = place_of_one(format) + 1 - F32.bias();
    let bottom = top.saturating_sub(2 * PART).max(least_normal_float);
    let has_subnormal = u32::from(below_least) < format.fraction_mask();
    let could_overflow = top > place_of_one(format) + F32.bias();
    (!has_subnormal && !could_overflow && lowest >= bottom).then_some(bottom)
}

/// The sum has a last place of 1, so its fraction holds the integer. A cast would use the x87 on i686.
#[inline(always)]
fn whole_number(value: f64) -> i64 {
    const OFFSET: f64 = (3u64 << 51) as f64;
    (value + OFFSET).to_bits() as i64 - OFFSET.to_bits() as i64
}

trait Floats: Copy {
    const LANES: usize = size_of::<Self>() / size_of::<f32>();
    type Wide: Doubles;
    fn splat(value: f32) -> Self;
    unsafe fn load(from: *const u16, format: Format) -> Self;
    fn times(self, other: Self) -> Self;
    fn widened(self) -> [Self::Wide; 2];
}

trait Doubles: Copy {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn truncated(self) -> Self;
    /// The sum of the lanes, in each of them.
    fn across(self) -> Self;

    #[inline(always)]
    fn total(self) -> f64 {
        // SAFETY: a register of doubles starts with one.
        unsafe { core::mem::transmute_copy(&self.across()) }
    }
}

const QUIETLY_TO_ZERO: i32 = _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC;

instructions!(Doubles for __m256d {
    fn plus(self, other: Self) { _mm256_add_pd(self, other) }
    fn minus(self, other: Self) { _mm256_sub_pd(self, other) }
    fn truncated(self) { _mm256_round_pd::<QUIETLY_TO_ZERO>(self) }
    fn across(self) {{
        let pairs = self.plus(_mm256_permute2f128_pd::<1>(self, self));
        pairs.plus(_mm256_permute_pd::<0b0101>(pairs))
    }}
});

instructions!(Doubles for __m512d {
    fn plus(self, other: Self) { _mm512_add_pd(self, other) }
    fn minus(self, other: Self) { _mm512_sub_pd(self, other) }
    fn truncated(self) { _mm512_roundscale_pd::<QUIETLY_TO_ZERO>(self) }
    fn across(self) { _mm512_set1_pd(_mm512_reduce_add_pd(self)) }
});

impl Floats for __m256 {
    type Wide = __m256d;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: only `with_avx2` makes such a register.
        unsafe { _mm256_set1_ps(value) }
    }

    #[inline(always)]
    unsafe fn load(from: *const u16, format: Format) -> Self {
        let bits = _mm_loadu_si128(from.cast());
        match format.is_bfloat() {
            true => _mm256_castsi256_ps(_mm256_slli_epi32::<16>(_mm256_cvtepu16_epi32(bits))),
            false => _mm256_cvtph_ps(bits),
        }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        // SAFETY: only `with_avx2` makes such a register.
        unsafe { _mm256_mul_ps(self, other) }
    }

    #[inline(always)]
    fn widened(self) -> [__m256d; 2] {
        // SAFETY: only `with_avx2` makes such a register.
        unsafe {
            [
                _mm256_cvtps_pd(_mm256_castps256_ps128(self)),
                _mm256_cvtps_pd(_mm256_extractf128_ps::<1>(self)),
            ]
        }
    }
}

impl Floats for __m512 {
    type Wide = __m512d;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: only `with_avx512` makes such a register.
        unsafe { _mm512_set1_ps(value) }
    }

    #[inline(always)]
    unsafe fn load(from: *const u16, format: Format) -> Self {
        let bits = _mm256_loadu_si256(from.cast());
        match format.is_bfloat() {
            true => _mm512_castsi512_ps(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(bits))),
            false => _mm512_cvtph_ps(bits),
        }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        // SAFETY: only `with_avx512` makes such a register.
        unsafe { _mm512_mul_ps(self, other) }
    }

    #[inline(always)]
    fn widened(self) -> [__m512d; 2] {
        // SAFETY: only `with_avx512` makes such a register.
        unsafe {
            [
                _mm512_cvtps_pd(_mm512_castps512_ps256(self)),
                _mm512_cvtps_pd(_mm512_extractf32x8_ps::<1>(self)),
            ]
        }
    }
}
