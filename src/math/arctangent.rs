//! The angle of a point. A quick estimate decides the rounding for all but about one pair in 4,000. For
//! those, a 64-bit series decides it.

use super::approximate::boundary_near;
use super::coefficients::ARCTANGENT_OVER_SLOPE;
use super::series::{EIGHTH_TURN, cosine_and_sine_ratio, high_product};
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply, multiply_wide, multiply_widest, shift_right};
use core::f64::consts::{FRAC_1_PI, PI};

#[inline(always)]
pub const fn atan2(y: u16, x: u16, format: Format) -> Real {
    angle(y, x, format, Unit::Radians)
}

#[inline(always)]
pub const fn atan2pi(y: u16, x: u16, format: Format) -> Real {
    angle(y, x, format, Unit::HalfTurns)
}

#[derive(Clone, Copy)]
enum Unit {
    Radians,
    HalfTurns,
}

/// A point's angle is that of the nearest axis, plus or minus atan(`short` / `long`).
#[derive(Clone, Copy)]
struct Octant {
    /// The axis, in quarter turns.
    axis: u32,
    is_subtracted: bool,
}

impl Octant {
    #[inline(always)]
    const fn of(is_steep: bool, is_left: bool) -> Self {
        let axis = is_steep as u32 + 2 * (is_left & !is_steep) as u32;
        Self { axis, is_subtracted: is_steep != is_left }
    }
}

#[inline(always)]
const fn angle(y: u16, x: u16, format: Format, unit: Unit) -> Real {
    let (negative, is_left) = (y as u32 & format.sign() != 0, x as u32 & format.sign() != 0);
    let (rise, run) = (format.magnitude(y), format.magnitude(x));
    // These choices are arithmetic, since branches on them would be hard to predict.
    let is_steep = rise > run;
    let (short, long) =
        if is_steep { (run as u16, rise as u16) } else { (rise as u16, run as u16) };
    let octant = Octant::of(is_steep, is_left);
    if short as u32 >= format.min_normal() && (long as u32) < format.infinity() && short != long {
        let (short, long) = (Real::normal(short, format), Real::normal(long, format));
        return oblique(short, long, octant, unit, format).signed(negative);
    }
    core::hint::cold_path();
    let (short, long) = (Real::unpack(short, format), Real::unpack(long, format));
    match special_angle(short, long, is_left, octant, unit) {
        Some(angle) if angle.is_nan() => angle,
        Some(angle) => angle.signed(negative),
        None => oblique(short, long, octant, unit, format).signed(negative),
    }
}

/// The angle in radians within 2^-26, relatively, for any two values.
#[cfg(math_forms)]
#[inline(always)]
pub const fn approximate_atan2(y: Real, x: Real) -> Real {
    let (long, short) = crate::soft::exact::by_magnitude(x.signed(false), y.signed(true));
    let octant = Octant::of(long.negative, x.negative);
    match special_angle(short, long, x.negative, octant, Unit::Radians) {
        Some(angle) => angle,
        None => estimate(short, long, octant, Unit::Radians),
    }
    .signed(y.negative)
}

/// The angle of a point on an axis or a diagonal, or the NaN that it has.
#[inline(always)]
const fn special_angle(
    short: Real,
    long: Real,
    is_left: bool,
    octant: Octant,
    unit: Unit,
) -> Option<Real> {
    let is_diagonal = short.exponent == long.exponent && short.significand == long.significand;
    let eighths = match () {
        _ if long.is_nan() => return Some(long),
        _ if is_diagonal && !short.is_zero() => 1 + 2 * is_left as u32,
        _ if short.is_zero() || long.is_infinite() => 2 * octant.axis,
        _ => return None,
    };
    let half_turns = Real::scaled(false, eighths, -2);
    Some(match unit {
        Unit::Radians if eighths != 0 => half_turns.times(const { Real::constant(PI) }).inexact(),
        _ => half_turns,
    })
}

