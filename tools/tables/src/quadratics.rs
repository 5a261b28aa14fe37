//! Fits a table of quadratics.

use crate::format::Format;
use crate::math::formula::Formula;
use crate::math::quadratics::{NO_PIECE, Quadratic, Quadratics, Row, block_length, lay_out};
use crate::math::unary::{Symmetry, Unary};
use crate::target::{Target, value_of};
use crate::{intervals, simplex::widest_fit};
use libm::scalbn;
use std::ops::Range;

/// A bfloat16 has too many binades to give each a piece, so a piece must come within this many of 1. The
/// logarithms are exempt, since arguments of any size are ordinary for them.
const REACH: f64 = 12.0;

#[derive(Default)]
pub struct OwnedQuadratics {
    pub rows: Vec<Row>,
    blocks: Vec<u8>,
    pieces: Vec<Quadratic>,
}

impl OwnedQuadratics {
    pub fn borrowed(&self) -> Quadratics<'_> {
        Quadratics { blocks: &self.blocks, pieces: &self.pieces }
    }
}

pub fn fit(
    &Unary { format, symmetry, formula, .. }: &Unary,
    targets: &[Target],
) -> OwnedQuadratics {
    // x86 takes the periodic functions of a half from `angle_sums`.
    if !format.is_bfloat() && matches!(formula, Formula::OfRadians(_) | Formula::OfHalfTurns(_)) {
        return OwnedQuadratics::default();
    }
    let (block, mut first) = (block_length(format), 0);
    let targets = &targets[..if symmetry == Symmetry::Neither { 0x1_0000 } else { 0x8000 }];
    let mut found: Vec<(Range<usize>, Row)> = Vec::new();
    while first < targets.len() {
        // A piece grows until no quadratic fits.
        let (mut end, mut best) = (first, None);
        while let Some(wider) = targets.get(first..end + block) {
            let row = best.filter(|&row| serves(row, first, end, &wider[end - first..], format));
            let Some(row) = row.or_else(|| quadratic(first, wider, format)) else { break };
            (end, best) = (end + block, Some(row));
        }
        found.extend(best.map(|row| (first..end, row)));
        first = end.max(first + block);
    }
    // If there are too many, those of the arguments nearest 1 stay.
    let distance = |bits: usize| libm::log2(value_of(bits as u16, format).abs()).abs();
    let nearest = |range: &Range<usize>| distance(range.start).min(distance(range.end - 1));
    if format.is_bfloat() && !matches!(formula, Formula::Log(_)) {
        found.retain(|(range, _)| nearest(range) <= REACH);
    }
    found.sort_by(|a, b| nearest(&a.0).total_cmp(&nearest(&b.0)));
    found.truncate(NO_PIECE.into());
    found.sort_by_key(|(range, _)| range.start);

    let mut table = OwnedQuadratics {
        rows: Vec::new(),
        blocks: vec![NO_PIECE; targets.len() / block],
        pieces: vec![Quadratic::BLANK; found.len()],
    };
    let mut last_end = 0;
    for (range, mut row) in found {
        [row[0], row[1]] =
            [range.start - last_end, range.len()].map(|width| (width / block) as i32);
        last_end = range.end;
        table.rows.push(row);
    }
    lay_out(&table.rows, format, &mut table.pieces, &mut table.blocks);
    table
}

/// Whether the library can scale `integer` by 2^`power` and round it. It rounds to bfloat16 with no check
/// of the range.
fn is_in_range(integer: i32, power: i32, format: Format) -> bool {
    let magnitude = scalbn(integer.into(), power).abs();
    let normal = scalbn(1.0, -125)..scalbn(1.0, 127);
    power >= -126 && (!format.is_bfloat() || integer == 0 || normal.contains(&magnitude))
}

/// Whether the library's own arithmetic makes a row that starts at the encoding `first` right for those
/// from `from` on.
fn serves(row: Row, first: usize, from: usize, targets: &[Target], format: Format) -> bool {
    let (piece, [.., power]) = (Quadratic::new(row, first), row);
    (from..).zip(targets).all(|(bits, target)| {
        let integer = piece.at(bits as u16);
        is_in_range(integer, power, format) && target.accepts_integer(integer.into(), power)
    })
}

fn quadratic(first: usize, targets: &[Target], format: Format) -> Option<Row> {
    let width = targets.len() as f64;
    let steps = || (0..targets.len()).map(|step| step as f64);
    let (mut intervals, size) = intervals::of(targets, steps().map(|step| step / width), format);
    let power = libm::ilogb(1.01 * size) - 30;
    // Each term is rounded to an integer in turn, and the lower ones make up for that.
    let mut rounded = |degree: usize, stretch: f64| {
        let unit = scalbn(stretch, power) / size;
        let term = (widest_fit(&intervals, degree + 1)?[degree] / unit).round();
        intervals = intervals::without_term(&intervals, term * unit, degree);
        Some(term)
    };
    let (quadratic, linear) = (rounded(2, width * width)?, rounded(1, width)?);
    let sums = steps().map(|step| (quadratic * step + linear) * step);
    let constant = intervals::constant(targets, sums, power)?;
    let row = [0, 0, constant as i32, linear as i32, quadratic as i32, power];
    serves(row, first, first, targets, format).then_some(row)
}
