//! Functions on the parts of an encoding: its sign, its exponent and its neighbours.

use super::{compare::ordinal, context::Context, flags::Flags, real::Real, round::Mode};
use super::{nan::is_nan, small_cores::HAS_64_BIT_ARITHMETIC};
use crate::format::{BF16, F16, Format};

#[inline(always)]
pub const fn copysign(bits: u16, sign: u16, format: Format) -> u16 {
    format.magnitude(bits) as u16 | sign & format.sign() as u16
}

/// A NaN with the low bits of `payload`. A signalling NaN needs a payload that is not zero, so it gets one
/// if those bits are all zero.
#[inline(always)]
pub const fn nan(payload: u16, format: Format, is_quiet: bool) -> u16 {
    let fraction = match payload as u32 & (format.quiet_bit() - 1) {
        bits if is_quiet => bits | format.quiet_bit(),
        0 => format.quiet_bit() >> 1,
        bits => bits,
    };
    (format.infinity() | fraction) as u16
}

/// `bits` × 2^`power`, if both that and `bits` are normal.
#[inline(always)]
pub const fn scaled_normal(bits: u16, power: i64, format: Format) -> Option<u16> {
    let binade = power.wrapping_add(format.exponent_field(bits) as i64 - 1);
    match format.is_normal(bits) && (binade as u64) < 2 * format.bias() as u64 {
        true => Some(bits.wrapping_add((power as u16) << format.fraction_bits)),
        false => None,
    }
}

/// For each exponent field of a normal value, the exponent in that format.
const fn exponents<const FIELDS: usize>(format: Format) -> [u16; FIELDS] {
    let (mut all, mut field) = ([0; FIELDS], 0);
    while field < FIELDS {
        let exponent = whole(field as i16 - format.bias() as i16);
        all[field] = Context::new(Mode::NearestEven).pack(exponent, format);
        field += 1;
    }
    all
}

#[inline(always)]
const fn whole(value: i16) -> Real {
    Real::scaled(value < 0, value.unsigned_abs() as u32, 0)
}

impl Context {
    /// A fraction from ½ up to 1, and its power of two. A zero, an infinity or a NaN has the power 0.
    #[inline(always)]
    pub const fn frexp(&mut self, bits: u16, format: Format) -> (u16, i16) {
        let power = Real::normal(bits, format).exponent + 1;
        if HAS_64_BIT_ARITHMETIC && let Some(fraction) = scaled_normal(bits, -power as i64, format)
        {
            return (fraction, power);
        }
        let value = self.unpack(bits, format);
        let power = if value.is_zero() || !value.is_finite() { 0 } else { value.exponent + 1 };
        (self.pack(Real { exponent: value.exponent - power, ..value }, format), power)
    }

    #[inline(always)]
    pub const fn ldexp(&mut self, bits: u16, power: i64, format: Format) -> u16 {
        /// Scaling by 2^±`FAR` overflows or underflows any value of either format, so larger powers are
        /// clamped to it.
        const FAR: i64 = 512;
        let mut value = self.unpack(bits, format);
        if value.is_finite() && !value.is_zero() {
            value.exponent += match power {
                ..0 if power < -FAR => -FAR,
                FAR.. => FAR,
                _ => power,
            } as i16;
        }
        self.pack(value, format)
    }

    #[inline(always)]
    pub const fn logb(&mut self, bits: u16, format: Format) -> u16 {
        if HAS_64_BIT_ARITHMETIC && format.is_normal(bits) {
            let field = format.exponent_field(bits) as usize;
            return match format.is_bfloat() {
                true => (const { &exponents::<256>(BF16) })[field],
                false => (const { &exponents::<32>(F16) })[field],
            };
        }
        let value = self.unpack(bits, format);
        self.raise(Flags::DIVIDE_BY_ZERO.when(value.is_zero()));
        let exponent = match value {
            _ if value.is_nan() => value,
            _ if value.is_zero() || value.is_infinite() => Real::INFINITY.signed(value.is_zero()),
            _ => whole(value.exponent),
        };
        self.pack(exponent, format)
    }

    /// `None`, with invalid, for a zero, an infinity or a NaN.
    #[inline(always)]
    pub const fn ilogb(&mut self, bits: u16, format: Format) -> Option<i16> {
        let value = Real::unpack(bits, format);
        let has_one = value.is_finite() && !value.is_zero();
        self.raise(Flags::INVALID.when(!has_one));
        if has_one { Some(value.exponent) } else { None }
    }

    /// The neighbour above, or else below.
    #[inline(always)]
    pub const fn next(&mut self, bits: u16, format: Format, is_up: bool) -> u16 {
        let direction = if is_up { 0 } else { format.sign() as u16 };
        match bits ^ direction {
            _ if is_nan(bits, format) => self.quieted(bits, format),
            _ if format.magnitude(bits) == 0 => direction | 1,
            toward if toward as u32 == format.infinity() => bits,
            // The step is 1 away from zero, or -1 toward it. A branch would be hard to predict.
            toward => bits.wrapping_add_signed(toward as i16 >> 15 | 1),
        }
    }

    /// Unlike `next`, this raises overflow or underflow if the result is not normal.
    #[inline(always)]
    pub const fn nextafter(&mut self, from: u16, toward: u16, format: Format) -> u16 {
        if self.unordered(from, toward, format) {
            return self.first_nan(from, toward, format);
        } else if ordinal(from) == ordinal(toward) {
            return toward;
        }
        let next = self.next(from, format, ordinal(from) < ordinal(toward));
        let magnitude = format.magnitude(next);
        self.raise(Flags::OVERFLOW.union(Flags::INEXACT).when(magnitude == format.infinity()));
        self.raise(Flags::UNDERFLOW.union(Flags::INEXACT).when(magnitude < format.min_normal()));
        next
    }
}
