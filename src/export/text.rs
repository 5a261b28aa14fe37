//! The C functions that read and write text.

use crate::format::{BF16, F16, Format};
use crate::text::{read, read::Grammar, write};

/// # Safety
///
/// `buffer` must be good for `size` bytes, or else for the text and its terminator.
#[inline(always)]
unsafe fn to_text(buffer: *mut u8, size: usize, bits: u16, format: Format) -> usize {
    let mut length = 0;
    write::shortest(bits, format, &mut |byte| {
        if length < size {
            // SAFETY: the caller's promise.
            unsafe { buffer.add(length).write(byte) }
        }
        length += 1;
    });
    if let Some(last) = size.checked_sub(1) {
        // SAFETY: likewise.
        unsafe { buffer.add(length.min(last)).write(0) }
    }
    length
}

/// # Safety
///
/// `text` must be good for `length` bytes, and `bits` for two.
#[inline(always)]
unsafe fn from_text(text: *const u8, length: usize, bits: *mut u16, format: Format) -> usize {
    // SAFETY: the caller's promise. An empty text may be NULL, which a slice may not.
    let text = if length == 0 { &[] } else { unsafe { core::slice::from_raw_parts(text, length) } };
    let Some((value, used)) = read::number(text, format, Grammar::C) else { return 0 };
    // SAFETY: the caller's promise.
    unsafe { bits.write(value) };
    used
}

functions! {
    fn halfrt_f16_to_text(buffer: *mut u8, size: usize, bits: u16) -> usize {
        // SAFETY: the header asks the same of the caller.
        unsafe { to_text(buffer, size, bits, F16) }
    }

    fn halfrt_bf16_to_text(buffer: *mut u8, size: usize, bits: u16) -> usize {
        // SAFETY: likewise.
        unsafe { to_text(buffer, size, bits, BF16) }
    }

    fn halfrt_f16_from_text(text: *const u8, length: usize, bits: *mut u16) -> usize {
        // SAFETY: likewise.
        unsafe { from_text(text, length, bits, F16) }
    }

    fn halfrt_bf16_from_text(text: *const u8, length: usize, bits: *mut u16) -> usize {
        // SAFETY: likewise.
        unsafe { from_text(text, length, bits, BF16) }
    }
}
