//! What the benchmarks share: inputs, statistics and goals.

mod data;

pub use data::{SETS, encode, values};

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

/// The throughput and the latency, in nanoseconds, that a build of benches/scalar/calls.c measures.
pub fn time(program: &Path, inputs: &Path) -> [f64; 2] {
    let printed = crate::command::run(Command::new(program).stdin(File::open(inputs).unwrap()));
    <[_; 2]>::from(printed.trim().split_once(' ').unwrap()).map(|word| word.parse().unwrap())
}

pub fn least(figures: &[f64]) -> f64 {
    figures.iter().copied().fold(f64::INFINITY, f64::min)
}

pub struct Goal {
    row: String,
    is_met: bool,
}

impl Goal {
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
    println!("\n### Goals\n\n| Throughput | Measured | Goal |\n|---|--:|---|");
    for Goal { row, is_met } in goals {
        println!("| {row}{} |", if *is_met { "" } else { ", MISSED" });
    }
    if goals.iter().all(|goal| goal.is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
