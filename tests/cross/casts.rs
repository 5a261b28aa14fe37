//! Code from real compilers, run under each one's own setting and together under `auto`.

use crate::{compiled, probes::random};
use halfrt_abi::{Abi, Routine};
use halfrt_test_kit::case::{Call, Outcome};
use halfrt_test_kit::casts::{self, Cast, Compiled};
use halfrt_test_kit::library::{archive_for, first_alike};
use halfrt_test_kit::{
    check::assert_all, objects, probe::Probe, testbed::Runtime, testbed::Testbed,
};

fn run(testbed: &Testbed, name: &str, abi: Abi, all: &[&Cast]) {
    let (archive, objects) =
        (archive_for(testbed.triple, abi), casts::objects(all.iter().copied()));
    let probe = Probe::link_for(testbed, name, &archive, &objects);
    let check = |cast: &&Cast| {
        let calls = random(testbed, cast.operation, 1500).into_iter();
        casts::check(testbed, cast, calls.map(|call| Call { flush: false, ..call }).collect())
    };
    // The compiler's own moves may raise flags. The probes cover ours.
    let checks: Vec<_> = all.iter().map(check).collect();
    assert_all(&format!("{name} under {abi}"), &probe, &checks, |o| Outcome { flags: 0, ..o });
}

pub fn from_real_compilers(testbed: &Testbed) {
    let (target, mut mixed) = (testbed.target(), Vec::new());
    for compiled in compiled::all(testbed) {
        let (caller, runnable) = (&compiled.caller, compiled::runnable(compiled));
        // Neither qemu nor most CPUs have AVX512-FP16, so only its rules are checked.
        if runnable.is_empty() || caller.name.starts_with("avx512") {
            continue;
        }
        // A linker refuses to mix the two half formats.
        let mixes = !caller.name.ends_with("alternative");
        // If its own setting is `auto` by another name, the mixed run is that run too.
        if !mixes || first_alike(target, caller.abi) != Abi::Auto {
            run(testbed, &caller.name, caller.abi, &runnable);
        }
        let [own, auto] = [caller.abi, Abi::Auto].map(|abi| target.resolve(abi).unwrap());
        let auto_serves = |name: &String| {
            let routine = Routine::find(name).unwrap();
            !target.is_disputed(routine)
                && auto.lower(routine).unwrap().serves(&own.lower(routine).unwrap())
        };
        mixed.extend(
            runnable.into_iter().filter(|cast| mixes && cast.calls.iter().all(auto_serves)),
        );
    }
    assert!(!mixed.is_empty());
    run(testbed, "mixed", Abi::Auto, &mixed);
}

/// Every call that `auto` does not serve by its standard name, and that C can make, compiled with halfrt_bind.h. They run in
/// one binary beside every other compiler's call to the same routine.
pub fn conflicts_are_bound(testbed: &Testbed) {
    let (target, all) = (testbed.target(), compiled::all(testbed));
    let conflicts = |compiled: &Compiled, cast: &Cast| {
        let binding =
            |name| target.binding(Abi::Auto, compiled.caller.abi, Routine::find(name).unwrap());
        cast.calls.iter().any(|name| binding(name).is_some())
    };
    let (mut bound, mut others) = (Vec::new(), Vec::new());
    // `int` stands for code in another language, which has no header.
    for compiled in
        all.iter().filter(|c| c.caller.abi != Abi::Int && !c.caller.name.starts_with("avx512"))
    {
        let (theirs, served): (Vec<_>, Vec<_>) =
            compiled::runnable(compiled).into_iter().partition(|cast| conflicts(compiled, cast));
        others.extend(served);
        if !theirs.is_empty() {
            let header =
                archive_for(testbed.triple, Abi::Auto).with_file_name("../include/halfrt_bind.h");
            let operations = Vec::from_iter(theirs.iter().map(|cast| cast.operation));
            bound.extend(compiled.caller.compile_bound(&header, testbed.triple, &operations));
        }
    }
    for cast in &bound {
        let names = objects::undefined(&cast.object);
        assert!(
            names.iter().any(|name| name.starts_with("halfrt_")),
            "{} is not bound",
            cast.function
        );
    }
    others.retain(|other| bound.iter().any(|cast| cast.operation == other.operation));
    if !bound.is_empty() && testbed.runtime != Runtime::Unavailable {
        run(testbed, "bound", Abi::Auto, &Vec::from_iter(bound.iter().chain(others)));
    }
}
