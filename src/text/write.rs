//! Writing a value as C++23's `std::to_chars` does. Each byte goes to a function of the caller's.

use super::digits::{Decimal, Extent, decimal};
use crate::format::Format;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// Whichever is shorter, as in `0.1`, `65504` or `6e-08`.
    Either,
    /// Always with an exponent, as in `6.55e+04`.
    Scientific,
}

/// The shortest text that reads back.
#[inline(always)]
pub fn shortest(bits: u16, format: Format, notation: Notation, put: &mut impl FnMut(u8)) {
    if u32::from(bits) & format.sign() != 0 {
        put(b'-');
    }
    let magnitude = format.magnitude(bits);
    if magnitude >= format.infinity() {
        let word = if magnitude == format.infinity() { b"inf" } else { b"nan" };
        return word.iter().for_each(|&byte| put(byte));
    }
    let mut extent = Extent::Shortest;
    // A loop, so that there is one copy of `decimal`. It runs at most twice.
    let (number, is_fixed) = loop {
        let number @ Decimal { count, exponent, .. } = decimal(bits, format, extent);
        let scientific_length = count + i8::from(count > 1) + "e+00".len() as i8;
        let fixed_length = if exponent < 0 { count + 1 - exponent } else { exponent + 1 };
        let is_fixed = notation == Notation::Either && fixed_length <= scientific_length;
        if !is_fixed || count > exponent {
            break (number, is_fixed);
        }
        // An integer in fixed notation is written exactly, since its true digits are no longer than padding
        // zeros.
        extent = Extent::WholePart;
    };
    put_digits(number, if is_fixed { number.exponent } else { 0 }, put);
    if !is_fixed {
        put_exponent(number.exponent, put);
    }
}

/// Writes the digits so that the first has the place 10^`first`.
#[inline(always)]
fn put_digits(Decimal { mut digits, count, .. }: Decimal, first: i8, put: &mut impl FnMut(u8)) {
    let mut power = first.max(0);
    while power > first - count {
        if power == -1 {
            put(b'.');
        }
        let mut digit = 0;
        if power <= first {
            (digit, digits) = ((digits >> 60) as u8, digits << 4);
        }
        put(b'0' + digit);
        power -= 1;
    }
}

#[inline(always)]
fn put_exponent(exponent: i8, put: &mut impl FnMut(u8)) {
    // Small cores cannot divide without a helper, and no exponent reaches 50.
    let (mut tens, mut units) = (b'0', exponent.unsigned_abs());
    for (step, digit) in [(40, 4), (20, 2), (10, 1)] {
        if units >= step {
            (tens, units) = (tens + digit, units - step);
        }
    }
    put(b'e');
    put(if exponent < 0 { b'-' } else { b'+' });
    put(tens);
    put(b'0' + units);
}
