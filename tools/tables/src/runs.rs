//! Covers the arguments that a table leaves, with as few runs as it can.

use crate::math::unary::{Rule, Run, Unary};
use crate::soft::real::{Real, TOP};
use crate::target::{Target, value_of};
use anyhow::{Result, ensure};

/// A call searches the runs one by one, so there must be few.
const MOST: usize = 48;

pub fn cover(unary: &Unary, targets: &[Target]) -> Result<Vec<Run>> {
    let is_left = |&bits: &u16| {
        unary.folded(bits).0 == bits
            && unary.tabulated(bits).is_none()
            && !value_of(bits, unary.format).is_nan()
    };
    let left = Vec::from_iter(
        (0..=u16::MAX).filter(is_left).map(|bits| (bits, targets[usize::from(bits)])),
    );
    let (mut runs, mut rest) = (Vec::new(), &left[..]);
    while !rest.is_empty() {
        // If several rules cover equally many arguments, the last in this list wins, as it is the cheapest
        // to evaluate.
        let candidates = [Rule::ByFormula, Rule::Proportional, Rule::Constant]
            .map(|rule| longest(unary, rule, rest));
        let (length, run) =
            candidates.into_iter().max_by_key(|&(length, _)| length).expect("there are three");
        ensure!(
            runs.len() < MOST,
            "too many runs, by {:04x}; widen the table or give a formula",
            run.last
        );
        runs.push(run);
        rest = &rest[length..];
    }
    Ok(runs)
}

/// The run under `rule` that serves the most of `points`, from the first on, and how many that is.
fn longest(unary: &Unary, rule: Rule, points: &[(u16, Target)]) -> (usize, Run) {
    let argument = |bits| Some(value_of(bits, unary.format)).filter(|x| x.is_normal());
    let (mut least, mut greatest) = (-1e100, 1e100);
    for &(bits, target) in points {
        let (low, high) = match (rule, target, argument(bits)) {
            (Rule::Constant, Target::Between(low, high), _) => (low, high),
            (Rule::Proportional, Target::Between(low, high), Some(x)) => {
                (f64::min(low / x, high / x), f64::max(low / x, high / x))
            }
            _ => break,
        };
        if low >= greatest || high <= least {
            break;
        }
        (least, greatest) = (low.max(least), high.min(greatest));
    }
    let value = match (rule, points[0].1) {
        (Rule::ByFormula, _) => Real::ZERO,
        (_, Target::Exactly(value)) => real_of(value),
        _ => real_of(f64::midpoint(least, greatest)),
    };
    let alone = [Run { last: u16::MAX, rule, value }];
    let is_served = |&&(bits, target): &&(u16, Target)| {
        let is_allowed = rule == Rule::Constant
            || argument(bits).is_some()
                && (rule == Rule::ByFormula || value.is_finite() && !value.is_zero());
        is_allowed && target.accepts(Unary { runs: &alone, ..*unary }.untabulated(bits))
    };
    let length = points.iter().take_while(is_served).count();
    (length, Run { last: points[length.saturating_sub(1)].0, rule, value })
}

fn real_of(value: f64) -> Real {
    let scale = || libm::ilogb(value) - TOP as i32;
    match value.abs() {
        0.0 => Real::ZERO,
        f64::INFINITY => Real::INFINITY,
        magnitude if magnitude.is_nan() => return Real::NAN,
        magnitude => Real::scaled(false, libm::scalbn(magnitude, -scale()) as u32, scale() as i16),
    }
    .signed(value.is_sign_negative())
}
