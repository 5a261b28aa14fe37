//! The array half of `make bench`: prints tables in Markdown, and fails if a goal is missed.

mod half_crate;

use halfrt_abi::{Type, Value};
use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::timing::{self, Goal, least};
use halfrt_test_kit::toolchain::{Compiler, toolchains};
use halfrt_test_kit::{arrays::PAIRS, library};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const IN_CACHE: usize = 4096;
const IN_MEMORY: usize = 16_000_000;

struct Case {
    from: &'static str,
    to: &'static str,
    /// benches/arrays/timer.c on the default build, and with `HW=off`.
    timers: [PathBuf; 2],
    inputs: PathBuf,
}

impl Case {
    fn new(from: Type, to: Type, values: &[f64]) -> Self {
        let folder = scratch(&format!("bench-arrays/{}-{}", from.name(), to.name()));
        let cc = Compiler::named("gcc-12");
        let flags = ["-mavx2", "-mf16c", "-falign-loops=64"];
        let plain = cc.compile("benches/arrays/plain.c", &flags, folder.join("plain.o"));
        let timers = library::CODE_PATHS.map(|settings| {
            let mut link = cc.command();
            link.args([format!("-DFROM={}", from.name()), format!("-DTO={}", to.name())]);
            link.args((to.bits() == 16).then_some("-DNARROWS")).arg("benches/arrays/timer.c");
            run(link
                .arg(&plain)
                .arg(library::archive(settings))
                .arg("-o")
                .arg(folder.join(settings)));
            folder.join(settings)
        });
        let padded = timing::encode(values, Value::Float(from), Value::Float(to));
        let elements = padded.chunks(16).flat_map(|record| &record[..from.bits() as usize / 8]);
        fs::write(folder.join("inputs"), Vec::from_iter(elements.copied())).unwrap();
        Self { from: from.name(), to: to.name(), timers, inputs: folder.join("inputs") }
    }

    /// The nanoseconds an element of each figure that a program prints.
    fn per_element(&self, program: &mut Command, count: usize) -> Vec<f64> {
        let printed =
            run(program.arg(count.to_string()).stdin(fs::File::open(&self.inputs).unwrap()));
        printed.split_whitespace().map(|word| word.parse::<f64>().unwrap() / count as f64).collect()
    }

    fn timed(&self, count: usize) -> Vec<f64> {
        self.per_element(&mut Command::new(&self.timers[0]), count)
    }
}

/// For each case, halfrt's gain over the plain loop and over `half`.
fn long_calls(cases: &[Case], values: &[f64], count: usize) -> (Vec<f64>, Vec<f64>) {
    println!("\n### {count} elements, ns an element\n");
    println!(
        "| Conversion | halfrt | HW=off | AVX2 loop | `half` | NumPy | memcpy | Over the loop | Over `half` |"
    );
    println!("|---|{}", "--:|".repeat(8));
    let row = |case @ Case { from, to, .. }: &Case| {
        let [ours, plain, copy] = case.timed(count)[..] else {
            panic!("the timer prints three figures")
        };
        let half = half_crate::nanoseconds(from, to, values, count) / count as f64;
        let off = case.per_element(&mut Command::new(&case.timers[1]), count)[0];
        let mut python = Command::new(toolchains().join("python-tools/bin/python"));
        python.arg(root().join("benches/arrays/with_numpy.py")).args([from, to]);
        let numpy = case.per_element(&mut python, count)[0];
        let times =
            [ours, off, plain, half, numpy, copy].map(|time| format!("{time:.3}")).join(" | ");
        println!("| {from} to {to} | {times} | {:.2}x | {:.1}x |", plain / ours, half / ours);
        (plain / ours, half / ours)
    };
    cases.iter().map(row).unzip()
}

fn short_calls(cases: &[Case]) -> Vec<f64> {
    println!("\n### Short calls: gain over a loop of scalar calls\n");
    println!(
        "| Conversion | 1 | 2 | 3 | 4 | 8 | 16 | Least of 3 to 16 |\n|---|{}",
        "--:|".repeat(7)
    );
    let row = |case: &Case| {
        let gains = Vec::from_iter(
            (1..=16).map(|count| case.timed(count)).map(|times| times[1] / times[0]),
        );
        let shown =
            [1, 2, 3, 4, 8, 16].map(|count| format!("{:.2}x", gains[count - 1])).join(" | ");
        // On one or two elements, the call and the dispatch are all the cost.
        let worst = least(&gains[2..]);
        println!("| {} to {} | {shown} | {worst:.2}x |", case.from, case.to);
        worst
    };
    cases.iter().map(row).collect()
}

fn main() -> ExitCode {
    let values = &timing::values()[0][..IN_CACHE];
    let cases = PAIRS.map(|(from, to)| Case::new(from, to, values));
    let (cached, over_half) = long_calls(&cases, values, IN_CACHE);
    let (uncached, _) = long_calls(&cases, values, IN_MEMORY);
    let short = short_calls(&cases);

    let [small, large] = [1, 10].map(|factor| cases[0].timed(factor * IN_MEMORY)[0]);
    println!(
        "\nf32 to f16 takes {small:.3} ns an element at 16 million, and {large:.3} at 160 million."
    );

    let is_headline = |case: &Case| matches!((case.from, case.to), ("f32", "f16") | ("f16", "f32"));
    let gains = |wanted| {
        Vec::from_iter(
            cases
                .iter()
                .zip(&over_half)
                .filter(|(case, _)| is_headline(case) == wanted)
                .map(|(_, &gain)| gain),
        )
    };
    timing::report(&[
        Goal::at_least("Over the AVX2 loop in cache, worst case", least(&cached), 0.95),
        Goal::at_least("The same from memory", least(&uncached), 0.95),
        Goal::at_least("Over `half` in cache, float to and from half", least(&gains(true)), 2.5),
        Goal::at_least("The same, worst of the rest", least(&gains(false)), 1.0),
        Goal::at_least("Over scalar calls on 3 to 16 elements, worst case", least(&short), 1.0),
    ])
}
