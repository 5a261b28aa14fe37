//! Links one program for each symbol and runtime, and times them in turns.

use halfrt_abi::{Routine, Type, Value};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::library;
use halfrt_test_kit::timing::{self, SETS, median};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins, provided_by};
use std::fs;
use std::path::{Path, PathBuf};

pub const ROUNDS: usize = 21;

pub const RUNTIMES: [&str; 7] =
    ["empty call", "halfrt", "HW=off", "libgcc 12", "libgcc 16", "compiler-rt 22", "Rust"];
pub const EMPTY: usize = 0;
pub const DEFAULT: usize = 1;
pub const HW_OFF: usize = 2;
pub const LIBGCC: std::ops::Range<usize> = 3..5;
pub const PEERS: std::ops::Range<usize> = 3..7;

/// Nanoseconds a call for each of `RUNTIMES`; infinite where one lacks the routine.
pub type Times = [f64; RUNTIMES.len()];

pub struct Cell {
    pub symbol: &'static Routine,
    pub set: &'static str,
    pub throughput: Times,
    pub latency: Times,
}

/// `archive` is `None` for the empty call.
fn link(symbol: &Routine, archive: Option<&Path>, program: PathBuf) -> Option<PathBuf> {
    let mut link = Compiler::named("gcc-12").command();
    let (from, to, arity) =
        (symbol.operation.argument(), symbol.operation.result(), symbol.operation.arity());
    link.args([
        format!("-DFROM={from}"),
        format!("-DFROM_{from}"),
        format!("-DTO={to}"),
        format!("-DARITY={arity}"),
    ]);
    link.args(["benches/scalar/calls.c", "-falign-loops=64", "-o"]).arg(&program);
    match archive {
        // Returning nothing in place of an x87 value would time a stack fault.
        None if to == Value::Float(Type::F80) => return None,
        None => drop(run(link.args(["-DSYMBOL=\"empty_call\"", "benches/scalar/empty.S"]))),
        Some(archive) if provided_by(archive).contains(&symbol) => {
            link.arg(format!("-DSYMBOL=\"{}\"", symbol.name)).arg(archive);
            Compiler::link_proving(&mut link, archive, &[symbol.name]);
        }
        Some(_) => return None,
    }
    Some(program)
}

/// Times the headline symbols on every runtime, and the rest of libgcc's beside libgcc.
pub fn all(is_headline: impl Fn(&Routine) -> bool) -> Vec<Cell> {
    let directory = scratch("bench");
    let archives = [
        None,
        Some(library::archive("ABI=auto")),
        Some(library::archive("HW=off")),
        Some(Compiler::named("gcc-12").runtime(&[])),
        Some(Compiler::named("gcc-16").runtime(&[])),
        Some(Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"])),
        Some(compiler_builtins()),
    ];
    let sets = timing::values();
    let mut jobs = Vec::new();
    for symbol in provided_by(&Compiler::named("gcc-16").runtime(&[])) {
        let runtimes = if is_headline(symbol) { PEERS.end } else { LIBGCC.end };
        let link = |runtime: usize| {
            let program = directory.join(format!("{}-{runtime}", symbol.name));
            Some((runtime, link(symbol, archives[runtime].as_deref(), program)?))
        };
        let programs: Vec<_> = (0..runtimes).filter_map(link).collect();
        for (set, values) in SETS.into_iter().zip(&sets) {
            let inputs = directory.join(format!("{set}.{}", symbol.name));
            let encoded =
                timing::encode(values, symbol.operation.argument(), symbol.operation.result());
            fs::write(&inputs, encoded).unwrap();
            jobs.push((symbol, set, programs.clone(), inputs));
        }
    }
    // Runtimes take turns within a cell, so that a busy spell of the machine slows them alike.
    let mut samples = vec![[const { [Vec::new(), Vec::new()] }; RUNTIMES.len()]; jobs.len()];
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        for (samples, (.., programs, inputs)) in samples.iter_mut().zip(&jobs) {
            for (runtime, program) in programs {
                let [throughput, latency] = timing::time(program, inputs);
                samples[*runtime][0].push(throughput);
                samples[*runtime][1].push(latency);
            }
        }
    }
    let cells = jobs.into_iter().zip(samples).map(|((symbol, set, ..), mut samples)| {
        let [throughput, latency] =
            [0, 1].map(|kind| samples.each_mut().map(|s| median(&mut s[kind])));
        Cell { symbol, set, throughput, latency }
    });
    cells.collect()
}
