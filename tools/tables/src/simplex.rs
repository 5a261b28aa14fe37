//! The polynomial that passes through a row of intervals with the widest margin: a small linear program.

/// The polynomial must lie between `low` and `high` at `position`.
#[derive(Clone, Copy)]
pub struct Interval {
    pub position: f64,
    pub low: f64,
    pub high: f64,
}

/// Solves a square system by elimination. Each row ends with its right-hand side.
pub fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let size = rows.len();
    for column in 0..size {
        let largest =
            (column..size).max_by(|&a, &b| rows[a][column].abs().total_cmp(&rows[b][column].abs()));
        rows.swap(column, largest.unwrap_or(column));
        let pivot = rows[column].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(index, _)| index != column) {
            let factor = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
    }
    Vec::from_iter(rows.iter().enumerate().map(|(index, row)| row[size] / row[index]))
}

/// The powers of `x`, from the zeroth.
pub fn powers(x: f64, count: usize) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(1.0), move |power| Some(power * x)).take(count)
}

/// The coefficients from the lowest, or `None` if no polynomial fits. There must be at least `terms` intervals.
///
/// This is the dual simplex method. The unknowns are the coefficients and the margin. Each end of an interval is
/// a constraint, and the basis holds as many of them as there are unknowns.
pub fn widest_fit(intervals: &[Interval], terms: usize) -> Option<Vec<f64>> {
    // The constraint that ±polynomial + margin is at most a limit, which comes last.
    let constraint = |interval: &Interval, is_high: bool| {
        let (sign, limit) = if is_high { (1.0, interval.high) } else { (-1.0, -interval.low) };
        Vec::from_iter(
            powers(interval.position, terms).map(|power| sign * power).chain([1.0, limit]),
        )
    };
    // Both ends of one interval bound the margin, which is all that a first basis must do.
    let spread = (1..terms).map(|index| &intervals[index * (intervals.len() - 1) / (terms - 1)]);
    let mut basis = Vec::from_iter([true, false].map(|is_high| constraint(&intervals[0], is_high)));
    basis.extend(spread.map(|interval| constraint(interval, false)));
    let objective = Vec::from_iter((0..=terms).map(|index| f64::from(index == terms)));
    for _ in 0..200 {
        let unknowns = solve(basis.clone());
        let (coefficients, margin) = (&unknowns[..terms], unknowns[terms]);
        if margin.is_nan() || margin <= 0.0 {
            return None;
        }
        let slacks = intervals.iter().flat_map(|interval| {
            let value = coefficients.iter().rfold(0.0, |sum, term| sum * interval.position + term);
            [(interval.high - value, interval, true), (value - interval.low, interval, false)]
        });
        let (slack, interval, is_high) = slacks.min_by(|a, b| a.0.total_cmp(&b.0))?;
        if slack >= 0.999 * margin {
            return Some(coefficients.to_vec());
        }
        // The worst constraint enters the basis, in the place of the first whose weight it drives to zero.
        let entering = constraint(interval, is_high);
        let [weights, shares] = [&objective, &entering].map(|sum| {
            let equation =
                |column: usize| basis.iter().chain([sum]).map(|row| row[column]).collect();
            solve((0..=terms).map(equation).collect())
        });
        let ratio = |&index: &usize| weights[index] / shares[index];
        let candidates = (0..=terms).filter(|&index| shares[index] > 1e-9);
        let leaving = candidates.min_by(|a, b| ratio(a).total_cmp(&ratio(b)))?;
        basis[leaving] = entering;
    }
    None
}
