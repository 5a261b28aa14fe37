//! The value of some digits and an exponent, exact enough to be rounded once.

use super::{payload::digit, powers};
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{HAS_64_BIT_ARITHMETIC, multiply};

/// The digits of a number, without the zeros at either end.
pub struct Mantissa<'a> {
    /// They may have a point among them.
    pub digits: &'a [u8],
    /// The power of the radix that the first digit stands for, before any exponent.
    pub first_place: isize,
    /// If there are at most 19 digits, all of them as a decimal integer, and how many follow the point.
    pub short: Option<(u64, usize)>,
}

/// Every power beyond this one, of two or of ten, overflows or vanishes in both formats.
const FAR: i64 = 200;

/// The leading bits of a number that comes a piece at a time, from the top.
struct Leading {
    /// The last bit is sticky.
    bits: u32,
    /// The power of two of that bit.
    scale: i16,
}

impl Leading {
    /// A piece has 16 bits at most. At least 16 are kept, which is plenty to round to 11.
    #[inline(always)]
    fn push(&mut self, piece: u32, width: u32) {
        if self.bits >> 15 == 0 {
            (self.bits, self.scale) = (self.bits << width | piece, self.scale - width as i16);
        } else {
            self.bits |= u32::from(piece != 0);
        }
    }
}

impl Mantissa<'_> {
    /// The exponent is a power of two if the digits are hexadecimal, and otherwise a power of ten.
    #[inline(always)]
    pub fn value(&self, is_hexadecimal: bool, exponent: i64, format: Format) -> Real {
        if HAS_64_BIT_ARITHMETIC
            && !is_hexadecimal
            && let Some((integer, decimals)) = self.short
            && let Some(value) = by_table(integer, exponent - decimals as i64, format)
        {
            return value;
        }
        let first = self.first_place as i64;
        let power =
            (if is_hexadecimal { 4 * first } else { first } + exponent).clamp(-FAR, FAR) as i16;
        if is_hexadecimal { self.hexadecimal(power) } else { self.decimal(power, format) }
    }

    /// The first digit stands for 2^`power`.
    #[inline(always)]
    fn hexadecimal(&self, power: i16) -> Real {
        let mut leading = Leading { bits: 0, scale: power + 4 };
        for &byte in self.digits {
            if let Some(digit) = digit(byte, 16) {
                leading.push(digit, 4);
            }
        }
        Real::scaled(false, leading.bits, leading.scale)
    }

    /// The first digit stands for 10^`place`. This builds the value in binary fixed point, over the whole
    /// range of the format. Each limb has 16 bits, so that no step needs more than 32.
    #[inline(always)]
    fn decimal(&self, mut place: i16, format: Format) -> Real {
        // The fraction has room for half of the least subnormal, and for a sticky bit below that.
        let whole_limbs = (format.bias() as usize + 1) / 16;
        let fraction_limbs = (format.bias() + format.fraction_bits + 2).div_ceil(16) as usize;
        // If the compiler saw that these are zeros, it would make a call to `memset`, which firmware may lack.
        let mut storage = [core::hint::black_box(0u16); 17];
        let limbs = &mut storage[..whole_limbs + fraction_limbs];
        let (whole, fraction) = limbs.split_at_mut(whole_limbs);

        // The whole part, from its first digit to its last.
        let mut digits = self.digits;
        while place >= 0 {
            if append(whole, take_digit(&mut digits).unwrap_or(0)) != 0 {
                return Real::INFINITY;
            }
            place -= 1;
        }

        // The fraction, from its last digit to its first. A multiple of 2^-n has at most n decimal
        // places, so any later digit can only set the sticky bit.
        let (all, last_place) = (digits, -16 * fraction_limbs as i16);
        while place >= last_place && take_digit(&mut digits).is_some() {
            place -= 1;
        }
        let mut is_inexact = !digits.is_empty();
        let mut taken = all.len() - digits.len();
        while place < -1 {
            // Before the first digit the index wraps out of range, and the places there hold zeros.
            taken = taken.wrapping_sub(1);
            let byte = all.get(taken).copied().unwrap_or(b'0');
            if byte != b'.' {
                is_inexact |= prepend(u32::from(byte & 0xf), fraction) != 0;
                place += 1;
            }
        }

        let mut leading = Leading { bits: 0, scale: 16 * whole_limbs as i16 };
        limbs.iter().for_each(|&limb| leading.push(limb.into(), 16));
        Real::scaled(false, leading.bits | u32::from(is_inexact), leading.scale)
    }
}

/// A value that rounds to nearest as `integer` × 10^`tens` does. `None` if that is too near a midpoint to
/// tell, or is far out of range.
#[inline(always)]
fn by_table(integer: u64, tens: i64, format: Format) -> Option<Real> {
    let (bits, twos) = powers::of_ten(tens.try_into().ok()?)?;
    let Some(zeros) = integer.checked_ilog2().map(|top| 63 - top) else { return Some(Real::ZERO) };
    let product = ((u128::from(integer << zeros) * u128::from(bits)) >> 64) as u64;
    // The true significand is from this one up to the next but one.
    let value = Real::of_wide(false, product, twos + 1 - zeros as i16);
    let half_step = 1 << (TOP - format.fraction_bits - 1);
    // Among the subnormals, a multiple of the whole step may be a midpoint too.
    let is_normal = value.exponent > -(format.bias() as i16);
    let period = if is_normal { 2 * half_step } else { half_step };
    ((value.significand + 1 + half_step) & (period - 1) > 1).then_some(value.inexact())
}

/// Takes the next decimal digit, skipping the point.
#[inline(always)]
fn take_digit(digits: &mut &[u8]) -> Option<u32> {
    while let [byte, rest @ ..] = *digits {
        *digits = rest;
        if *byte != b'.' {
            return Some(u32::from(byte & 0xf));
        }
    }
    None
}

/// Puts a digit after an integer's others, and returns what does not fit.
#[inline(always)]
fn append(limbs: &mut [u16], digit: u32) -> u32 {
    let mut carry = digit;
    for limb in limbs.iter_mut().rev() {
        carry += multiply((*limb).into(), 10);
        (*limb, carry) = (carry as u16, carry >> 16);
    }
    carry
}

/// Puts a digit before a fraction's others, and returns the remainder of that division by ten.
#[inline(always)]
fn prepend(digit: u32, limbs: &mut [u16]) -> u32 {
    let mut remainder = digit;
    for limb in limbs {
        let dividend = remainder << 16 | u32::from(*limb);
        // Small cores cannot divide. 13107 / 2^16 is just under a fifth, so this is at most 2 too small.
        let mut quotient = multiply(dividend >> 1, 13107) >> 16;
        remainder = dividend - multiply(quotient, 10);
        for _ in 0..2 {
            if remainder >= 10 {
                (quotient, remainder) = (quotient + 1, remainder - 10);
            }
        }
        *limb = quotient as u16;
    }
    remainder
}
