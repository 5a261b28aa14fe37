//! Links one program for each routine and runtime, and times them in turns.

use halfrt_abi::{Operation, Type, Value, plain_forms};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, AWKWARD, ORDINARY, SETS, least};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins, provided_by};
use halfrt_test_kit::{library, objects};
use std::path::{Path, PathBuf};
use std::{fs, ops::Range};

pub const ROUNDS: usize = 5;

pub const RUNTIMES: [&str; 7] =
    ["empty call", "halfrt", "HW=off", "libgcc 12", "libgcc 16", "compiler-rt 22", "Rust"];
pub const EMPTY: usize = 0;
pub const DEFAULT: usize = 1;
pub const HW_OFF: usize = 2;
pub const LIBGCC: Range<usize> = 3..5;
pub const PEERS: Range<usize> = 3..7;

/// Nanoseconds a call for each of `RUNTIMES`; infinite where one lacks the routine.
pub type Times = [f64; RUNTIMES.len()];

pub struct Cell {
    pub routine: String,
    pub set: &'static str,
    pub throughput: Times,
    pub latency: Times,
}

/// The time of the fastest of `peers` over that of `ours`.
pub fn gain(times: &Times, ours: usize, peers: Range<usize>) -> f64 {
    least(&times[peers]) / times[ours]
}

/// `archive` is `None` for the empty call.
fn link(name: &str, operation: Operation, archive: Option<&Path>, to: PathBuf) -> Option<PathBuf> {
    let mut link = Compiler::named("gcc-12").command();
    let [argument, result] = [operation.argument(), operation.result()].map(|value| match value {
        _ if name.starts_with("halfrt_") => "uint16_t".into(),
        Value::ComplexBf16 => Value::Complex.to_string(),
        _ => value.to_string(),
    });
    link.args([format!("-DFROM={argument}"), format!("-DFROM_{argument}")]);
    link.args([format!("-DTO={result}"), format!("-DARITY={}", operation.arity())]);
    link.arg(format!("-DCOUNT={}", timing::COUNT));
    link.args(["benches/scalar/calls.c", "-falign-loops=64", "-o"]).arg(&to);
    match archive {
        None => {
            // Returning nothing in place of an x87 value would time a stack fault.
            link.args((operation.result() == Value::Float(Type::F80)).then_some("-DX87"));
            run(link.args(["-DSYMBOL=\"empty_call\"", "benches/scalar/empty.S"]));
        }
        Some(archive) if objects::indexed(archive).iter().any(|defined| defined == name) => {
            link.arg(format!("-DSYMBOL=\"{name}\"")).arg(archive);
            link.arg("c-tests/personality.c");
            Compiler::link_proving(&mut link, archive, &[name]);
        }
        Some(_) => return None,
    }
    Some(to)
}

/// Each operation under its first standard name, or else as its plain form.
fn routines(archive: &Path) -> Vec<(String, Operation)> {
    let standard = provided_by(archive).into_iter().map(|r| (r.name.to_owned(), r.operation));
    let arithmetic = plain_forms().filter(|form| !matches!(form, Operation::Convert(..)));
    let mut distinct: Vec<(String, Operation)> = Vec::new();
    for (name, operation) in standard.chain(arithmetic.map(|op| (format!("halfrt_{op}"), op))) {
        if distinct.iter().all(|&(_, other)| other != operation) {
            distinct.push((name, operation));
        }
    }
    distinct
}

/// The names of the sets, in the order of a file of inputs.
fn sets() -> impl Iterator<Item = &'static str> {
    ORDINARY.into_iter().chain(AWKWARD.map(|(set, _)| set)).chain(SETS.into_iter().skip(1))
}

/// Times every routine whose name is wanted, on every set and every runtime that has it.
pub fn all(is_wanted: impl Fn(&str) -> bool) -> Vec<Cell> {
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
    let ordinary = timing::values();
    let awkward = AWKWARD.map(|(_, value)| timing::awkward(&ordinary[0], &[value], 0.1));
    let values = [&ordinary[..], &awkward, &timing::sets(Type::F16)[1..]].concat().concat();
    let mut jobs = Vec::new();
    for (name, operation) in routines(archives[DEFAULT].as_ref().unwrap()) {
        if is_wanted(&name) {
            let programs: [_; RUNTIMES.len()] = std::array::from_fn(|runtime| {
                let program = directory.join(format!("{name}-{runtime}"));
                link(&name, operation, archives[runtime].as_deref(), program)
            });
            let inputs = directory.join(&name);
            fs::write(&inputs, timing::operands(&values, operation)).unwrap();
            jobs.push((name, programs, inputs));
        }
    }
    // Runtimes take turns on a routine, so that a busy spell of the machine slows them alike.
    let mut samples = vec![[const { Vec::new() }; RUNTIMES.len()]; jobs.len()];
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        for (samples, (_, programs, inputs)) in samples.iter_mut().zip(&jobs) {
            for (samples, program) in samples.iter_mut().zip(programs) {
                samples.extend(program.as_ref().map(|program| timing::time(program, inputs)));
            }
        }
    }
    let mut cells = Vec::new();
    for ((routine, ..), samples) in jobs.iter().zip(&samples) {
        for (index, set) in sets().enumerate() {
            let [throughput, latency] = [0, 1].map(|kind| {
                let of_rounds = |rounds: &Vec<Vec<[f64; 2]>>| {
                    least(&Vec::from_iter(rounds.iter().map(|sets| sets[index][kind])))
                };
                samples.each_ref().map(of_rounds)
            });
            cells.push(Cell { routine: routine.clone(), set, throughput, latency });
        }
    }
    cells
}
