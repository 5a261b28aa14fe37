//! Fits a half's table of quadratics.

use crate::format::F16;
use crate::math::quadratics::{BLOCK, Quadratic};
use crate::math::unary::Symmetry;
use crate::target::{Target, value_of};
use crate::{intervals, simplex::widest_fit};
use libm::scalbn;
use std::ops::Range;

/// The index of no piece, and so the most that a table can have.
const NONE: u8 = u8::MAX;

/// The blocks and the pieces.
pub fn fit(symmetry: Symmetry, targets: &[Target]) -> (Vec<u8>, Vec<Quadratic>) {
    let (block, mut first) = (usize::from(BLOCK), 0);
    let targets = &targets[..if symmetry == Symmetry::Neither { 0x1_0000 } else { 0x8000 }];
    let mut found: Vec<(Range<usize>, Quadratic)> = Vec::new();
    while first < targets.len() {
        // A piece grows until no quadratic fits.
        let (mut end, mut best) = (first, None);
        while let Some(wider) = targets.get(first..end + block) {
            let piece = best.filter(|piece| serves(piece, end, &wider[end - first..]));
            let Some(piece) = piece.or_else(|| quadratic(first, wider)) else { break };
            (end, best) = (end + block, Some(piece));
        }
        found.extend(best.map(|piece| (first..end, piece)));
        first = end.max(first + block);
    }
    // If there are too many, those of the arguments nearest 1 stay.
    let distance = |bits: usize| libm::log2(value_of(bits as u16, F16).abs()).abs();
    let nearest = |range: &Range<usize>| distance(range.start).min(distance(range.end - 1));
    found.sort_by(|a, b| nearest(&a.0).total_cmp(&nearest(&b.0)));
    found.truncate(NONE.into());
    found.sort_by_key(|(range, _)| range.start);
    let mut blocks = vec![NONE; targets.len() / block];
    for (index, (range, _)) in (0..NONE).zip(&found) {
        blocks[range.start / block..range.end / block].fill(index);
    }
    (blocks, found.into_iter().map(|(_, piece)| piece).collect())
}

/// Whether the library's own arithmetic makes `piece` right for the encodings from `first` on.
pub fn serves(piece: &Quadratic, first: usize, targets: &[Target]) -> bool {
    let exponent = libm::ilogbf(f32::from_bits(piece.unit));
    (first..)
        .zip(targets)
        .all(|(bits, target)| target.accepts_integer(piece.at(bits as u16).into(), exponent))
}

fn quadratic(first: usize, targets: &[Target]) -> Option<Quadratic> {
    let width = targets.len() as f64;
    let steps = || (0..targets.len()).map(|step| step as f64);
    let (mut intervals, size) = intervals::of(targets, steps().map(|step| step / width), F16);
    let exponent = libm::ilogb(1.01 * size) - 30;
    // Each term is rounded to an integer in turn, and the lower ones make up for that.
    let mut rounded = |degree: usize, stretch: f64| {
        let unit = scalbn(stretch, exponent) / size;
        let term = (widest_fit(&intervals, degree + 1)?[degree] / unit).round();
        intervals = intervals::without_term(&intervals, term * unit, degree);
        Some(term)
    };
    let (quadratic, linear) = (rounded(2, width * width)?, rounded(1, width)?);
    let constant = intervals::constant(
        targets,
        steps().map(|step| (quadratic * step + linear) * step),
        exponent,
    )?;
    // The same polynomial in the encoding, which is `first` more than the step.
    let (first_bits, linear, quadratic) = (first as i64, linear as i64, quadratic as i64);
    let terms = [
        constant - (linear - quadratic * first_bits) * first_bits,
        linear - 2 * quadratic * first_bits,
        quadratic,
    ];
    let piece = Quadratic {
        terms: terms.map(|term| term as u32),
        unit: libm::scalbnf(1.0, exponent).to_bits(),
    };
    serves(&piece, first, targets).then_some(piece)
}
