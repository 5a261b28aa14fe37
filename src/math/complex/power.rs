//! `cpow`. Its phase can reach 2^20 radians and must be right to 2^-30, so the logarithm of the base needs
//! about 50 bits. One step of Newton's method takes the estimates of 27 bits there, in fixed point.

use super::elementary::{Parts, SMALL_ANGLE, atan2, exp, ln_of_modulus, of_small_angle, of_turns};
use super::{number::Number, scaled, times};
use crate::math::coefficients::TURNS_IN_A_RADIAN;
use crate::math::series::{self, EIGHTH_TURN, high_product};
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{HAS_64_BIT_ARITHMETIC, multiply_widest, shift_right_wide};
use core::f64::consts::{FRAC_PI_4, LN_2};
use core::hint::select_unpredictable;

/// The binary point of a logarithm or an angle. It leaves room for the logarithm of any half.
const POINT: i16 = 58;
/// With this binary point, every half is an integer.
const HALF_POINT: i16 = 24;
/// ln 2, with 64 bits after the binary point.
const WIDE_LN_2: u64 = 0xb172_17f7_d1cf_79ac;

/// The magnitude with `point` bits after the binary point. It must fit.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn magnitude(x: Number, point: i16) -> u64 {
    let places = 63 - point - x.exponent();
    let top = u64::from(x.real().significand) << (63 - TOP);
    if places < 64 { shift_right_wide(top, places as u32) } else { 0 }
}

#[inline(always)]
fn signed(magnitude: u64, is_negative: bool) -> i64 {
    select_unpredictable(is_negative, (magnitude as i64).wrapping_neg(), magnitude as i64)
}

#[inline(always)]
fn fixed(x: Number, point: i16) -> i64 {
    signed(magnitude(x, point), x.is_sign_negative())
}

#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn of_fixed(value: i64, point: i16) -> Number {
    match value {
        0 => Number::ZERO,
        _ => Number::of(Real::of_wide(value < 0, value.unsigned_abs(), -point)),
    }
}

#[inline(always)]
fn product(a: i64, b: i64) -> i128 {
    if HAS_64_BIT_ARITHMETIC {
        return i128::from(a) * i128::from(b);
    }
    let magnitude = multiply_widest(a.unsigned_abs(), b.unsigned_abs()) as i128;
    if (a < 0) != (b < 0) { -magnitude } else { magnitude }
}

/// atan(`short` / `long`) at `POINT`, from an estimate of it. Both sides are positive.
#[inline(never)]
fn wide_angle(short: Number, long: Number, estimate: Number) -> u64 {
    let (angle, point) = (magnitude(estimate, 64), 62 - long.exponent());
    let (cosine, ratio) = series::cosine_and_sine_ratio(angle);
    // Turn the point back by the estimate. The angle that is left is its height over its distance.
    let height = high_product(magnitude(short, point), cosine) as i64
        - high_product(magnitude(long, point), high_product(ratio, angle)) as i64;
    let rest = of_fixed(height, point - 1) * of_fixed((cosine >> 1) as i64, 62) / long;
    (angle >> (64 - POINT)).wrapping_add_signed(fixed(rest, POINT))
}

/// The logarithm of the modulus at `POINT`, from an estimate of it. `long` is not zero.
#[inline(never)]
fn wide_length(short: Number, long: Number, estimate: Number) -> i64 {
    // Scaled so that `long` is from 1 to 2, the norm is from 1 to 8. It has 60 bits after the binary point.
    let (exponent, point) = (i64::from(long.exponent()), 62 - long.exponent());
    let square = |side| high_product(side, side);
    let norm = square(magnitude(long, point)) + square(magnitude(short, point));
    // A quarter of the norm's logarithm is small enough for the series.
    let rest = estimate - of_fixed(exponent, 0) * const { Number::constant(LN_2) };
    let quarter = if rest.is_sign_negative() { 0 } else { magnitude(rest, 63) };
    let reciprocal = square(square(series::exp_of_negated(quarter)) << 1) << 1;
    let excess = high_product(norm, reciprocal) as i64 - (1 << 59);
    let correction = excess - (product(excess, excess) >> 60) as i64;
    let whole = product(exponent, (WIDE_LN_2 >> 1) as i64) >> (63 - POINT);
    whole as i64 + (quarter >> (63 - POINT)) as i64 + (correction >> (60 - POINT))
}

