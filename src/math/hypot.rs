//! The length of a vector, by an exact integer square root.

use super::coefficients::SQUARE_ROOT;
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{multiply, shift_left, shift_right};

#[inline(always)]
pub const fn hypot(x: u16, y: u16, format: Format) -> Real {
    let (x, y) = (format.magnitude(x), format.magnitude(y));
    let (long, short) = if x < y { (y as u16, x as u16) } else { (x as u16, y as u16) };
    if short as u32 >= format.min_normal() && (long as u32) < format.infinity() {
        return of_finite(Real::normal(long, format), Real::normal(short, format));
    }
    core::hint::cold_path();
    let (long, short) = (Real::unpack(long, format), Real::unpack(short, format));
    match () {
        _ if short.is_infinite() => short,
        _ if short.is_zero() || !long.is_finite() => long,
        _ => of_finite(long, short),
    }
}

#[inline]
const fn of_finite(long: Real, short: Real) -> Real {
    /// Each side keeps this many bits after its leading one. That is exact, and the sum of the squares fits
    /// in 31 bits.
    const POINT: u32 = 14;
    let (long_side, short_side) =
        (long.significand >> (TOP - POINT), short.significand >> (TOP - POINT));
    let gap = 2 * (long.exponent - short.exponent) as u32;
    let gap = if gap < 31 { gap } else { 31 };
    let short_square = multiply(short_side, short_side);
    let kept = shift_right(short_square, gap);
    let sum = multiply(long_side, long_side) + kept;
    // The kernel gives √`sum` × 2^14. Rounded to an integer, `root` is within 1 of √`sum`.
    let root = (SQUARE_ROOT.at(sum) + (1 << 13)) >> 14;
    // The sign of sum - root² says whether the true root is above or below `root`. Doubling it makes room
    // for a sticky bit, which records what was shifted out of the short side's square.
    let excess = sum.wrapping_sub(multiply(root, root)) as i32 * 2;
    let excess = excess + (shift_left(kept, gap) != short_square) as i32;
    let sticky = (2 * root).wrapping_add_signed(excess.signum());
    Real::scaled(false, sticky, long.exponent - POINT as i16 - 1)
}
