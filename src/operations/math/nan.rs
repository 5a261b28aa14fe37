//! `nanf16` and `nansf16`, whose argument is a C string.
#![allow(unsafe_code)]

use crate::soft::{encoding, small_cores::multiply};
use crate::{format::Format, operations::Bits16};

/// A C string, as a caller passes it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const u8);

impl Text {
    /// The low bits of a number as `strtoull` reads it in base 0, or 0 if the text is anything else.
    #[inline(always)]
    fn payload(self) -> u16 {
        let (mut radix, mut value) = (10, 0);
        for place in 0.. {
            // SAFETY: the string ends in a zero, at which this returns.
            match (place, radix, unsafe { *self.0.add(place) }) {
                (.., 0) => break,
                (0, _, b'0') => radix = 8,
                (1, 8, b'x' | b'X') => radix = 16,
                (.., byte) => match char::from(byte).to_digit(16).filter(|&digit| digit < radix) {
                    Some(digit) => value = (multiply(value, radix) + digit) & 0xffff,
                    None => return 0,
                },
            }
        }
        value as u16
    }
}

#[inline(always)]
pub fn nan(format: Format, text: Text) -> Bits16 {
    Bits16::from_bits(encoding::nan(text.payload(), format, true))
}

#[inline(always)]
pub fn nans(format: Format, text: Text) -> Bits16 {
    Bits16::from_bits(encoding::nan(text.payload(), format, false))
}
