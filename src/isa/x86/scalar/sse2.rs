//! The SSE2 path. A function returns `None` for the inputs that it leaves to the kernels.
//!
//! Zeros, subnormal halves and the round bit cost no branch, since real data makes those
//! unpredictable. No operand is subnormal, so flush-to-zero and denormals-are-zero do not matter.
#![forbid(unsafe_code)]

use super::comparisons::signalling_key;
use super::tiny::{is_tiny_f32, is_tiny_f64};
use super::{Bits16, lane::Lane};
use crate::format::{BF16, F16, F32};

const SIGN: u64 = 1 << 63;
const EXPONENT: u64 = f64::INFINITY.to_bits();
const MAX_F16: f64 = 65504.0;
/// As a float.
const MAX_BF16: u32 = (BF16.infinity() - 1) << 16;

const fn two_to(power: i64) -> u64 {
    ((1023 + power) as u64) << 52
}

#[inline(always)]
pub fn f16_to_f32(half: Bits16) -> Option<f32> {
    const REBIAS: u64 = ((F32.bias() - F16.bias()) as u64) << 23;
    if u32::from(half.bits()) & F16.infinity() == F16.infinity() {
        return None;
    }
    let bits = Lane::from_f64(half.register());
    let magnitude = bits & 0x7fff;
    let is_normal = magnitude.exceeds_i32(F16.fraction_mask());
    let normal = magnitude.shift_left::<13>().add_bits(REBIAS) & is_normal;
    // A subnormal is its fraction times 2^-24: convert that integer to a float, and subtract 24 from the
    // exponent. The subtraction saturates, so a zero stays zero. For a normal, all ones are subtracted,
    // which gives zero too.
    let subnormal = magnitude.i32_to_f32().saturating_sub_u16(is_normal | 24 << 23);
    Some((normal | (bits & 0x8000).shift_left::<16>() | subnormal).f32())
}

#[inline(always)]
pub fn f16_to_f64(half: Bits16) -> Option<f64> {
    (u32::from(half.bits()) & F16.infinity() != F16.infinity()).then(|| {
        let bits = Lane::from_f64(half.register()).shift_left::<48>();
        let normal = (bits & !SIGN).shift_right::<6>().add_bits(two_to(-15));
        // Read the bits as a subnormal too: 2 × `normal` - 2^-14. That is under `normal` only for a
        // subnormal half, so the minimum picks the right reading. In the downward mode x - x is -0, so the
        // sign is cleared before the half's own is added.
        let subnormal = normal.add_bits(1 << 52).add_f64(Lane::from_bits(SIGN | two_to(-14)));
        (subnormal.min_f64(normal) & !SIGN | bits & SIGN).f64()
    })
}

/// Only a signalling NaN needs more than a shift. A branch keeps that test out of the result's latency, which
/// matters since Clang loads each argument into the register of the last result.
#[inline(always)]
pub fn bf16_to_f32(half: Bits16) -> Option<f32> {
    let float = Lane::from_f64(half.register()).shift_left::<16>();
    (signalling_key(half, BF16) <= BF16.infinity() | BF16.quiet_bit()).then(|| float.f32())
}

#[inline(always)]
pub fn bf16_to_f64(half: Bits16) -> Option<f64> {
    let float = half.to_float(16, 0);
    (!is_tiny_f32(float)).then(|| Lane::widened(float).f64())
}

#[inline(always)]
pub fn f32_to_f16(value: f32) -> Option<Bits16> {
    let in_range = value.to_bits() << 1 <= (MAX_F16 as f32).to_bits() << 1 && !is_tiny_f32(value);
    in_range.then(|| round_to_f16(Lane::widened(value)))
}

#[inline(always)]
pub fn f64_to_f16(value: f64) -> Option<Bits16> {
    let in_range = value.to_bits() << 1 <= MAX_F16.to_bits() << 1 && !is_tiny_f64(value);
    in_range.then(|| round_to_f16(Lane::from_f64(value)))
}

/// Adds a shifter: a power of two so large that the last place of the sum is the last place of the
/// half. The addition rounds, and leaves the half's significand in the low bits of the sum.
#[inline(always)]
fn round_to_f16(value: Lane) -> Bits16 {
    let sign = value & SIGN;
    let binade = (value & EXPONENT).at_least(two_to(-14));
    let shifter = binade.add_bits(42 << 52) | sign;
    let sum = value.add_f64(shifter);

    // x86 detects tininess after rounding with an unbounded exponent. Just under the least normal half, that
    // means rounding to a multiple of 2^-25, which this second addition does.
    let finer = value.add_f64(sign | two_to(27)) & !SIGN;
    let tiny = finer.less_f64(Lane::from_bits(two_to(27) + (1 << 11)));
    let inexact = sum.sub_f64(shifter).differs_f64(value);
    // Raise underflow without a branch: convert 2^-1000 to a float if the result is tiny and inexact, and
    // otherwise convert zero. A multiplication that underflows would be far slower.
    (tiny & inexact & two_to(-1000)).narrow();

    // This is one less than the exponent field, since adding the significand's leading one carries into it.
    let exponent = binade.add_bits(two_to(-14).wrapping_neg()).shift_right::<42>();
    Bits16(sum.add_lane(exponent | sign.shift_right::<48>()).f64())
}

#[inline(always)]
pub fn f32_to_bf16(value: f32) -> Option<Bits16> {
    (fits_bf16(value) && !is_tiny_f32(value)).then(|| normal_f32_to_bf16(value))
}

/// Whether a float is a number that cannot overflow.
#[inline(always)]
pub fn fits_bf16(value: f32) -> bool {
    value.to_bits() << 1 <= MAX_BF16 << 1
}

/// Rounds a float that fits, and is normal or zero. This places it in the fraction of a double, so that
/// narrowing that rounds off 16 bits:
///
/// ```text
/// double:  s | exponent | 7 copies of s | s, exponent, 7 fraction bits | 16 bits, 13 zeros
///                         '--------- what a float keeps --------------'
/// ```
#[inline(always)]
pub fn normal_f32_to_bf16(value: f32) -> Bits16 {
    // Sign extension fills the double's exponent with zeros or with ones. Flipping its top bit makes the
    // exponent 1 or 0, so the double is in a float's range.
    let embedded = Lane::from_bits((i64::from(value.to_bits() as i32) << 13) as u64 ^ 1 << 62);
    Bits16(embedded.narrow().f64())
}

/// Rounds as `round_to_f16` does, where no result is subnormal.
#[inline(always)]
pub fn f64_to_bf16(value: f64) -> Option<Bits16> {
    let max = f64::from(f32::from_bits(MAX_BF16));
    (value.to_bits() << 1 <= max.to_bits() << 1 && !is_tiny_f64(value)).then(|| {
        let value = Lane::from_f64(value);
        let sum = value.add_f64((value & (SIGN | EXPONENT)).add_bits(45 << 52));
        // Saturation gives a zero the exponent 0.
        let exponent = (value & EXPONENT).saturating_sub_u16(Lane::from_bits(two_to(-126)));
        let sign = (value & SIGN).shift_right::<48>();
        Bits16(sum.add_lane(exponent.shift_right::<45>() | sign).f64())
    })
}