/// The argument of z, as that of the nearest axis or the diagonal that it is on, and an offset from
/// that. Their sum would lose a small offset.
#[inline(always)]
fn eighths_and_offset((x, y): Parts, short: Number, long: Number) -> (i64, Number) {
    let (is_steep, is_left) = (y.exceeds(x), x.is_sign_negative());
    let (eighths, offset) = match short == long && !long.is_zero() {
        true => (1 + 2 * i64::from(is_left), Number::ZERO),
        false => (select_unpredictable(is_steep, 2, 4 * i64::from(is_left)), atan2(short, long)),
    };
    let offset = select_unpredictable(is_steep != is_left, -offset, offset);
    (signed(eighths as u64, y.is_sign_negative()), offset.flipped_by(y))
}

/// The cosine and the sine of `count` × `eighths` eighths of a turn, plus `small` radians. A whole power of
/// a number beside an axis so keeps the precision of `small`.
#[inline(always)]
fn beside_exact(count: Number, eighths: i64, small: Number, side: Number) -> Parts {
    let (a, b) = of_turns(exact_turns(count.abs(), eighths.abs()));
    let b = b.flipped_by(count).flipped_by(side);
    if small.is_zero() {
        return (a, b);
    }
    let (c, d) = of_small_angle(small);
    (a * c - b * d, a * d + b * c)
}

/// `count` × `eighths` eighths of a turn, as a fraction of a turn. `count` is finite, or `eighths` is zero.
#[inline(always)]
fn exact_turns(count: Number, eighths: i64) -> u64 {
    match eighths {
        0 => 0,
        _ => (product(fixed(count, HALF_POINT), eighths) as u64) << (61 - HALF_POINT),
    }
}

#[inline(never)]
pub fn cpow(z: Parts, (a, b): Parts) -> Parts {
    if b.is_zero() && (a.is_zero() || a == Number::ONE) {
        return if a.is_zero() { (Number::ONE, Number::ZERO) } else { z };
    }
    let (long, short) = z.0.abs().by_magnitude(z.1.abs());
    let (length, (eighths, offset)) = (ln_of_modulus(z), eighths_and_offset(z, short, long));
    let (by_offset, by_length) = (times(a, offset), times(b, length));
    let is_small = by_offset.exponent().max(by_length.exponent()) < SMALL_ANGLE - 1;
    let small_direction = || beside_exact(a, eighths, by_offset + by_length, z.1);

    if !(long.is_ordinary() && a.is_finite() && b.is_finite()) {
        core::hint::cold_path();
        let angle = of_fixed(eighths, 0) * const { Number::constant(FRAC_PI_4) } + offset;
        let modulus = exp(times(a, length) - times(b, angle));
        let has_direction = is_small && (a.is_finite() || eighths == 0) && !long.is_nan();
        let direction = if has_direction { small_direction() } else { (Number::NAN, Number::NAN) };
        return scaled((modulus, modulus), direction);
    }

    let offset = match offset.is_zero() {
        true => 0,
        false => signed(wide_angle(short, long, offset.abs()), offset.is_sign_negative()),
    };
    let length = wide_length(short, long, length);
    let angle = (product(eighths, (EIGHTH_TURN >> 1) as i64) >> (63 - POINT)) as i64 + offset;
    let (wide_a, wide_b) = (fixed(a, HALF_POINT), fixed(b, HALF_POINT));
    let growth = (product(wide_a, length) - product(wide_b, angle)) >> (HALF_POINT + POINT - 40);
    let modulus = exp(of_fixed(growth as i64, 40));
    if is_small {
        return scaled((modulus, modulus), small_direction());
    }
    // 1/2π with 65 bits after the binary point. The angles become turns with 59.
    const TURN: i64 = ((TURNS_IN_A_RADIAN[1] as u64) << 33
        | (TURNS_IN_A_RADIAN[2] as u64) << 1
        | (TURNS_IN_A_RADIAN[3] as u64) >> 31) as i64;
    let in_turns = |radians| (product(radians, TURN) >> 64) as i64;
    let turns = product(wide_a, in_turns(offset)) + product(wide_b, in_turns(length));
    let turns = (turns >> (HALF_POINT + POINT + 1 - 64)) as u64;
    scaled((modulus, modulus), of_turns(exact_turns(a, eighths).wrapping_add(turns)))
}
