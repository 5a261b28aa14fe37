//! The grammar of a number. It takes time in proportion to the text, and constant memory.

use super::payload::{digit, payload};
use super::value::Mantissa;
use crate::format::Format;
use crate::soft::round::Mode;
use crate::soft::small_cores::{HAS_64_BIT_ARITHMETIC, times_ten};
use crate::soft::{context::Context, encoding};
use core::hint::select_unpredictable;

/// Whose rules to follow.
#[derive(Clone, Copy, PartialEq)]
pub enum Grammar {
    /// Those of `strtod` in the C locale.
    C,
    /// Those of `f32`, which has no leading space, no hexadecimal and no NaN payload.
    Rust,
    /// Those of C++'s `chars_format::hex`, in which the digits are hexadecimal with no `0x`.
    Hexadecimal,
}

struct Reader<'a> {
    text: &'a [u8],
    used: usize,
}

/// The longest number at the start of `text`, rounded to nearest-even, and its length.
#[inline(always)]
pub fn number(text: &[u8], format: Format, grammar: Grammar) -> Option<(u16, usize)> {
    let mut reader = Reader { text, used: 0 };
    while grammar == Grammar::C && matches!(reader.peek(0), b' ' | b'\t'..=b'\r') {
        reader.used += 1;
    }
    let negative = reader.sign();
    let magnitude = if reader.word(b"inf") {
        reader.word(b"inity");
        format.infinity() as u16
    } else if reader.word(b"nan") {
        encoding::nan(if grammar == Grammar::Rust { 0 } else { reader.nan_payload() }, format, true)
    } else {
        reader.finite(format, grammar)?
    };
    Some((magnitude | u16::from(negative) << format.sign_position(), reader.used))
}

impl<'a> Reader<'a> {
    /// Zero past the end.
    #[inline(always)]
    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.used + ahead).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn since(&self, start: usize) -> &'a [u8] {
        self.text.get(start..self.used).unwrap_or_default()
    }

    /// Takes a sign if there is one, and says whether it is a minus.
    #[inline]
    fn sign(&mut self) -> bool {
        let next = self.peek(0);
        self.used += usize::from(next == b'+' || next == b'-');
        next == b'-'
    }

    /// Takes a word in either case, if all of it is there.
    #[inline]
    fn word(&mut self, lower_case: &[u8]) -> bool {
        let mut letters = lower_case.iter().enumerate();
        let is_there = letters.all(|(at, &letter)| self.peek(at).to_ascii_lowercase() == letter);
        self.used += if is_there { lower_case.len() } else { 0 };
        is_there
    }

    /// Takes the parentheses after `nan`, if they are closed.
    #[inline(always)]
    fn nan_payload(&mut self) -> u16 {
        let start = self.used;
        if self.word(b"(") {
            while self.peek(0).is_ascii_alphanumeric() || self.peek(0) == b'_' {
                self.used += 1;
            }
            let inside = self.since(start + 1);
            if self.word(b")") {
                return payload(|place| inside.get(place).copied().unwrap_or(0));
            }
        }
        self.used = start;
        0
    }

    #[inline(always)]
    fn finite(&mut self, format: Format, grammar: Grammar) -> Option<u16> {
        let start = self.used;
        let has_prefix = grammar == Grammar::C && self.word(b"0x");
        let is_hexadecimal = has_prefix || grammar == Grammar::Hexadecimal;
        // A large core has room for a loop of its own for decimal digits.
        let mantissa = match HAS_64_BIT_ARITHMETIC && !is_hexadecimal {
            true => self.mantissa(10),
            false => self.mantissa(if is_hexadecimal { 16 } else { 10 }),
        };
        let Some(mantissa) = mantissa else {
            // Of `0x` alone, the zero is a number.
            self.used = start + 1;
            return has_prefix.then_some(0);
        };
        let exponent = self.exponent(if is_hexadecimal { b"p" } else { b"e" });
        let value = mantissa.value(is_hexadecimal, exponent, format);
        Some(Context::new(Mode::NearestEven).pack(value, format))
    }

    /// Takes digits with at most one point among them. `None` if there is no digit.
    #[inline(always)]
    fn mantissa(&mut self, radix: u32) -> Option<Mantissa<'a>> {
        let (start, mut point) = (self.used, None);
        // The span from the first digit that is not zero to the last such.
        let (mut first, mut end, mut integer) = (usize::MAX, 0, 0u64);
        loop {
            match digit(self.peek(0), radix) {
                Some(digit) => {
                    let span = (first.min(self.used), self.used + 1);
                    (first, end) = select_unpredictable(digit == 0, (first, end), span);
                    integer = integer.wrapping_mul(10).wrapping_add(digit.into());
                }
                None if self.peek(0) == b'.' && point.is_none() => point = Some(self.used),
                None => break,
            }
            self.used += 1;
        }
        if self.used - start == usize::from(point.is_some()) {
            return None;
        }
        let decimals = point.map_or(0, |point| self.used - point - 1);
        let (point, first) = (point.unwrap_or(self.used), first.min(end));
        Some(Mantissa {
            digits: self.text.get(first..end).unwrap_or_default(),
            first_place: point as isize - first as isize - isize::from(first < point),
            short: (HAS_64_BIT_ARITHMETIC && self.used - start <= 19)
                .then_some((integer, decimals)),
        })
    }

    /// Takes an exponent, if it has a digit.
    #[inline(always)]
    fn exponent(&mut self, letter: &[u8; 1]) -> i64 {
        /// No text that fits in memory has enough digits to make up for an exponent this large.
        const HUGE: u64 = 1 << 59;
        let (mut end, mut value) = (self.used, 0);
        if !self.word(letter) {
            return 0;
        }
        let negative = self.sign();
        while let Some(digit) = digit(self.peek(0), 10) {
            if value < HUGE {
                value = times_ten(value) + u64::from(digit);
            }
            self.used += 1;
            end = self.used;
        }
        self.used = end;
        if negative { -(value as i64) } else { value as i64 }
    }
}
