//! `nanf16` and `nansf16`, whose argument is a C string.
#![allow(unsafe_code)]

use crate::{format::Format, operations::Bits16};
use crate::{soft::encoding, text::payload::payload};

/// A C string, as a caller passes it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const u8);

impl Text {
    #[inline(always)]
    fn payload(self) -> u16 {
        // SAFETY: the string ends in a zero, after which nothing is read.
        payload(|place| unsafe { *self.0.add(place) })
    }
}

/// `nanf16`
#[inline(always)]
pub fn nan(format: Format, text: Text) -> Bits16 {
    Bits16::from_bits(encoding::nan(text.payload(), format, true))
}

/// `nansf16`
#[inline(always)]
pub fn nans(format: Format, text: Text) -> Bits16 {
    Bits16::from_bits(encoding::nan(text.payload(), format, false))
}
