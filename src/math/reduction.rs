//! Exact argument reduction, for roots and for periodic functions. It maps any argument to one that a table
//! covers.

use super::piecewise::{Scaled, Table};
use super::trigonometric;
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply, normalized};

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Cosine,
    Tangent,
}

/// x^(1/`degree`). Multiplying x by 2^|`degree`| doubles the result, or for a negative degree halves it.
#[inline(always)]
pub const fn root(x: Real, degree: i32, table: &Table, format: Format) -> Option<Scaled> {
    /// A multiple of 2 and of 3 that makes every exponent positive.
    const LIFT: u32 = 144;
    let (period, lifted) = (degree.unsigned_abs(), (x.exponent as i32 + LIFT as i32) as u32);
    // A product with the reciprocal stands in for a division, which small cores lack.
    let periods = multiply(lifted, 1024u32.div_ceil(period)) >> 10;
    let exponent = (lifted - multiply(periods, period)) as i32;
    let power = periods as i32 - (LIFT / period) as i32;
    match table.at(encoded(exponent, x.significand, format), format) {
        Some(value) => Some(Scaled {
            exponent: value.exponent + if degree < 0 { -power } else { power },
            ..value
        }),
        None => None,
    }
}

/// But for its sign, a function of π `x` depends only on the distance from `x` to the nearest integer.
#[inline(always)]
pub const fn of_half_turns(x: Real, wave: Wave, table: &Table, format: Format) -> Real {
    const HALF: u32 = 1 << 31;
    let turns = (trigonometric::of_half_turns(x) >> 32) as u32;
    let (is_lower, is_left) = (turns >= HALF, turns.wrapping_add(HALF / 2) >= HALF);
    let distance = ((turns << 1) as i32).unsigned_abs();
    let negative = match wave {
        Wave::Sine => is_lower,
        Wave::Cosine => is_left,
        Wave::Tangent => is_lower != is_left,
    };
    match (wave, distance) {
        (Wave::Sine, 0) | (Wave::Cosine, HALF) => Real::ZERO,
        (Wave::Sine, HALF) | (Wave::Cosine, 0) => Real::ONE.signed(negative),
        (Wave::Tangent, 0) => Real::ZERO.signed(is_lower),
        (Wave::Tangent, HALF) => Real::INFINITY.signed(is_lower),
        _ => {
            let (bits, zeros) = normalized(distance);
            or_nan(table.at(encoded(-1 - zeros as i32, bits >> 1, format), format)).signed(negative)
        }
    }
}

/// The encoding of a positive value that is normal in the format.
#[inline(always)]
const fn encoded(exponent: i32, significand: u32, format: Format) -> u16 {
    let fraction = significand >> (TOP - format.fraction_bits) & format.fraction_mask();
    (((exponent + format.bias() as i32) as u32) << format.fraction_bits | fraction) as u16
}

/// `make tables` has checked that no call meets a gap in the table.
#[inline(always)]
pub const fn or_nan(value: Option<Scaled>) -> Real {
    match value {
        Some(value) => value.real(),
        None => Real::NAN,
    }
}
