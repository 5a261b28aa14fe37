//! Reading decimal text.

use super::*;
use core::fmt::{self, Write};
use core::{cmp::Ordering, num::ParseFloatError, str::FromStr};

/// No midpoint of either format has more significant digits.
const DIGITS: usize = 100;

/// Takes what `f32` does, and rounds once, to nearest-even.
///
/// ```
/// # use halfrt::F16;
/// assert_eq!("1.00048828125".parse::<F16>()?.to_bits(), 0x3c00);
/// assert_eq!("1.00048828125000000000000001".parse::<F16>()?.to_bits(), 0x3c01);
/// # Ok::<(), core::num::ParseFloatError>(())
/// ```
impl FromStr for Float {
    type Err = ParseFloatError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseFloatError> {
        let double: f64 = text.parse()?;
        // Rounding twice goes wrong only by way of a midpoint. There the digits decide.
        let [below, above] = [double.abs().next_down(), double.abs().next_up()].map(from_double);
        if double.to_bits() as u32 != 0 || below.is_nan() || below == above {
            return Ok(from_double(double));
        }
        let magnitude = match compare(text, double.abs()) {
            Ordering::Less => below,
            Ordering::Equal => from_double(double),
            Ordering::Greater => above,
        };
        Ok(magnitude.copysign(from_double(double)))
    }
}

/// No midpoint is near a power of ten, so the two have the same decimal exponent.
#[inline]
fn compare(text: &str, midpoint: f64) -> Ordering {
    let mut exact = Text { bytes: [0; DIGITS + 8], length: 0 };
    // The buffer has room for the point and the exponent.
    let _ = write!(exact, "{midpoint:.DIGITS$e}");
    let padded = |text| significant_digits(text).chain(core::iter::repeat(b'0'));
    let count = text.len().max(exact.length);
    padded(text.as_bytes()).take(count).cmp(padded(&exact.bytes).take(count))
}

#[inline]
fn significant_digits(text: &[u8]) -> impl Iterator<Item = u8> {
    let mantissa = text.iter().copied().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e'));
    mantissa.filter(u8::is_ascii_digit).skip_while(|&digit| digit == b'0')
}

struct Text {
    bytes: [u8; DIGITS + 8],
    length: usize,
}

impl Write for Text {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            *self.bytes.get_mut(self.length).ok_or(fmt::Error)? = byte;
            self.length += 1;
        }
        Ok(())
    }
}
