//! Reading decimal text.

use super::*;
use crate::text::read::{Grammar, number};
use core::{num::ParseFloatError, str::FromStr};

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
        match number(text.as_bytes(), FORMAT, Grammar::Rust) {
            Some((bits, used)) if used == text.len() => Ok(Self(bits)),
            // Only `core` can make this error, so it is given a text that fails in the same way.
            _ => if text.is_empty() { "" } else { "?" }.parse::<f32>().map(|_| Self::NAN),
        }
    }
}
