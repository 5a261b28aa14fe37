//! The archive beside other runtimes, on the same inputs.

use crate::case::{Call, Outcome, assert_outcomes, in_every_mode};
use crate::{inputs, probe::Probe, toolchain::provided_by};
use halfrt::Rounding;
use halfrt_abi::{Register::Float, Symbol};
use std::path::Path;

/// `at_least` guards against a peer that turns out to define nothing.
fn compare(
    name: &str,
    archive: &Path,
    at_least: usize,
    calls_for: impl Fn(&Symbol) -> Vec<Call>,
    comparable: impl Fn(Outcome) -> Outcome,
) {
    let ours = Probe::of_halfrt(name, "ABI=fp");
    let peer = Probe::link(name, archive, &[]);
    let mut compared = 0;
    for symbol in provided_by(archive) {
        let calls = calls_for(symbol);
        if !calls.is_empty() {
            let [got, right] = [&ours, &peer].map(|probe| -> Vec<_> {
                probe.call(symbol, [Float; 2], &calls).into_iter().map(&comparable).collect()
            });
            assert_outcomes(&format!("{} beside {name}", symbol.name), &calls, &got, &right);
            compared += 1;
        }
    }
    assert!(compared >= at_least, "only {compared} routines of {name} were compared");
}

/// Bits and flags, in every mode.
pub fn against_libgcc(name: &str, archive: &Path, at_least: usize) {
    let calls = |symbol: &Symbol| {
        [in_every_mode(&inputs::thorough(symbol)), inputs::sample(symbol)].concat()
    };
    compare(name, archive, at_least, calls, |outcome| outcome);
}

/// For a peer with no FP environment, which also leaves some NaNs signalling.
pub fn against_nearest_only(name: &str, archive: &Path, except: &[&str], at_least: usize) {
    let calls = |symbol: &Symbol| {
        let signals =
            |call| crate::oracle::apfloat::convert(symbol, call).flags == crate::case::INVALID;
        let all = inputs::thorough(symbol)
            .into_iter()
            .map(|input| Call::new(input, Rounding::NearestEven));
        all.filter(|&call| !except.contains(&symbol.name) && !signals(call)).collect()
    };
    compare(name, archive, at_least, calls, |outcome| Outcome { flags: 0, ..outcome });
}
