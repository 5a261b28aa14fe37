//! Code from real compilers, run under each one's own setting and together under `auto`.

use crate::compile::{self, Runnable};
use crate::probes::{Check, assert_all, by_pointer, random};
use halfrt_abi::{Abi, Operation, Returns, Routine, Value};
use halfrt_test_kit::case::{Call, INVALID, Outcome};
use halfrt_test_kit::{inputs, library::archive_for, platform::Platform, probe::Probe};

fn calls_for(platform: &Platform, operation: Operation) -> Vec<Call> {
    let mut calls = random(platform, operation, 1500);
    match (operation, operation.result()) {
        // A product is computed inline unless it comes out as NaN.
        (Operation::ComplexMul, _) => {
            calls = inputs::edges(operation)
                .into_iter()
                .map(|input| Call { input, ..Call::default() })
                .collect();
            calls.retain(|call| {
                inputs::unpack(call.input).iter().any(|part| part & 0x7fff > 0x7c00)
            });
        }
        // C leaves the rest undefined.
        (_, Value::Signed(_) | Value::Unsigned(_)) => {
            calls
                .retain(|&call| halfrt_test_kit::oracle::outcome(operation, call).flags != INVALID);
        }
        _ => {}
    }
    calls.into_iter().map(|call| Call { flush: false, ..call }).collect()
}

fn run(platform: &Platform, name: &str, abi: Abi, functions: &[&Runnable]) {
    let objects: Vec<_> = functions.iter().map(|code| code.object.clone()).collect();
    let probe = Probe::link_for(platform, name, &archive_for(platform.triple, abi), &objects);
    let check = |code: &&Runnable| -> Check {
        let calls = calls_for(platform, code.operation);
        by_pointer(platform, code.function.clone(), code.operation, calls, false)
    };
    // The compiler's own moves may raise flags. The probes cover ours.
    let checks: Vec<_> = functions.iter().map(check).collect();
    assert_all(&format!("{name} under {abi}"), &probe, &checks, |o| Outcome { flags: 0, ..o });
}

pub fn from_real_compilers(platform: &Platform) {
    let target = platform.target();
    let mut mixed = Vec::new();
    for compile::Compiled { caller, runnable, .. } in compile::all(platform) {
        if runnable.is_empty() || !caller.can_run() {
            continue;
        }
        run(platform, &caller.name, caller.abi, &runnable.iter().collect::<Vec<_>>());
        // A linker refuses to mix the two half formats.
        if caller.name.ends_with("alternative") {
            continue;
        }
        let [own, auto] = [caller.abi, Abi::Auto].map(|abi| target.resolve(abi).unwrap());
        let auto_serves = |routine: &&Routine| {
            let (own, auto) = (own.of_routine(routine), auto.of_routine(routine));
            let in_both = auto.result == Returns::Both && own.result != Returns::AsFloat;
            own.wide == auto.wide
                && (!routine.operation.argument().is_16_bit() || own.argument == auto.argument)
                && (!routine.operation.result().is_16_bit() || in_both || own.result == auto.result)
        };
        mixed.extend(runnable.iter().filter(|code| code.calls.iter().all(auto_serves)));
    }
    run(platform, "mixed", Abi::Auto, &mixed);
}
