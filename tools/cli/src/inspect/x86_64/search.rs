//! Searches of a graph whose steps are made as they are needed.

use std::collections::HashMap;
use std::hash::Hash;

/// For each start, the union of the bits that `visit` gives at every step that can be reached from it. `visit`
/// also lists the next steps. Each is visited once for all the starts, so the time is linear in the graph's size.
pub fn findings<Step: Copy + Eq + Hash>(
    starts: impl IntoIterator<Item = Step>,
    mut visit: impl FnMut(Step, &mut Vec<Step>) -> u8,
) -> Vec<u8> {
    let (mut numbers, mut steps) = (HashMap::new(), Vec::new());
    let mut number = |step, steps: &mut Vec<Step>| {
        *numbers.entry(step).or_insert_with(|| {
            steps.push(step);
            steps.len() - 1
        })
    };
    let starts = Vec::from_iter(starts.into_iter().map(|start| number(start, &mut steps)));
    let (mut found, mut edges, mut next) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(&step) = steps.get(found.len()) {
        let from = found.len();
        found.push(visit(step, &mut next));
        edges.extend(next.drain(..).map(|to| (number(to, &mut steps), from)));
    }

    // Findings flow back along the edges. A step is looked at again only when it gains a bit.
    edges.sort_unstable();
    let mut changed = Vec::from_iter((0..found.len()).filter(|&step| found[step] != 0));
    while let Some(to) = changed.pop() {
        let first = edges.partition_point(|&(other, _)| other < to);
        for &(_, from) in edges[first..].iter().take_while(|&&(other, _)| other == to) {
            if found[to] & !found[from] != 0 {
                found[from] |= found[to];
                changed.push(from);
            }
        }
    }
    starts.into_iter().map(|start| found[start]).collect()
}
