//! The number in `nan("0x12")` and in the text `nan(0x12)`.

use crate::soft::small_cores::{HAS_64_BIT_ARITHMETIC, multiply};

/// The low bits of a number as `strtoull` reads it in base 0, or 0 if the text is anything else.
/// `byte_at` gives the text's bytes. It is asked for none after the first zero.
#[inline(always)]
pub fn payload(byte_at: impl Fn(usize) -> u8) -> u16 {
    let (mut radix, mut value, mut place) = (10, 0, 0);
    loop {
        match (place, radix, byte_at(place)) {
            (.., 0) => return value as u16,
            (0, _, b'0') => radix = 8,
            (1, 8, b'x' | b'X') => radix = 16,
            (.., byte) => match digit(byte, radix) {
                Some(digit) => value = (multiply(value, radix) + digit) & 0xffff,
                None => return 0,
            },
        }
        place += 1;
    }
}

/// The value of a digit in a radix up to 16.
#[inline(always)]
pub fn digit(byte: u8, radix: u32) -> Option<u32> {
    match HAS_64_BIT_ARITHMETIC && radix == 10 {
        true => char::from(byte).to_digit(10),
        false => char::from(byte).to_digit(16).filter(|&digit| digit < radix),
    }
}
