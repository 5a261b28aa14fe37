//! `make bench-firmware`: what halfrt costs on Arm and RISC-V, beside libgcc and Rust's
//! `compiler_builtins`. The figures are exact, and it fails if a goal is missed.

mod counts;
mod three_routines;

use halfrt_abi::Abi;
use halfrt_test_kit::{command::scratch, firmware, library, testbed::Testbed};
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

fn print_math_flash() {
    let testbed = Testbed::find("thumbv7em-none-eabihf");
    let archives = [library::archive_for(testbed.triple, Abi::Auto), testbed.cc("").runtime(&[])];
    println!("\n| Cortex-M4F | Flash, with libgcc's helpers |\n|---|--:|");
    for name in ["sqrtf16", "fmaf16", "expf16", "sinf16"] {
        let folder = scratch("bench-firmware/math");
        let image = firmware::link_only(testbed, &[&archives[0], &archives[1]], &[name], &folder);
        println!("| `{name}` | {} |", firmware::footprint(&image).flash);
    }
}

fn main() -> ExitCode {
    println!("| Core | Runtime | h2f | f2h | d2h | Worst h2f, f2h, d2h | Stack | Flash |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    let mut met = print_rows(&three_routines::CORES, three_routines::report);
    println!("\n| Core | Routine | halfrt | libgcc 12 | Rust | Goal |\n|---|---|--:|--:|--:|--:|");
    met &= print_rows(&counts::CORES, counts::report);
    print_math_flash();
    if met {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: halfrt uses stack, or does not beat both peers and its budget");
    ExitCode::FAILURE
}
