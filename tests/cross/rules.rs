//! The rule table against the registers that each compiler records for its calls. That needs no
//! way to run the target.

use crate::{callers, compiled};
use halfrt_abi::{Abi, Architecture::*, ComplexResult, Family, Location, Placement};
use halfrt_abi::{Evidence, Operand, Register, Routine, Rule};
use halfrt_probe::observe::{Observed, is_fp};
use halfrt_test_kit::casts::{Caller, Compiled};
use halfrt_test_kit::{command::not_run, testbed::Testbed, testbeds::TESTBEDS};
use std::collections::BTreeSet;

fn is_x87(register: &str) -> bool {
    ["fp0", "st"].contains(&register)
}

/// Whether a routine that follows `convention` suits the call. No call mixes classes of float.
fn suits(testbed: &Testbed, routine: &Routine, convention: Placement, call: &Observed) -> bool {
    let lowering =
        testbed.platform().convention.lower(routine.operation, Family::Modes, convention);
    let is_there = |operand, registers: &[String]| {
        let on_x87 = registers.iter().any(|register| is_x87(register));
        let in_fp = registers.iter().any(|register| is_fp(register, testbed.target().facts.arch));
        let fills_a_float = testbed.is(Avr) && registers.iter().any(|pair| pair == "r23r22");
        match operand {
            Operand::Doubled => true,
            Operand::AsFloat if testbed.is(Avr) => fills_a_float,
            Operand::InInteger(_) if fills_a_float => false,
            Operand::AsFloat | Operand::AsInC(_, Location::X87) => on_x87,
            Operand::InBoth(_) => !on_x87,
            Operand::InFloat(_)
            | Operand::Vector(_)
            | Operand::AsInC(_, Location::Float(_) | Location::Vector(_))
            | Operand::Complex(ComplexResult::PackedInFloat | ComplexResult::TwoFloats) => in_fp,
            _ => !in_fp && !on_x87,
        }
    };
    // WebAssembly has no registers. Its linker checks the types.
    if testbed.is_wasm() {
        return lowering.is_some();
    }
    assert!(call.arguments.len() + call.results.len() > 0, "no register was observed for {call:?}");
    lowering.is_some_and(|lowering| {
        is_there(lowering.argument, &call.arguments) && is_there(lowering.result, &call.results)
    })
}

fn faults(testbed: &Testbed, Compiled { caller, calls, .. }: &Compiled) -> Vec<String> {
    let (target, name, mut wrong) = (testbed.target(), &caller.name, Vec::new());
    // On LoongArch, the first versions that have a setting crash on a half.
    let has_halves = target.resolve(caller.abi).is_ok()
        && !(testbed.is_loongarch() && matches!(caller.abi, Abi::Llvm(..19)));
    if calls.is_empty() && name.starts_with("clang") && has_halves {
        wrong.push(format!("{name}: no call was observed"));
    }
    for call in calls {
        let routine = target.routines().find(|routine| routine.name == call.name);
        let routine = routine.unwrap_or_else(|| panic!("{name} needs {}", call.name));
        let served =
            |abi| suits(testbed, routine, target.resolve(abi).unwrap().of_routine(routine), call);
        if !served(caller.abi) {
            wrong.push(format!("{name}: {} does not serve {call:?}", caller.abi));
        }
        if served(Abi::Auto) == target.resolve(caller.abi).unwrap().conflicts(routine) {
            wrong.push(format!("{name}: auto is not as documented for {call:?}"));
        }
    }
    wrong
}

/// The rules with no evidence, or whose witness ran and made no call to bear them out.
fn unfounded(testbed: &Testbed, rules: &[Rule]) -> Vec<String> {
    let is_founded = |rule: &&Rule| match rule.evidence {
        Evidence::Seen(witness) => {
            let mut ran =
                compiled::all(testbed).iter().filter(|c| c.caller.abi == witness).peekable();
            if ran.peek().is_none() && callers::is_packaged(witness) {
                let check = format!("the rules that {witness} bears out for {}", testbed.triple);
                not_run(&check, "only make test-versions has that compiler");
                return true;
            }
            ran.flat_map(|compiled| &compiled.calls).any(|call| {
                let routine = Routine::find(&call.name).unwrap();
                rule.covers(routine) && suits(testbed, routine, rule.placement, call)
            })
        }
        Evidence::Read(source) => !source.is_empty(),
        _ => matches!(rule.since, Abi::Int | Abi::Fp),
    };
    rules
        .iter()
        .filter(|rule| !is_founded(rule))
        .map(|rule| format!("unfounded: {rule:?}"))
        .collect()
}

pub fn control_a_rule_without_evidence_is_noticed() {
    // No call on Arm bears out the FP rules of x86-64.
    let rules = Testbed::find("x86_64-unknown-linux-gnu").platform().convention.rules;
    assert!(unfounded(Testbed::find("thumbv6m-none-eabi"), rules).len() > 5);
}

pub fn match_the_compilers(testbed: &Testbed) {
    let mut wrong = BTreeSet::new();
    // Conventions that share a table of rules need its evidence only once.
    let rules = testbed.platform().convention.rules;
    let first = TESTBEDS.iter().find(|other| other.platform().convention.rules == rules);
    if first.is_some_and(|first| first.triple == testbed.triple) {
        wrong.extend(unfounded(testbed, rules));
    }
    for compiled in compiled::all(testbed) {
        let unlisted =
            compiled::unlisted(testbed, compiled).filter(|_| callers::chosen_clangs().is_none());
        wrong.extend(unlisted.map(|line| format!("not in emitted.txt: {line}")));
        wrong.extend(faults(testbed, compiled));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

pub fn control_a_wrong_row_is_noticed() {
    let testbed = Testbed::find("x86_64-pc-windows-gnu");
    for Compiled { caller, calls, .. } in compiled::all(testbed) {
        let right = testbed.target().resolve(caller.abi).unwrap();
        for call in calls.iter().filter(|call| !call.name.contains("bf")) {
            let routine = Routine::find(&call.name).unwrap();
            let (row, integer, float) =
                (right.of_routine(routine), Placement::INTEGER, Placement::FLOAT);
            let flipped = if row.argument == Register::Float { integer } else { float };
            assert!(
                !suits(testbed, routine, Placement { wide: row.wide, ..flipped }, call),
                "{call:?}"
            );
        }
    }
}

pub fn control_a_silent_compiler_is_noticed() {
    let testbed = Testbed::find("x86_64-unknown-linux-gnu");
    let caller = callers::all(testbed).remove(0);
    let caller = Caller { compiler: caller.compiler.with_flags("-mllvm -no-such-flag"), ..caller };
    assert_eq!(faults(testbed, &caller.compile("silent")), ["clang14: no call was observed"]);
}
