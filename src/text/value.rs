//! The value of some digits and an exponent, exact enough to be rounded once.

use super::payload::digit;
use crate::format::Format;
use crate::soft::real::Real;
use crate::soft::small_cores::multiply;

/// The digits of a number, without the zeros at either end.
pub struct Mantissa<'a> {
    /// They may have a point among them.
    pub digits: &'a [u8],
    /// The power of the radix that the first digit stands for, before any exponent.
    pub first_place: isize,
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
    #[inline(always)]
    pub fn hexadecimal(&self, exponent: i64) -> Real {
        let above_first = (4 * (self.first_place as i64 + 1) + exponent).clamp(-FAR, FAR);
        let mut leading = Leading { bits: 0, scale: above_first as i16 };
        for digit in self.digits.iter().filter_map(|&byte| digit(byte, 16)) {
            leading.push(digit, 4);
        }
        Real::scaled(false, leading.bits, leading.scale)
    }

    /// Builds the value in binary fixed point, over the whole range of the format. Each limb has 16
    /// bits, so that no step needs more than 32.
    #[inline(always)]
    pub fn decimal(&self, exponent: i64, format: Format) -> Real {
        // The fraction has room for half of the least subnormal, and for a sticky bit below that.
        let whole_limbs = (format.bias() as usize + 1) / 16;
        let fraction_limbs = (format.bias() + format.fraction_bits + 2).div_ceil(16) as usize;
        // If the compiler saw that these are zeros, it would make a call to `memset`, which firmware may lack.
        let mut storage = [core::hint::black_box(0u16); 17];
        let limbs = &mut storage[..whole_limbs + fraction_limbs];
        let (whole, fraction) = limbs.split_at_mut(whole_limbs);

        // The whole part, from its first digit to its last.
        let mut place = (self.first_place as i64 + exponent).clamp(-FAR, FAR) as i16;
        let mut digits = self.digits.iter();
        let next = |byte: &u8| byte.checked_sub(b'0').map(u32::from);
        while place >= 0 {
            if append(whole, digits.find_map(next).unwrap_or(0)) != 0 {
                return Real::INFINITY;
            }
            place -= 1;
        }

        // The fraction, from its last digit to its first. A multiple of 2^-n has at most n decimal
        // places, so any later digit can only set the sticky bit.
        let (all, last_place) = (digits.as_slice(), -16 * fraction_limbs as i16);
        while place >= last_place && digits.find_map(next).is_some() {
            place -= 1;
        }
        let mut is_inexact = digits.len() != 0;
        let mut taken = all.iter().take(all.len() - digits.len()).rev();
        for _ in place..-1 {
            is_inexact |= prepend(taken.find_map(next).unwrap_or(0), fraction) != 0;
        }

        let mut leading = Leading { bits: 0, scale: 16 * whole_limbs as i16 };
        limbs.iter().for_each(|&limb| leading.push(limb.into(), 16));
        Real::scaled(false, leading.bits | u32::from(is_inexact), leading.scale)
    }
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
