//! The part of `make bench` that times loops over `F16` and `Bf16`, beside the `half` crate.

use halfrt_test_kit::command::{cargo_folder, root, run, scratch};
use halfrt_test_kit::timing::{self, Goal, geometric_mean};
use std::process::{Command, ExitCode};
use std::{fs, fs::File};

/// The first fits the fastest cache, and the second is the set that the other benchmarks use.
const COUNTS: [usize; 2] = [4096, 65_536];

/// Prints the table for one CPU and one length, and gives each loop's gain.
fn gains(cpu: &str, count: usize) -> Vec<(String, f64)> {
    let inputs = scratch("bench-types").join("inputs");
    let [normal, ..] = timing::values();
    fs::write(&inputs, Vec::from_iter(normal[..count].iter().flat_map(|x| x.to_le_bytes())))
        .unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("benches/loops")).args([
        "run",
        "--locked",
        "--quiet",
        "--release",
    ]);
    cargo.env("RUSTFLAGS", format!("-Ctarget-cpu={cpu}"));
    cargo.env("CARGO_TARGET_DIR", cargo_folder().join("loops").join(cpu));
    let printed = run(cargo.stdin(File::open(inputs).unwrap()));

    println!("\n### {cpu}, {count} elements, ns an element\n");
    println!("| Loop | halfrt | `half` | Gain |\n|---|--:|--:|--:|");
    let row = |line: &str| {
        let cells = Vec::from_iter(line.split(','));
        let [ours, theirs] = [cells[1], cells[2]].map(|cell| cell.parse::<f64>().unwrap());
        println!("| {} | {ours:.3} | {theirs:.3} | {:.2}x |", cells[0], theirs / ours);
        (cells[0].to_owned(), theirs / ours)
    };
    printed.lines().map(row).collect()
}

fn main() -> ExitCode {
    let mut goals = Vec::new();
    for cpu in ["x86-64", "x86-64-v3"] {
        for count in COUNTS {
            let (gains, what) = (gains(cpu, count), format!("{cpu}, {count} elements"));
            let mean = geometric_mean(&Vec::from_iter(gains.iter().map(|&(_, gain)| gain)));
            goals.push(Goal::at_least(&format!("{what}. Geometric mean"), mean, 1.0));
            goals.push(Goal::for_all(&what, gains, 0.5));
        }
    }
    timing::report(&goals)
}
