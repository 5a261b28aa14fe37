//! Each caller's code, compiled once for the checks that read it and for those that run it.

use crate::callers;
use halfrt_test_kit::casts::{Cast, Compiled, is_served_alone};
use halfrt_test_kit::{command::root, testbed::Testbed, testbeds::TESTBEDS};
use std::{collections::BTreeSet, fs, sync::OnceLock};

pub fn all(testbed: &Testbed) -> &'static [Compiled] {
    static DONE: [OnceLock<Vec<Compiled>>; TESTBEDS.len()] = [const { OnceLock::new() }; _];
    let index = TESTBEDS.iter().position(|other| other.triple == testbed.triple).unwrap();
    let callers = || callers::all(testbed).into_iter();
    DONE[index].get_or_init(|| callers().map(|caller| caller.compile(testbed.triple)).collect())
}

pub fn runnable(compiled: &Compiled) -> Vec<&Cast> {
    compiled.casts.iter().filter(|cast| is_served_alone(cast)).collect()
}

/// The caller's line of emitted.txt, unless it is there. That list keeps a cast from dropping out
/// unnoticed. A name in brackets is in no function that can run.
pub fn unlisted(testbed: &Testbed, compiled: &Compiled) -> Option<String> {
    let run: Vec<_> = runnable(compiled).into_iter().flat_map(|cast| &cast.calls).collect();
    let observed: BTreeSet<_> = compiled.calls.iter().map(|call| &call.name).collect();
    assert!(run.iter().all(|name| observed.contains(name)), "one of {run:?} was not observed");
    let word = |name: &String| match name.trim_start_matches('_') {
        short if run.contains(&name) => format!(" {short}"),
        short => format!(" ({short})"),
    };
    let names = String::from_iter(observed.into_iter().map(word));
    let line = format!("{} {}:{names}", testbed.triple, compiled.caller.name);
    let listing = fs::read_to_string(root().join("tests/cross/emitted.txt")).unwrap();
    (!listing.lines().any(|listed| listed == line)).then_some(line)
}