/// Within 2^-26, relatively. `short` is less than `long`, and both are finite and not zero.
#[inline(always)]
const fn estimate(short: Real, long: Real, octant: Octant, unit: Unit) -> Real {
    let slope = short.over(long);
    let ratio = ARCTANGENT_OVER_SLOPE.at(slope.fixed(31) << 1);
    // `ratio` is atan(slope) / slope, in the result's unit. It has `point` + 1 bits after the binary point,
    // and `quarter_turn` has `point`.
    let (ratio, point, quarter_turn) = match unit {
        Unit::Radians => (ratio, 29, (EIGHTH_TURN >> 34) as u32),
        Unit::HalfTurns => {
            const SCALE: u32 = Real::constant(FRAC_1_PI).significand;
            ((multiply_wide(ratio, SCALE) >> 31) as u32, 30, 1 << 29)
        }
    };
    // The acute angle is this integer × 2^`scale`.
    let acute = (multiply_wide(slope.significand, ratio) >> TOP) as u32;
    let scale = slope.exponent - point - 1;
    // Beside the positive x axis the acute angle is the result, and keeps its own scale. Beside any other
    // axis it is shifted to fixed point, to be added to that axis's angle.
    let places = (-point - scale) & -((octant.axis != 0) as i16);
    let acute = shift_right(acute, if places < 31 { places as u32 } else { 31 });
    let sign = -(octant.is_subtracted as i32);
    let sum = multiply(quarter_turn, octant.axis).wrapping_add_signed((acute as i32 ^ sign) - sign);
    Real::scaled(false, sum, scale + places)
}

/// A value that rounds as the angle does. The sides are as for `estimate`.
#[inline(always)]
const fn oblique(short: Real, long: Real, octant: Octant, unit: Unit, format: Format) -> Real {
    /// Twice the estimate's error, for the largest significand.
    const TOLERANCE: u32 = 64;
    let estimate = estimate(short, long, octant, unit);
    match boundary_near(estimate.significand, TOLERANCE, format.fraction_bits) {
        None => estimate,
        Some(boundary) => {
            core::hint::cold_path();
            let scale = estimate.exponent - TOP as i16;
            let is_wider = exceeds(short, long, Real::scaled(false, boundary, scale), octant, unit);
            let sticky = if is_wider != octant.is_subtracted { boundary + 1 } else { boundary - 1 };
            Real::scaled(false, sticky, scale)
        }
    }
}

/// Whether atan(`short` / `long`) exceeds the angle β between the axis and `boundary`. That is so if
/// `short` cos β exceeds `long` sin β, which this finds to within 2^-55.
#[inline(never)]
const fn exceeds(short: Real, long: Real, boundary: Real, octant: Octant, unit: Unit) -> bool {
    // Angles have 61 bits after the binary point. `stretched` is β × 2^`gap`, which is near 1.
    let gap = long.exponent - short.exponent;
    let wide = (boundary.significand as u64) << (61 - TOP);
    let mut stretched = if octant.axis == 0 {
        shifted(wide, boundary.exponent + gap)
    } else {
        let quarter_turn = if let Unit::Radians = unit { EIGHTH_TURN >> 2 } else { 1 << 60 };
        let axis = if octant.axis == 2 { 2 * quarter_turn } else { quarter_turn };
        shifted(shifted(wide, boundary.exponent).abs_diff(axis), gap)
    };
    if let Unit::HalfTurns = unit {
        stretched = high_product(stretched, EIGHTH_TURN) << 2;
    }
    let (cosine, ratio) = cosine_and_sine_ratio(shifted(stretched, 3 - gap));
    // For a tiny β the two products can be equal, which means that the slope is β. An arctangent is less
    // than its argument, so the answer is then no.
    let across = high_product(stretched, (long.significand as u64) << 33);
    multiply_widest(cosine, (short.significand as u64) << 30) > multiply_widest(ratio, across)
}

/// `value` × 2^`power`. A small core would call a helper for a 64-bit shift by a variable.
#[inline]
const fn shifted(mut value: u64, mut power: i16) -> u64 {
    while power != 0 && value != 0 {
        (value, power) = if power > 0 { (value << 1, power - 1) } else { (value >> 1, power + 1) };
    }
    value
}
