//! `make bench-firmware`: what halfrt costs on Arm and RISC-V, beside libgcc and Rust's
//! `compiler_builtins`. The figures are exact, and it fails if a goal is missed.

mod arithmetic;
mod counts;
mod math;
mod text;
mod three_routines;

use std::{process::ExitCode, thread};

/// Prints each core's rows, and says whether all met their goals.
fn print_rows<Core: Sync>(cores: &[Core], report: fn(&Core) -> (String, bool)) -> bool {
    let reports = thread::scope(|scope| {
        let running = Vec::from_iter(cores.iter().map(|core| scope.spawn(move || report(core))));
        Vec::from_iter(running.into_iter().map(|done| done.join().unwrap()))
    });
    reports.iter().for_each(|(rows, _)| print!("{rows}"));
    reports.iter().all(|&(_, met)| met)
}

fn main() -> ExitCode {
    println!("| Core | Runtime | h2f | f2h | d2h | Worst h2f, f2h, d2h | Stack | Flash |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    let mut met = print_rows(&three_routines::CORES, three_routines::report);
    println!("\n| Core | Routine | halfrt | libgcc 12 | Rust | Goal |\n|---|---|--:|--:|--:|--:|");
    met &= print_rows(&counts::CORES, counts::report);
    met &= arithmetic::report();
    met &= math::report();
    met &= text::report();
    if met {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: halfrt uses stack, or misses a goal");
    ExitCode::FAILURE
}
