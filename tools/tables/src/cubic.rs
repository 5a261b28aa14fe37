//! Finds integer coefficients with which one piece of a table rounds correctly.

use crate::format::Format;
use crate::math::piecewise::{CUBIC_SHIFT, POSITION_BITS, Piece, exponent_offset};
use crate::simplex::{Interval, widest_fit};
use crate::{intervals, target::Target};
use libm::scalbn;

/// The range of a cubic's variable.
const SPAN: f64 = (1 << POSITION_BITS) as f64;

/// A piece for the encodings from `first` on, which have these targets.
pub fn fit(first: u16, targets: &[Target], format: Format) -> Option<Piece> {
    let stride = ((1 << POSITION_BITS) / targets.len()).min(128) as u8;
    let blank = Piece { constant: 0, linear: 0, quadratic: 0, cubic: 0, stride, exponent: 0 };
    let encodings = || (first..=u16::MAX).take(targets.len());
    let positions = encodings().map(|bits| f64::from(blank.position(bits)) / SPAN);
    let (intervals, size) = intervals::of(targets, positions, format);
    // Try a constant first, since other pieces can share it. Then try a cubic, and last a line, whose steps
    // are less likely to overflow.
    [1, 4, 2].into_iter().find_map(|terms| {
        let mut real = widest_fit(&intervals, terms)?;
        real.resize(4, 0.0);
        let exponent = libm::ilogb(1.01 * size * largest_step(&real, &intervals)) - 30;
        let stored = (exponent - exponent_offset(format)).max(i8::MIN.into());
        let exponent = stored + exponent_offset(format);
        let unit = scalbn(1.0, exponent) / size;
        let piece = rounded(
            Piece { exponent: stored.try_into().ok()?, ..blank },
            terms,
            real[3],
            &intervals,
            unit,
        )?;
        // Each step of Horner's rule truncates, so the best integers may be a little off the real ones.
        let nudges = [0, 1, -1, 2].into_iter().flat_map(|a| [0, 1, -1, 2, -2].map(|b| (a, b)));
        nudges.into_iter().find_map(|(quadratic, linear)| {
            let nudged = Piece {
                quadratic: piece.quadratic + quadratic,
                linear: piece.linear + linear,
                ..piece
            };
            let sums = encodings().map(|bits| nudged.at(bits).into());
            let piece =
                Piece { constant: intervals::constant(targets, sums, exponent)? as i32, ..nudged };
            serves(&piece, first, targets, format).then_some(piece)
        })
    })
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
fn rounded(
    piece: Piece,
    terms: usize,
    cubic: f64,
    intervals: &[Interval],
    unit: f64,
) -> Option<Piece> {
    let cubic_unit = scalbn(unit * SPAN, CUBIC_SHIFT as i32);
    let cubic = (cubic / cubic_unit).round() as i16;
    let remainders = intervals::without_term(intervals, f64::from(cubic) * cubic_unit, 3);
    let mut lower = widest_fit(&remainders, terms.min(3))?;
    lower.resize(3, 0.0);
    let [linear, quadratic] =
        [lower[1], lower[2]].map(|term| (term / (unit * SPAN)).round() as i32);
    Some(Piece { linear, quadratic, cubic, ..piece })
}

/// Whether the library's own arithmetic makes `piece` right for the encodings from `first` on.
pub fn serves(piece: &Piece, first: u16, targets: &[Target], format: Format) -> bool {
    let exponent = i32::from(piece.exponent) + exponent_offset(format);
    (first..=u16::MAX).zip(targets).all(|(bits, target)| match piece.at(bits) {
        0 => !target.is_ordinary(),
        integer => integer != i32::MIN && target.accepts_integer(integer.into(), exponent),
    })
}
