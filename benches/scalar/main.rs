//! The scalar half of `make bench`: prints tables in Markdown, draws a chart, and
//! fails if a goal is missed.

mod chart;
mod measure;
mod preload;

use halfrt_abi::Routine;
use halfrt_test_kit::timing::{self, Goal, geometric_mean, least};
use measure::{Cell, DEFAULT, EMPTY, HW_OFF, LIBGCC, PEERS, RUNTIMES, Times};
use std::{fs, ops::Range, process::ExitCode};

fn is_headline(symbol: &Routine) -> bool {
    ["__extendhfsf2", "__truncsfhf2", "__truncdfhf2", "__truncsfbf2", "__truncdfbf2"]
        .contains(&symbol.name)
}

fn print_table(title: &str, cells: &[Cell], peers: Range<usize>, times: fn(&Cell) -> &Times) {
    let names = RUNTIMES[..peers.end].join(" | ");
    println!("\n### {title}\n\n| Routine | Set | {names} | Gain | Gain, HW=off |");
    println!("|---|---|{}", "--:|".repeat(peers.end + 2));
    for cell in cells {
        let times = times(cell);
        print!("| `{}` | {} |", cell.symbol.name, cell.set);
        for time in &times[..peers.end] {
            if time.is_finite() { print!(" {time:.2} |") } else { print!(" |") }
        }
        let peer = least(&times[peers.clone()]);
        println!(" {:.1}x | {:.1}x |", peer / times[DEFAULT], peer / times[HW_OFF]);
    }
}

/// For each cell, the throughput of `ours` over that of the fastest of `peers`.
fn gains(cells: &[Cell], ours: usize, peers: Range<usize>) -> Vec<f64> {
    let gain = |cell: &Cell| least(&cell.throughput[peers.clone()]) / cell.throughput[ours];
    cells.iter().map(gain).collect()
}

fn goals(headline: &[Cell], others: &[Cell]) -> [Goal; 7] {
    let (default, off) = (gains(headline, DEFAULT, PEERS), gains(headline, HW_OFF, PEERS));
    let over_empty = geometric_mean(&gains(headline, EMPTY, DEFAULT..DEFAULT + 1));
    let worst_other = |ours| least(&gains(others, ours, LIBGCC));
    [
        Goal::at_least("Gain over the fastest peer, geometric mean", geometric_mean(&default), 3.0),
        Goal::at_least("The same, worst cell", least(&default), 1.3),
        Goal::at_most("Time over that of an empty call, geometric mean", over_empty, 1.4),
        Goal::at_least("HW=off: gain, geometric mean", geometric_mean(&off), 1.8),
        Goal::at_least("HW=off: worst cell", least(&off), 1.0),
        Goal::at_least("Other routines: gain over libgcc, worst cell", worst_other(DEFAULT), 1.0),
        Goal::at_least("The same with HW=off", worst_other(HW_OFF), 1.0),
    ]
}

fn main() -> ExitCode {
    let cells = measure::all(is_headline).into_iter();
    let (headline, others): (Vec<_>, Vec<_>) = cells.partition(|cell| is_headline(cell.symbol));
    print_table("Throughput, ns a call", &headline, PEERS, |cell| &cell.throughput);
    print_table("Latency, ns a call", &headline, PEERS, |cell| &cell.latency);
    print_table("Other routines: throughput, ns a call", &others, LIBGCC, |cell| &cell.throughput);
    let [alone, preloaded] = preload::times();
    println!("\n### Preloading, ns an element\n\n| libgcc_s 12 | halfrt | Gain |\n|--:|--:|--:|");
    println!("| {alone:.2} | {preloaded:.2} | {:.1}x |", alone / preloaded);
    let chart = halfrt_test_kit::command::root().join("build/benchmarks.svg");
    fs::write(&chart, chart::render(&headline)).unwrap();
    eprintln!("\nThe chart is in {}", chart.display());
    timing::report(&goals(&headline, &others))
}
