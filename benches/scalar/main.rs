//! The scalar part of `make bench`: prints tables in Markdown, draws a chart, and fails if a goal is
//! missed. Given parts of names as arguments, it only prints the tables of those routines.

mod chart;
mod measure;
mod preload;

use halfrt_test_kit::timing::{self, Goal, ORDINARY, geometric_mean};
use measure::{Cell, DEFAULT, EMPTY, HW_OFF, LIBGCC, PEERS, RUNTIMES, Times, gain};
use std::{env, fs, process::ExitCode};

const HEADLINE: [&str; 5] =
    ["__extendhfsf2", "__truncsfhf2", "__truncdfhf2", "__truncsfbf2", "__truncdfbf2"];
/// Within this much of the empty call, the call itself is the cost.
const AT_THE_FLOOR: f64 = 1.3;

fn print_table(title: &str, cells: &[Cell], times: fn(&Cell) -> &Times) {
    let shown = |figure: f64, unit| match figure.is_finite() {
        true => format!("{figure:.2}{unit}"),
        false => String::new(),
    };
    println!("\n### {title}\n\n| Routine | Set | {} | Gain | Gain, HW=off |", RUNTIMES.join(" | "));
    println!("|---|---|{}", "--:|".repeat(RUNTIMES.len() + 2));
    for cell in cells {
        let figures = times(cell).map(|time| shown(time, "")).join(" | ");
        let gains = [DEFAULT, HW_OFF].map(|ours| shown(gain(times(cell), ours, PEERS), "x"));
        println!("| `{}` | {} | {figures} | {} |", cell.routine, cell.set, gains.join(" | "));
    }
}

fn named(cell: &Cell, figure: f64) -> (String, f64) {
    (format!("`{}`, {}", cell.routine, cell.set), figure)
}

/// The gain in throughput of each cell that has room for one.
fn gains(cells: &[&Cell], ours: usize) -> Vec<(String, f64)> {
    let has_room = |times: &Times| times[ours] > AT_THE_FLOOR * times[EMPTY];
    let with_room = cells.iter().filter(|c| has_room(&c.throughput));
    with_room.map(|cell| named(cell, gain(&cell.throughput, ours, PEERS))).collect()
}

fn goals(headline: &[&Cell], ordinary: &[&Cell], awkward: &[&Cell]) -> [Goal; 8] {
    let mean = |ours, peers: std::ops::Range<usize>| {
        let gains = headline.iter().map(|cell| gain(&cell.throughput, ours, peers.clone()));
        geometric_mean(&Vec::from_iter(gains))
    };
    let every = |cells: &[&Cell], figure: fn(&Cell) -> f64| {
        Vec::from_iter(cells.iter().map(|cell| named(cell, figure(cell))))
    };
    let over_empty = mean(EMPTY, DEFAULT..DEFAULT + 1);
    [
        Goal::at_least("Headline: gain, geometric mean", mean(DEFAULT, PEERS), 3.0),
        Goal::at_least("The same, where the CPU allows", mean(DEFAULT, PEERS), 4.5)
            .or(Goal::at_most("Short of 4.5x: time over an empty call's", over_empty, 1.15)),
        Goal::for_all("Headline", every(headline, |c| gain(&c.throughput, DEFAULT, PEERS)), 1.3),
        Goal::at_least("Headline with HW=off: gain, geometric mean", mean(HW_OFF, PEERS), 1.8),
        Goal::for_all("Every routine, ordinary data", gains(ordinary, DEFAULT), 1.2),
        Goal::for_all("Every routine, awkward data", gains(awkward, DEFAULT), 1.0),
        Goal::for_all(
            "HW=off, ordinary data",
            every(ordinary, |cell| gain(&cell.throughput, HW_OFF, PEERS)),
            1.0,
        ),
        Goal::for_all(
            "Latency over libgcc, ordinary data",
            every(ordinary, |cell| gain(&cell.latency, DEFAULT, LIBGCC)),
            1.0,
        ),
    ]
}

fn main() -> ExitCode {
    let parts = Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench"));
    let cells = measure::all(|name| parts.is_empty() || parts.iter().any(|p| name.contains(p)));
    assert!(!cells.is_empty(), "no routine's name contains any of {parts:?}");
    print_table("Throughput, ns a call", &cells, |cell| &cell.throughput);
    print_table("Latency, ns a call", &cells, |cell| &cell.latency);
    if !parts.is_empty() {
        return ExitCode::SUCCESS;
    }
    let [alone, preloaded] = preload::times();
    println!("\n### Preloading, ns an element\n\n| libgcc_s 12 | halfrt | Gain |\n|--:|--:|--:|");
    println!("| {alone:.2} | {preloaded:.2} | {:.1}x |", alone / preloaded);

    let (ordinary, awkward): (Vec<_>, Vec<_>) =
        cells.iter().partition(|cell| ORDINARY.contains(&cell.set));
    let mut headline = ordinary.clone();
    headline.retain(|cell| HEADLINE.contains(&&*cell.routine));
    let chart = halfrt_test_kit::command::root().join("build/benchmarks.svg");
    fs::write(&chart, chart::render(&headline)).unwrap();
    eprintln!("\nThe chart is in {}", chart.display());
    timing::report(&goals(&headline, &ordinary, &awkward))
}
