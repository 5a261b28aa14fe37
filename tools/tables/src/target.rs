//! What a function may give for one argument, so that it rounds as the true result does.

use crate::format::Format;
use crate::soft::real::{Real, TOP};
use libm::scalbn;

#[derive(Clone, Copy)]
pub enum Target {
    /// This very value: a rounding boundary, a zero, an infinity or a NaN.
    Exactly(f64),
    /// Any value strictly between these two neighbouring boundaries.
    Between(f64, f64),
}

/// Exact, as a double has room for any `Real`.
pub fn double_of(value: Real) -> f64 {
    let magnitude = match () {
        _ if value.is_nan() => f64::NAN,
        _ if value.is_infinite() => f64::INFINITY,
        _ => scalbn(value.significand.into(), i32::from(value.exponent) - TOP as i32),
    };
    if value.negative { -magnitude } else { magnitude }
}

pub fn value_of(bits: u16, format: Format) -> f64 {
    double_of(Real::unpack(bits, format))
}

impl Target {
    pub fn new(result: f64, format: Format) -> Self {
        if result == 0.0 || !result.is_finite() {
            return Self::Exactly(result);
        }
        let bias = format.bias() as i32;
        // The boundaries are the format's values and their midpoints. Among the subnormals they are
        // twice as dense, because whether a result is tiny is judged with one more bit.
        let step = scalbn(1.0, libm::ilogb(result).max(-bias) - format.fraction_bits as i32 - 1);
        let (low, high) = match (result.abs() / step).floor() * step {
            low if low >= scalbn(1.0, bias + 1) => (scalbn(1.0, bias + 1), f64::MAX),
            low if low == result.abs() => return Self::Exactly(result),
            low => (low, low + step),
        };
        if result > 0.0 { Self::Between(low, high) } else { Self::Between(-high, -low) }
    }

    /// Whether a table's cubic can give it.
    pub fn is_ordinary(self) -> bool {
        !matches!(self, Self::Exactly(value) if value == 0.0 || !value.is_finite())
    }

    pub fn accepts(self, value: Real) -> bool {
        self.accepts_double(double_of(value))
    }

    /// Whether `integer` × 2^`exponent` will do. Hardware first rounds the integer to a float, in either direction.
    pub fn accepts_integer(self, integer: f64, exponent: i32) -> bool {
        let step = scalbn(1.0, libm::ilogb(integer).max(23) - 23);
        let floats = [(integer / step).floor(), (integer / step).ceil()];
        floats.iter().all(|float| self.accepts_double(scalbn(float * step, exponent)))
    }

    fn accepts_double(self, value: f64) -> bool {
        match self {
            Self::Exactly(exact) => {
                exact.to_bits() == value.to_bits() || exact.is_nan() && value.is_nan()
            }
            Self::Between(low, high) => low < value && value < high,
        }
    }
}
