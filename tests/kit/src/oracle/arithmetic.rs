//! The oracle on `libm`: rounding as IEEE 754 defines it, in exact double arithmetic.

use crate::case::{Call, Conversion, INEXACT, OVERFLOW, Outcome, UNDERFLOW};
use crate::inputs::widths;
use halfrt::Rounding;
use halfrt_abi::Type;

/// Has no answer for a NaN, or for a format wider than a double.
pub fn convert(symbol: &Conversion, call: Call) -> Option<Outcome> {
    if symbol.from.bits() > 64 || symbol.to.bits() > 64 {
        return None;
    }
    let value = decode(symbol.from, call.input as u64);
    (!value.is_nan()).then(|| {
        let (rounded, flags) = round(symbol.to, value, call.mode);
        Outcome::new(encode(symbol.to, rounded), flags)
    })
}

/// The greatest exponent and the number of fraction bits.
fn limits(format: Type) -> (i32, i32) {
    let (exponent_bits, fraction_bits) = widths(format);
    ((1 << (exponent_bits - 1)) - 1, fraction_bits as i32)
}

fn decode(format: Type, bits: u64) -> f64 {
    let (max, places) = limits(format);
    let fraction = libm::scalbn((bits % (1 << places)) as f64, -places);
    let magnitude = match (bits >> places) as i32 % (2 * max + 2) - max {
        exponent if exponent > max && fraction == 0.0 => f64::INFINITY,
        exponent if exponent > max => f64::NAN,
        exponent if exponent == -max => libm::scalbn(fraction, 1 - max),
        exponent => libm::scalbn(1.0 + fraction, exponent),
    };
    if bits >> (format.bits() - 1) == 1 { -magnitude } else { magnitude }
}

fn encode(format: Type, value: f64) -> u64 {
    let (max, places) = limits(format);
    let magnitude = value.abs().min(libm::scalbn(1.0, max + 1));
    let exponent = libm::ilogb(magnitude).max(1 - max);
    let steps = libm::scalbn(magnitude, places - exponent) as u64;
    let bits = match value.is_infinite() {
        true => ((2 * max + 1) as u64) << places,
        false => (((exponent + max - 1) as u64) << places) + steps,
    };
    u64::from(value.is_sign_negative()) << (format.bits() - 1) | bits
}

fn round(format: Type, value: f64, mode: Rounding) -> (f64, u8) {
    if value == 0.0 || value.is_infinite() {
        return (value, 0);
    }
    let (max, places) = limits(format);
    let to_integer = match mode {
        Rounding::NearestEven => libm::roundeven,
        Rounding::TowardZero => libm::trunc,
        Rounding::Up => libm::ceil,
        Rounding::Down => libm::floor,
    };
    let in_binade = |exponent: i32| {
        libm::scalbn(to_integer(libm::scalbn(value, places - exponent)), exponent - places)
    };
    let largest = libm::scalbn(2.0 - libm::scalbn(1.0, -places), max);
    let unbounded = in_binade(libm::ilogb(value));
    let rounded = in_binade(libm::ilogb(value).max(1 - max));
    if unbounded.abs() > largest {
        let inward = to_integer(0.75f64.copysign(value)) == 0.0;
        ((if inward { largest } else { f64::INFINITY }).copysign(value), OVERFLOW | INEXACT)
    } else if rounded == value {
        (rounded, 0)
    } else if unbounded.abs() < libm::scalbn(1.0, 1 - max) {
        (rounded, UNDERFLOW | INEXACT)
    } else {
        (rounded, INEXACT)
    }
}
