//! The lesser and the greater of two values.

use super::compare::{ordinal, total_ordinal};
use super::context::Context;
use super::nan::{is_nan, is_signalling};
use crate::format::Format;

/// Which NaNs give way to a number.
#[derive(Clone, Copy)]
pub enum Ignoring {
    /// As in `fminimum`.
    NoNan,
    /// As in `fmin`.
    QuietNans,
    /// As in `fminimum_num`.
    AllNans,
}

impl Context {
    /// -0 is less than +0.
    #[inline(always)]
    pub const fn extremum(
        &mut self,
        [a, b]: [u16; 2],
        format: Format,
        is_max: bool,
        ignoring: Ignoring,
    ) -> u16 {
        if !self.unordered(a, b, format) {
            return if (total_ordinal(a) < total_ordinal(b)) == is_max { b } else { a };
        }
        let number = if is_nan(a, format) { b } else { a };
        let gives_way = match ignoring {
            Ignoring::NoNan => false,
            Ignoring::QuietNans => !is_signalling(a, format) && !is_signalling(b, format),
            Ignoring::AllNans => true,
        };
        if gives_way && !is_nan(number, format) { number } else { self.first_nan(a, b, format) }
    }

    /// The same by magnitude. Of two with the same magnitude, it is the lesser or the greater.
    #[inline(always)]
    pub const fn magnitude_extremum(
        &mut self,
        [a, b]: [u16; 2],
        format: Format,
        is_max: bool,
        ignoring: Ignoring,
    ) -> u16 {
        let (first, second) = (format.magnitude(a), format.magnitude(b));
        if first == second || is_nan(a, format) || is_nan(b, format) {
            return self.extremum([a, b], format, is_max, ignoring);
        }
        if (first < second) == is_max { b } else { a }
    }

    /// `a` - `b` if that is positive, else +0.
    #[inline(always)]
    pub const fn fdim(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let is_zero = !self.unordered(a, b, format) && ordinal(a) <= ordinal(b);
        if is_zero { 0 } else { self.sub(a, b, format) }
    }
}
