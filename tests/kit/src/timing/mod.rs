//! What the benchmarks share: inputs, statistics and goals.

mod data;

pub use data::{
    AWKWARD, COUNT, ORDINARY, SETS, awkward, encode, into_domain, operands, sets, values,
};

use std::process::{Command, ExitCode};
use std::{fs::File, path::Path};

/// Infinite if there are no samples.
pub fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::INFINITY)
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// For each set, the throughput and the latency in nanoseconds, by a build of benches/scalar/calls.c.
pub fn time(program: &Path, inputs: &Path) -> Vec<[f64; 2]> {
    let printed = crate::command::run(Command::new(program).stdin(File::open(inputs).unwrap()));
    let pairs = printed.lines().map(|line| <[_; 2]>::from(line.split_once(' ').unwrap()));
    pairs.map(|pair| pair.map(|word| word.parse().unwrap())).collect()
}

pub fn least(figures: &[f64]) -> f64 {
    figures.iter().copied().fold(f64::INFINITY, f64::min)
}

pub struct Goal {
    row: String,
    is_met: bool,
}

impl Goal {
    /// The least of some named figures must reach the goal.
    pub fn for_all(what: &str, cells: impl IntoIterator<Item = (String, f64)>, goal: f64) -> Self {
        let (name, worst) = cells.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect(what);
        Self::at_least(&format!("{what}. Worst: {name}"), worst, goal)
    }

    /// One that is met if either is.
    pub fn or(self, other: Self) -> Self {
        if self.is_met { self } else { other }
    }

    pub fn at_least(what: &str, measured: f64, goal: f64) -> Self {
        Self {
            row: format!("{what} | {measured:.2}x | at least {goal}x"),
            is_met: measured >= goal,
        }
    }

    pub fn at_most(what: &str, measured: f64, goal: f64) -> Self {
        Self { row: format!("{what} | {measured:.2}x | at most {goal}x"), is_met: measured <= goal }
    }
}

pub fn report(goals: &[Goal]) -> ExitCode {
    println!("\n### Goals\n\n| What | Measured | Goal |\n|---|--:|---|");
    for Goal { row, is_met } in goals {
        println!("| {row}{} |", if *is_met { "" } else { ", MISSED" });
    }
    if goals.iter().all(|goal| goal.is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
