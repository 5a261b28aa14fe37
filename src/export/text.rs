//! The C functions that read and write text.

use crate::format::{BF16, F16, Format};
use crate::text::read::{self, Grammar};
use crate::text::write::{self, Notation};

/// # Safety
///
/// `buffer` must be good for `size` bytes, or else for the text and its terminator.
#[inline(always)]
unsafe fn to_text(
    buffer: *mut u8,
    size: usize,
    bits: u16,
    format: Format,
    notation: Notation,
) -> usize {
    let mut length = 0;
    write::shortest(bits, format, notation, &mut |byte| {
        if length < size {
            // SAFETY: the caller's promise.
            unsafe { buffer.add(length).write(byte) }
        }
        length += 1;
    });
    if let Some(last) = size.checked_sub(1) {
        // SAFETY: the caller's promise.
        unsafe { buffer.add(length.min(last)).write(0) }
    }
    length
}

/// # Safety
///
/// `text` must be good for `length` bytes, and `bits` for two.
#[inline(always)]
unsafe fn from_text(
    text: *const u8,
    length: usize,
    bits: *mut u16,
    format: Format,
    grammar: Grammar,
) -> usize {
    // SAFETY: the caller's promise. An empty text may be NULL, which a slice may not.
    let text = if length == 0 { &[] } else { unsafe { core::slice::from_raw_parts(text, length) } };
    let Some((value, used)) = read::number(text, format, grammar) else { return 0 };
    // SAFETY: the caller's promise.
    unsafe { bits.write(value) };
    used
}

macro_rules! text {
    ($($format:ident: $writer:ident as $notation:ident, $reader:ident as $grammar:ident;)*) => {$(
        functions! {
            fn $writer(buffer: *mut u8, size: usize, bits: u16) -> usize {
                // SAFETY: the header asks of the caller what `to_text` does.
                unsafe { to_text(buffer, size, bits, $format, Notation::$notation) }
            }

            fn $reader(text: *const u8, length: usize, bits: *mut u16) -> usize {
                // SAFETY: the header asks of the caller what `from_text` does.
                unsafe { from_text(text, length, bits, $format, Grammar::$grammar) }
            }
        }
    )*};
}

text! {
    F16: halfrt_f16_to_text as Either, halfrt_f16_from_text as C;
    F16: halfrt_f16_to_scientific_text as Scientific, halfrt_f16_from_hex_text as Hexadecimal;
    BF16: halfrt_bf16_to_text as Either, halfrt_bf16_from_text as C;
    BF16: halfrt_bf16_to_scientific_text as Scientific, halfrt_bf16_from_hex_text as Hexadecimal;
}
