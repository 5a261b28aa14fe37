//! The archive beside other runtimes, on the same inputs.

use crate::case::{Call, Outcome, assert_outcomes, in_every_mode};
use crate::toolchain::{Compiler, provided_by};
use crate::{command::scratch, inputs, probe::Probe};
use halfrt::Rounding;
use halfrt_abi::{Register::Float, Routine, Value};
use std::path::Path;

/// `at_least` guards against a peer that turns out to define nothing.
fn compare(
    name: &str,
    archive: &Path,
    at_least: usize,
    calls_for: impl Fn(&Routine) -> Vec<Call>,
    comparable: impl Fn(&Routine, Call, Outcome) -> Outcome,
) {
    let ours = Probe::of_halfrt(name, "ABI=fp");
    let stub = scratch(&format!("peer/{name}")).join("personality.o");
    let stub = Compiler::host().compile("c-tests/personality.c", &[], stub);
    let peer = Probe::link(name, archive, &[stub]);
    let mut compared = 0;
    for symbol in provided_by(archive) {
        let calls = calls_for(symbol);
        if !calls.is_empty() {
            let [got, right] = [&ours, &peer].map(|probe| -> Vec<_> {
                let outcomes = calls.iter().zip(probe.call(symbol, [Float; 2], &calls));
                outcomes.map(|(&call, outcome)| comparable(symbol, call, outcome)).collect()
            });
            assert_outcomes(&format!("{} beside {name}", symbol.name), &calls, &got, &right);
            compared += 1;
        }
    }
    assert!(compared >= at_least, "only {compared} routines of {name} were compared");
}

/// Bits and flags, in every mode.
pub fn against_libgcc(name: &str, archive: &Path, at_least: usize) {
    let calls = |symbol: &Routine| {
        let random = inputs::random(symbol, 50_000 * (symbol.operation.arity() - 1));
        [in_every_mode(&inputs::thorough(symbol)), inputs::sample(symbol), random].concat()
    };
    compare(name, archive, at_least, calls, |routine, call, outcome| {
        let given_a_nan = inputs::unpack(call.input).into_iter().any(is_nan);
        if routine.operation.result() != Value::Complex || !given_a_nan {
            return outcome;
        }
        // Which of several NaNs libgcc keeps depends on how it was compiled.
        let parts =
            inputs::unpack(outcome.bits).map(|part| if is_nan(part) { 0x7e00 } else { part });
        Outcome { bits: inputs::pack(&parts), ..outcome }
    });
}

fn is_nan(half: u16) -> bool {
    half & 0x7fff > 0x7c00
}

/// For a peer with no FP environment, which also leaves some NaNs signalling. Rust's arithmetic
/// has its own rule for which NaN comes out.
pub fn against_nearest_only(name: &str, archive: &Path, except: &[&str], at_least: usize) {
    let calls = |symbol: &Routine| {
        let signals = |call| crate::oracle::outcome(symbol, call).flags == crate::case::INVALID;
        let is_arithmetic = symbol.operation.arity() > 1 && symbol.operation.result().is_16_bit();
        let chooses_a_nan =
            |call: Call| is_arithmetic && inputs::unpack(call.input).into_iter().any(is_nan);
        let random = inputs::random(symbol, 20_000).into_iter().map(|call| call.input);
        let all = inputs::thorough(symbol)
            .into_iter()
            .chain(random)
            .map(|input| Call::new(input, Rounding::NearestEven));
        all.filter(|&call| !except.contains(&symbol.name) && !signals(call) && !chooses_a_nan(call))
            .collect()
    };
    compare(name, archive, at_least, calls, |routine, _, outcome| match routine.operation {
        // Callers test this for zero only. Rust's tells less from greater, and libgcc's does not.
        halfrt_abi::Operation::Differs => Outcome::new(outcome.bits as u32 != 0, 0),
        _ => Outcome { flags: 0, ..outcome },
    });
}
