//! Powers and roots, with the special values of C's Annex F.
//!
//! Each is estimated as 2^(y log2 x). Where that is too near a rounding boundary b to settle the result,
//! y is a fraction p/q, and x^p is compared with b^q in 192 bits. That also finds the exact results.

use super::approximate::boundary_near;
use super::exponential::{LEAST, MOST, exp2_in_range, exp2_out_of_range};
use super::logarithm::{log2, log2_of_one_plus};
use super::long_float::LongFloat;
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::shift_left;

#[inline(always)]
pub const fn pow(x: u16, y: u16, format: Format) -> Real {
    let (base, exponent) = (Real::unpack(x, format), Real::unpack(y, format));
    if base.negative || !format.is_normal(x) || !format.is_normal(y) {
        if exponent.is_zero() || x as u32 == format.one() {
            return Real::ONE;
        } else if base.is_nan() || exponent.is_nan() {
            return Real::NAN;
        }
    }
    let mut negative = false;
    if base.negative {
        // The bits of y from its units place down. They show whether y is an integer, and whether it is odd.
        let from_units = match exponent.exponent {
            ..0 => 1,
            place @ 0..=16 => shift_left(exponent.significand << 1, place as u32),
            _ => 0,
        };
        if from_units << 1 != 0 && base.is_finite() && !base.is_zero() {
            return Real::NAN;
        }
        negative = from_units == 1 << 31;
    }
    real_power(base, exponent, format).signed(negative)
}

/// Unlike `pow`, this is exp(y ln x) in every case, and so is a NaN wherever that is.
#[inline(always)]
pub const fn powr(x: u16, y: u16, format: Format) -> Real {
    let (base, exponent) = (Real::unpack(x, format), Real::unpack(y, format));
    let has_infinite_log = base.is_zero() || base.is_infinite();
    match () {
        _ if base.is_nan() || exponent.is_nan() || base.negative && !base.is_zero() => Real::NAN,
        _ if exponent.is_infinite() && x as u32 == format.one() => Real::NAN,
        _ if exponent.is_zero() && has_infinite_log => Real::NAN,
        _ if exponent.is_zero() => Real::ONE,
        _ => real_power(base, exponent, format),
    }
}

#[inline(always)]
pub const fn pown(x: u16, n: i64, format: Format) -> Real {
    let base = Real::unpack(x, format);
    match () {
        _ if n == 0 => Real::ONE,
        _ if base.is_nan() => base,
        _ => whole_power(base, n, Kind::Power, format).signed(base.negative && n & 1 != 0),
    }
}

#[inline(always)]
pub const fn rootn(x: u16, n: i64, format: Format) -> Real {
    let (base, is_odd) = (Real::unpack(x, format), n & 1 != 0);
    if n == 0 || base.is_nan() || base.negative && !base.is_zero() && !is_odd {
        return Real::NAN;
    }
    whole_power(base, n, Kind::Root, format).signed(base.negative && is_odd)
}

/// (1 + `x`)^`n`.
#[inline(always)]
pub const fn compoundn(x: u16, n: i64, format: Format) -> Real {
    let (rate, minus_one) = (Real::unpack(x, format), format.sign() | format.one());
    match () {
        _ if x as u32 > minus_one && !rate.is_nan() => Real::NAN,
        _ if n == 0 || rate.is_zero() => Real::ONE,
        _ if rate.is_nan() => rate,
        _ if x as u32 == minus_one => extreme(n < 0),
        _ => whole_power(rate, n, Kind::Compound, format),
    }
}

#[derive(Clone, Copy)]
enum Kind {
    /// |x|^n
    Power,
    /// |x|^(1/n)
    Root,
    /// (1 + x)^n
    Compound,
}

#[inline(always)]
const fn extreme(is_infinite: bool) -> Real {
    if is_infinite { Real::INFINITY } else { Real::ZERO }
}

