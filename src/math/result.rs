//! The last step of a math function: rounds its value, raises its flags, and chooses which NaN to return.

use crate::format::Format;
use crate::soft::nan::is_signalling;
use crate::soft::{context::Context, flags::Flags, real::Real};

impl Context {
    /// Rounds the value that a function gives for `a` and `b`. A function of one argument passes it as both.
    #[inline(always)]
    pub const fn math_result(&mut self, value: Real, [a, b]: [u16; 2], format: Format) -> u16 {
        let is_finite =
            format.magnitude(a) < format.infinity() && format.magnitude(b) < format.infinity();
        if !is_finite
            && (value.is_nan() || is_signalling(a, format) || is_signalling(b, format))
            && self.unordered(a, b, format)
        {
            return self.first_nan(a, b, format);
        }
        self.raise(Flags::DIVIDE_BY_ZERO.when(value.is_infinite() && is_finite));
        let value = if value.is_nan() { self.invalid() } else { value };
        self.pack(value, format)
    }
}
