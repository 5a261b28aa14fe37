//! Printing.

use super::*;
use crate::text::write::{self, Notation};
use core::{fmt, str::FromStr};

impl Float {
    /// The wider float whose own shortest digits are those that this value prints. `core` then lays
    /// them out, with the width, the fill and the sign that were asked for.
    #[inline]
    pub(super) fn printed<Wide: FromStr + From<Self>>(self) -> Wide {
        let is_short_integer = self.trunc() == self && self.abs().to_f32() < 100_000.0;
        if is_short_integer || !self.is_finite() {
            return self.into();
        }
        let mut buffer = [b' '; 16];
        let mut places = buffer.iter_mut();
        write::shortest(self.0, FORMAT, Notation::Scientific, &mut |byte| {
            places.next().into_iter().for_each(|place| *place = byte)
        });
        let text = str::from_utf8(buffer.trim_ascii_end()).unwrap_or_default();
        text.parse().unwrap_or_else(|_| self.into())
    }

    /// A precision asks for digits of the exact value.
    #[inline]
    fn shown(self, f: &fmt::Formatter<'_>) -> f32 {
        if f.precision().is_some() { self.to_f32() } else { self.printed() }
    }
}

/// Prints the fewest digits that read back as the value, as do `Debug` and the exponent forms. An
/// integer below 100,000 is printed exactly, and so are the digits that a precision asks for.
///
/// ```
/// # use halfrt::F16;
/// let tenth: F16 = "0.1".parse()?;
/// assert_eq!(format!("{tenth} {tenth:.6} {:?}", F16::MAX), "0.1 0.099976 65504.0");
/// # Ok::<(), core::num::ParseFloatError>(())
/// ```
impl fmt::Display for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.shown(f), f)
    }
}

impl fmt::Debug for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.shown(f), f)
    }
}

impl fmt::LowerExp for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerExp::fmt(&self.shown(f), f)
    }
}

impl fmt::UpperExp for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::UpperExp::fmt(&self.shown(f), f)
    }
}

/// Prints the encoding.
impl fmt::Binary for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Binary::fmt(&self.0, f)
    }
}

/// Prints the encoding.
impl fmt::Octal for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Octal::fmt(&self.0, f)
    }
}

/// Prints the encoding.
impl fmt::LowerHex for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.0, f)
    }
}

/// Prints the encoding.
impl fmt::UpperHex for Float {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::UpperHex::fmt(&self.0, f)
    }
}
