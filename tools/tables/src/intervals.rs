//! Turns the targets of a piece into the intervals through which its polynomial must pass.

use crate::format::Format;
use crate::simplex::Interval;
use crate::target::Target;
use libm::scalbn;

/// The intervals at `positions`, divided by a common scale, and that scale.
pub fn of(
    targets: &[Target],
    positions: impl Iterator<Item = f64>,
    format: Format,
) -> (Vec<Interval>, f64) {
    let nearer_ends =
        targets.iter().map(|&target| ends(target, f64::MAX)).map(|(a, b)| a.abs().min(b.abs()));
    // If every result underflows, the interval ends nearest to zero are all zero, so the scale gets a floor
    // from the least subnormal.
    let size = nearer_ends
        .fold(scalbn(1.0, -((format.bias() + format.fraction_bits + 2) as i32)), f64::max);
    let interval = |(position, &target)| {
        let (low, high) = ends(target, 4.0 * size);
        // An exact result is an interval of no width. Widen it a little for the fit; the constant term is
        // adjusted afterwards to hit it.
        let room = if low == high { scalbn(1.0, -20) } else { 0.0 };
        Interval { position, low: low / size - room, high: high / size + room }
    };
    (positions.zip(targets).map(interval).collect(), size)
}

/// The least and the greatest value that a polynomial may give, with no magnitude over `limit`.
/// For a result that it cannot give, it must be zero.
fn ends(target: Target, limit: f64) -> (f64, f64) {
    match target {
        _ if !target.is_ordinary() => (0.0, 0.0),
        Target::Exactly(value) => (value, value),
        Target::Between(low, high) => (low.max(-limit), high.min(limit)),
    }
}

/// What is left for the lower terms, once the term of this degree is chosen.
pub fn without_term(intervals: &[Interval], coefficient: f64, degree: usize) -> Vec<Interval> {
    let rest = |&Interval { position, low, high }| {
        let term = (0..degree).fold(coefficient, |product, _| product * position);
        Interval { position, low: low - term, high: high - term }
    };
    intervals.iter().map(rest).collect()
}

/// The constant term in the middle of the range that every target allows, given the sum of the other
/// terms at each. All are in units of 2^`exponent`.
pub fn constant(targets: &[Target], sums: impl Iterator<Item = f64>, exponent: i32) -> Option<i64> {
    let (mut least, mut greatest) = (f64::MIN, f64::MAX);
    for (&target, sum) in targets.iter().zip(sums) {
        let (low, high) = ends(target, scalbn(i32::MAX.into(), exponent));
        least = least.max(scalbn(low, -exponent) - sum);
        greatest = greatest.min(scalbn(high, -exponent) - sum);
    }
    (least <= greatest).then(|| f64::midpoint(least, greatest) as i64)
}
