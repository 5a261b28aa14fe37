//! The array half of `make bench`: prints tables in Markdown, and fails if a goal is missed.

mod half_crate;

use halfrt::Rounding;
use halfrt_abi::{Type, Value};
use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::timing::{self, AWKWARD, Goal, least};
use halfrt_test_kit::toolchain::{Compiler, toolchains};
use halfrt_test_kit::{arrays::PAIRS, case::MODES, library};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const IN_CACHE: usize = 4096;
/// Still in cache, and too many for the timer to spend time on scalar calls.
const MIXED: usize = IN_CACHE + 8;
const IN_MEMORY: usize = 16_000_000;

struct Case {
    formats: [Type; 2],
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
        let (formats, inputs) = ([from, to], folder.join("inputs"));
        let case = Self { formats, from: from.name(), to: to.name(), timers, inputs };
        case.set_inputs(values);
        case
    }

    fn set_inputs(&self, values: &[f64]) {
        let [from, to] = self.formats;
        let padded = timing::encode(values, Value::Float(from), Value::Float(to));
        let elements = padded.chunks(16).flat_map(|record| &record[..from.bits() as usize / 8]);
        fs::write(&self.inputs, Vec::from_iter(elements.copied())).unwrap();
    }

    /// The nanoseconds an element of each figure that a program prints.
    fn per_element(&self, program: &mut Command, count: usize) -> Vec<f64> {
        let printed =
            run(program.arg(count.to_string()).stdin(fs::File::open(&self.inputs).unwrap()));
        printed.split_whitespace().map(|word| word.parse::<f64>().unwrap() / count as f64).collect()
    }

    /// By halfrt, by scalar calls, by the plain loop and by memcpy.
    fn timed_on(&self, build: usize, mode: Rounding, count: usize) -> [f64; 4] {
        let mut timer = Command::new(&self.timers[build]);
        self.per_element(timer.arg((mode as u8).to_string()), count).try_into().unwrap()
    }

    fn timed(&self, count: usize) -> [f64; 4] {
        self.timed_on(0, Rounding::NearestEven, count)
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
        let [ours, _, plain, copy] = case.timed(count);
        let half = half_crate::nanoseconds(from, to, values, count) / count as f64;
        let off = case.timed_on(1, Rounding::NearestEven, count)[0];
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

/// For each case and mode, the time of its worst mix of values over that of ordinary ones.
fn awkward_mixes(cases: &[Case], ordinary: &[f64]) -> Vec<f64> {
    println!("\n### Awkward values, ns an element\n");
    println!(
        "| Conversion | Mode | Ordinary | Worst mix | Its time | Cost |\n|---|---|--:|---|--:|--:|"
    );
    let kinds = AWKWARD.map(|(name, value)| (name, vec![value]));
    let kinds = kinds.into_iter().chain([("of each kind", AWKWARD.map(|(_, value)| value).into())]);
    let mut mixes = vec![("none".to_owned(), ordinary.to_vec())];
    mixes.extend(kinds.flat_map(|(name, values)| {
        [0.02, 0.1, 1.0].map(|share| {
            (format!("{}% {name}", share * 100.0), timing::awkward(ordinary, &values, share))
        })
    }));
    let mut costs = Vec::new();
    for case in cases {
        for mode in MODES.into_iter().take(if case.formats[1].bits() == 16 { 4 } else { 1 }) {
            // The mixes take turns, so that a busy spell of the machine does not single one out.
            let mut times = vec![f64::INFINITY; mixes.len()];
            for index in (0..mixes.len()).cycle().take(4 * mixes.len()) {
                case.set_inputs(&mixes[index].1);
                times[index] = times[index].min(case.timed_on(0, mode, MIXED)[0]);
            }
            let ((name, _), &worst) =
                mixes.iter().zip(&times).max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            let (Case { from, to, .. }, usual) = (case, times[0]);
            println!(
                "| {from} to {to} | {mode:?} | {usual:.3} | {name} | {worst:.3} | {:.2}x |",
                worst / usual
            );
            costs.push(worst / usual);
        }
    }
    costs
}

fn main() -> ExitCode {
    let values = &timing::values()[0][..IN_CACHE];
    let cases = PAIRS.map(|(from, to)| Case::new(from, to, values));
    let (cached, over_half) = long_calls(&cases, values, IN_CACHE);
    let (uncached, _) = long_calls(&cases, values, IN_MEMORY);
    let short = short_calls(&cases);
    let mixed = awkward_mixes(&cases, values);
    let [sse2, sse2_calls, ..] = cases[0].timed_on(1, Rounding::NearestEven, IN_CACHE);

    let [small, large] = [1, 10].map(|factor| cases[0].timed(factor * IN_MEMORY)[0]);
    println!(
        "\nf32 to f16 takes {small:.3} ns an element at 16 million, and {large:.3} at 160 million."
    );

    let is_headline = |case: &Case| matches!((case.from, case.to), ("f32", "f16") | ("f16", "f32"));
    let least_of = |gains: &[f64], headline| {
        let chosen = cases.iter().zip(gains).filter(|(case, _)| is_headline(case) == headline);
        least(&Vec::from_iter(chosen.map(|(_, &gain)| gain)))
    };
    timing::report(&[
        Goal::at_least(
            "Over the AVX2 loop in cache, float to and from half",
            least_of(&cached, true),
            1.0,
        ),
        Goal::at_least("The same, worst of the rest", least_of(&cached, false), 0.95),
        Goal::at_least("Over the AVX2 loop from memory, worst case", least(&uncached), 0.95),
        Goal::at_least(
            "Over `half` in cache, float to and from half",
            least_of(&over_half, true),
            2.5,
        ),
        Goal::at_least("The same, worst of the rest", least_of(&over_half, false), 1.0),
        Goal::at_most(
            "Cost of the worst mix of values",
            mixed.into_iter().fold(0.0, f64::max),
            2.0,
        ),
        Goal::at_least("HW=off over its scalar calls, float to half", sse2_calls / sse2, 4.0),
        Goal::at_least("Over scalar calls on 3 to 16 elements, worst case", least(&short), 1.0),
    ])
}
