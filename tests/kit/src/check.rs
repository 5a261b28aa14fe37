//! Calls with their right outcomes, run in a probe.

use crate::case::{Call, Outcome, mismatch};
use crate::probe::{Probe, Slot};
use crate::testbed::Testbed;
use halfrt_abi::{Operation, Value};
use halfrt_probe::harness::for_big_endian;

/// Calls to one routine, with their right outcomes.
pub struct Check {
    pub routine: String,
    pub operands: [Slot; 2],
    pub calls: Vec<Call>,
    pub right: Vec<Outcome>,
}

/// For each check, how it failed, if it did.
pub fn faults(
    probe: &Probe,
    checks: &[Check],
    adjust: fn(Outcome) -> Outcome,
) -> Vec<Option<String>> {
    let jobs: Vec<_> = checks.iter().map(|c| (&*c.routine, c.operands, &*c.calls)).collect();
    let fault = |(check, got): (&Check, Vec<Outcome>)| {
        let [got, right] =
            [&got, &check.right].map(|all| Vec::from_iter(all.iter().copied().map(adjust)));
        let wrong = mismatch(&check.calls, &got, &right)?;
        Some(format!("{} {:?}: {wrong}", check.routine, check.operands))
    };
    checks.iter().zip(probe.run_all(&jobs)).map(fault).collect()
}

#[track_caller]
pub fn assert_all(what: &str, probe: &Probe, checks: &[Check], adjust: fn(Outcome) -> Outcome) {
    let faults: Vec<_> = faults(probe, checks, adjust).into_iter().flatten().collect();
    assert!(faults.is_empty(), "{what}:\n{}", faults.join("\n"));
}

/// Checks a C function that takes pointers to its arguments and its result.
pub fn by_pointer(
    testbed: &Testbed,
    routine: String,
    operation: Operation,
    calls: Vec<Call>,
) -> Check {
    let values = [operation.argument(), operation.result()];
    by_pointer_giving(testbed, routine, values, calls, |call| testbed.right(operation, call))
}

/// The same, given how the argument and the result lie in memory, and the right outcomes.
pub fn by_pointer_giving(
    testbed: &Testbed,
    routine: String,
    [from, to]: [Value; 2],
    calls: Vec<Call>,
    right: impl Fn(Call) -> Outcome,
) -> Check {
    let is_big_endian = testbed.platform().is_big_endian;
    let in_record = |bits, value| if is_big_endian { for_big_endian(bits, value) } else { bits };
    let right = calls.iter().copied().map(right);
    let right = right.map(|right| Outcome { bits: in_record(right.bits, to), ..right }).collect();
    let calls = calls.iter().map(|&call| Call { input: in_record(call.input, from), ..call });
    Check { routine, operands: [Slot::ByPointer; 2], calls: calls.collect(), right }
}
