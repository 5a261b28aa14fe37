//! `make bench-julia`: Julia's conversions with and without halfrt. It fails if a goal is missed.

use halfrt_test_kit::{command::run, julia};
use std::process::ExitCode;

const ROUNDS: usize = 3;
/// The lines that benches/julia.jl prints, and the least gain for each.
const GOALS: [(&str, f64); 3] =
    [("Float64 to Float16", 2.5), ("Float32 to Float16", 1.0), ("Float16 to Float32", 1.0)];

fn main() -> ExitCode {
    println!("| Julia | Conversion | Its own, ns | halfrt, ns | Gain |\n|---|---|--:|--:|--:|");
    let mut met = true;
    for version in julia::VERSIONS {
        let mut best = [[f64::INFINITY; GOALS.len()]; 2];
        for _ in 0..ROUNDS {
            for (best, built_for) in best.iter_mut().zip([None, Some(version)]) {
                let printed = run(julia::command(version, built_for).arg("benches/julia.jl"));
                for (best, line) in best.iter_mut().zip(printed.lines()) {
                    *best = best.min(line.parse().unwrap());
                }
            }
        }
        for (((name, goal), own), ours) in GOALS.into_iter().zip(best[0]).zip(best[1]) {
            let missed = if own / ours >= goal { "" } else { ", MISSED" };
            println!("| {version} | {name} | {own:.2} | {ours:.2} | {:.1}x{missed} |", own / ours);
            met &= missed.is_empty();
        }
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