/// |x|^y. Neither is a NaN, and `y` is not zero.
#[inline(always)]
const fn real_power(x: Real, y: Real, format: Format) -> Real {
    if x.exponent == 0 && x.significand == Real::ONE.significand {
        return Real::ONE;
    } else if x.is_zero() || x.is_infinite() || y.is_infinite() {
        return extreme((x.exponent < 0) == y.negative);
    }
    let boundary = match exp2(log2(x).times(y), format) {
        Estimate::Settled(result) => return result,
        Estimate::Near(boundary) => boundary,
    };
    core::hint::cold_path();
    // The result is in range and not beside 1, so y is between 2^-23 and 2^21, and this fraction fits.
    let (mut numerator, mut places) = (y.significand, (TOP as i16 - y.exponent) as u32);
    while places > 0 && numerator & 1 == 0 {
        (numerator, places) = (numerator >> 1, places - 1);
    }
    beside(boundary, x, false, y.negative, numerator as u64, shift_left(1, places) as u64)
}

/// `x` is not a NaN, and `n` is not zero.
#[inline(always)]
const fn whole_power(x: Real, n: i64, kind: Kind, format: Format) -> Real {
    if x.is_zero() || x.is_infinite() {
        return extreme(x.is_zero() == (n < 0));
    }
    let (is_compound, count) = (matches!(kind, Kind::Compound), n.unsigned_abs());
    let (log, y) =
        (if is_compound { log2_of_one_plus(x) } else { log2(x) }, Real::of_wide(n < 0, count, 0));
    if log.is_zero() {
        return Real::ONE;
    }
    let (log, numerator, denominator) = match kind {
        Kind::Root => (log.over(y), 1, count),
        _ => (log.times(y), count, 1),
    };
    match exp2(log, format) {
        Estimate::Settled(result) => result,
        Estimate::Near(boundary) => beside(boundary, x, is_compound, n < 0, numerator, denominator),
    }
}

enum Estimate {
    /// It rounds as the true result does.
    Settled(Real),
    /// The true result is this rounding boundary, or lies just to one side of it.
    Near(Real),
}

/// The most that an estimate with this exponent is off by, in units of its significand's last place. The kernel
/// is off by at most 8. The error in the power p adds at most 2^31 × ln 2 × 2^-26 × |p|, which is 23 |p|.
#[inline(always)]
pub(super) const fn tolerance(exponent: i32) -> u32 {
    32 * (exponent.unsigned_abs() + 2)
}

/// 2^`power`, where `power` is not zero and is within 2^-26 of the true one, relatively.
#[inline(always)]
const fn exp2(power: Real, format: Format) -> Estimate {
    if power.exponent < LEAST || power.exponent > MOST {
        core::hint::cold_path();
        return Estimate::Settled(exp2_out_of_range(power));
    }
    let estimate = exp2_in_range(power);
    match boundary_near(
        estimate.significand,
        tolerance(estimate.exponent as i32),
        format.fraction_bits,
    ) {
        None => Estimate::Settled(estimate),
        Some(boundary) => {
            Estimate::Near(Real::scaled(false, boundary, estimate.exponent - TOP as i16))
        }
    }
}

/// Decides on which side of `boundary` the power base^(±`numerator` / `denominator`) lies. Returns
/// `boundary` moved by a sticky bit to that side, or unchanged if the power equals it. The base is |`x`|, or
/// else 1 + `x`.
#[inline(never)]
const fn beside(
    boundary: Real,
    x: Real,
    is_compound: bool,
    is_reciprocal: bool,
    numerator: u64,
    denominator: u64,
) -> Real {
    let base = if is_compound { LongFloat::one_plus(x) } else { LongFloat::of(x) };
    let target = LongFloat::ONE.times_power(LongFloat::of(boundary), denominator);
    // For a negative power, 1 is compared with the product of the two.
    let start = if is_reciprocal { target } else { LongFloat::ONE };
    let power = start.times_power(base, numerator);
    let order = if is_reciprocal { LongFloat::ONE.compare(power) } else { power.compare(target) };
    let sticky = boundary.significand.wrapping_add_signed(order);
    Real::scaled(false, sticky, boundary.exponent - TOP as i16)
}
