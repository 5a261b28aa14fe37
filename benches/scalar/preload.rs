//! What `LD_PRELOAD` gains in examples/preload.cpp.

use crate::measure::ROUNDS;
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::{library, timing::median, toolchain::Compiler};
use std::process::Command;

/// Nanoseconds an element on libgcc_s, and with halfrt preloaded.
pub fn times() -> [f64; 2] {
    let program = scratch("bench-preload").join("program");
    run(Compiler::named("g++").command().args(["examples/preload.cpp", "-o"]).arg(&program));
    let preloads = ["".into(), library::archive("ABI=auto").with_file_name("libhalfrt_preload.so")];
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (samples, preload) in samples.iter_mut().zip(&preloads) {
            let printed = run(Command::new(&program).env("LD_PRELOAD", preload));
            samples.push(printed.split_whitespace().last().unwrap().parse().unwrap());
        }
    }
    samples.each_mut().map(|samples| median(samples))
}
