//! Finds integer coefficients with which one piece of a table rounds rightly.

use crate::format::Format;
use crate::math::piecewise::{CUBIC_SHIFT, POSITION_BITS, Piece, Scaled, exponent_offset};
use crate::simplex::{Interval, widest_fit};
use crate::target::Target;
use libm::scalbn;

/// The range of a cubic's variable.
const SPAN: f64 = (1 << POSITION_BITS) as f64;

/// A piece for the encodings from `first` on, which have these targets.
pub fn fit(first: u16, targets: &[Target], format: Format) -> Option<Piece> {
    let stride = ((1 << POSITION_BITS) / targets.len()).min(128) as u8;
    let blank = Piece { constant: 0, linear: 0, quadratic: 0, cubic: 0, stride, exponent: 0 };
    let points = || (first..=u16::MAX).zip(targets.iter().copied());
    let nearer_ends = targets.iter().map(|&target| ends(target, f64::MAX)).map(|(a, b)| a.abs().min(b.abs()));
    // Where every result underflows, the nearer ends are all zero.
    let size = nearer_ends.fold(scalbn(1.0, -((format.bias() + format.fraction_bits + 2) as i32)), f64::max);
    let intervals = Vec::from_iter(points().map(|(bits, target)| {
        let (low, high) = ends(target, 4.0 * size);
        // The constant term will hit an exact result at the end. Until then it needs some room.
        let room = if low == high { scalbn(1.0, -20) } else { 0.0 };
        Interval { position: f64::from(blank.position(bits)) / SPAN, low: low / size - room, high: high / size + room }
    }));
    // A constant can be shared with other pieces. A line has less to overflow than a cubic.
    [1, 4, 2].into_iter().find_map(|terms| {
        let mut real = widest_fit(&intervals, terms)?;
        real.resize(4, 0.0);
        let exponent = libm::ilogb(1.01 * size * largest_step(&real, &intervals)) - 30;
        let stored = (exponent - exponent_offset(format)).max(i8::MIN.into());
        let exponent = stored + exponent_offset(format);
        let unit = scalbn(1.0, exponent) / size;
        let piece = rounded(Piece { exponent: stored.try_into().ok()?, ..blank }, terms, real[3], &intervals, unit)?;
        // Each step of Horner's rule truncates, so the best integers may be a little off the real ones.
        let nudges = [0, 1, -1, 2].into_iter().flat_map(|a| [0, 1, -1, 2, -2].map(|b| (a, b)));
        nudges.into_iter().find_map(|(quadratic, linear)| {
            let nudged = Piece { quadratic: piece.quadratic + quadratic, linear: piece.linear + linear, ..piece };
            with_constant(nudged, exponent, &Vec::from_iter(points())).filter(|piece| serves(piece, first, targets, format))
        })
    })
}

/// The least and the greatest value that a cubic may give, with no magnitude over `limit`. A cubic
/// that gives zero passes the argument on.
fn ends(target: Target, limit: f64) -> (f64, f64) {
    match target {
        _ if !target.is_ordinary() => (0.0, 0.0),
        Target::Exactly(value) => (value, value),
        Target::Between(low, high) => (low.max(-limit), high.min(limit)),
    }
}

/// The largest magnitude among the sums of Horner's rule.
fn largest_step(coefficients: &[f64], intervals: &[Interval]) -> f64 {
    let sums = intervals.iter().flat_map(|interval| {
        coefficients.iter().rev().scan(0.0, |sum, term| {
            *sum = *sum * interval.position + term;
            Some(f64::abs(*sum))
        })
    });
    sums.fold(0.0, f64::max)
}

/// Rounds the cubic term, which has the fewest bits, and fits the others again to make up for that.
fn rounded(piece: Piece, terms: usize, cubic: f64, intervals: &[Interval], unit: f64) -> Option<Piece> {
    let cubic_unit = scalbn(unit * SPAN, CUBIC_SHIFT as i32);
    let cubic = (cubic / cubic_unit).round() as i16;
    let remainders = Vec::from_iter(intervals.iter().map(|&Interval { position, low, high }| {
        let term = f64::from(cubic) * cubic_unit * position * position * position;
        Interval { position, low: low - term, high: high - term }
    }));
    let mut lower = widest_fit(&remainders, terms.min(3))?;
    lower.resize(3, 0.0);
    let [linear, quadratic] = [lower[1], lower[2]].map(|term| (term / (unit * SPAN)).round() as i32);
    Some(Piece { linear, quadratic, cubic, ..piece })
}

/// Chooses the constant term in the middle of the range that every point allows.
fn with_constant(piece: Piece, exponent: i32, points: &[(u16, Target)]) -> Option<Piece> {
    let (mut least, mut greatest) = (f64::MIN, f64::MAX);
    for &(bits, target) in points {
        let (low, high) = ends(target, scalbn(i32::MAX.into(), exponent));
        let rest = f64::from(piece.at(bits));
        least = least.max(scalbn(low, -exponent) - rest);
        greatest = greatest.min(scalbn(high, -exponent) - rest);
    }
    let piece = Piece { constant: f64::midpoint(least, greatest) as i64 as i32, ..piece };
    (least <= greatest).then_some(piece)
}

/// Whether the library's own arithmetic makes `piece` right for the encodings from `first` on.
pub fn serves(piece: &Piece, first: u16, targets: &[Target], format: Format) -> bool {
    let exponent = i32::from(piece.exponent) + exponent_offset(format);
    (first..=u16::MAX).zip(targets).all(|(bits, target)| match piece.at(bits) {
        0 => !target.is_ordinary(),
        integer => target.accepts_scaled(Scaled { flip: 0, integer, exponent }),
    })
}
