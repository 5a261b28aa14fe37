//! The poisoned-register probes, driven by the rule table.

use halfrt::Rounding;
use halfrt_abi::{Abi, Architecture, Family, FloatAbi, Operation, Placement, Register, Returns};
use halfrt_abi::{Routine, Type, Value, Wide, julia_settings, plain_forms};
use halfrt_probe::harness::width;
use halfrt_test_kit::case::{Call, INVALID, Outcome, in_every_mode, kernel, routine};
use halfrt_test_kit::casts::is_float_conversion;
use halfrt_test_kit::check::{Check, assert_all, by_pointer_giving, faults};
use halfrt_test_kit::library::{archive_for, first_alike};
use halfrt_test_kit::probe::{Probe, Slot};
use halfrt_test_kit::{command::scratch, inputs, testbed::Testbed};

/// One check for each place in which the convention leaves the result.
pub fn direct(
    testbed: &Testbed,
    routine: &Routine,
    convention: Placement,
    calls: &[Call],
) -> Vec<Check> {
    let in_integers = convention.wide == Wide::InIntegers || testbed.is_soft_float();
    let moved = |operand| match operand {
        Slot::Float128 if convention.wide == Wide::InVector => Slot::Vector128,
        Slot::Float64
            if in_integers || testbed.target().facts.float_abi == Some(FloatAbi::Single) =>
        {
            Slot::Core64
        }
        Slot::Unsigned32 if convention.wide == Wide::AsStruct => Slot::Complex,
        Slot::Float32 if in_integers => Slot::Core32,
        Slot::Float128 if in_integers => Slot::Core128,
        _ => operand,
    };
    let operands = |result| Slot::both(routine.operation, [convention.argument, result]).map(moved);
    let is_narrow = routine.operation.result().is_16_bit();
    let as_float = [operands(Register::Float)[0], Slot::Float32];
    let is_doubled = convention.result == Returns::Both && testbed.is_soft_float();
    let ways = match convention.result {
        _ if !is_narrow => vec![operands(Register::Float)],
        Returns::In(register) => vec![operands(register)],
        Returns::Both if is_doubled => vec![operands(Register::Integer), as_float],
        Returns::Both => vec![operands(Register::Integer), operands(Register::Float)],
        Returns::AsFloat => vec![as_float],
    };
    let right = |&call: &Call| match testbed.right(routine, call) {
        right if routine.family == Family::Aeabi && is_narrow => {
            Outcome::new(right.bits as i16 as u32, right.flags)
        }
        right => right,
    };
    let right: Vec<_> = calls.iter().map(right).collect();
    let repeated = |right: &Outcome| Outcome { bits: right.bits << 16 | right.bits, ..*right };
    let check = |operands| Check {
        routine: routine.name.to_owned(),
        operands,
        calls: calls.to_vec(),
        right: if is_doubled && operands == as_float {
            right.iter().map(repeated).collect()
        } else {
            right.clone()
        },
    };
    ways.into_iter().map(check).collect()
}

/// Random calls, without the flags raised beforehand where the harness cannot raise them.
pub fn random(testbed: &Testbed, operation: impl Into<Operation>, count: usize) -> Vec<Call> {
    let mut calls =
        inputs::random(operation, if testbed.is_simulated() { count.min(300) } else { count });
    if !testbed.has_environment() {
        calls.iter_mut().for_each(|call| call.raised_before = 0);
    } else if testbed.is_riscv() {
        calls.iter_mut().step_by(5).for_each(|call| call.ties_away = true);
    }
    calls
}

/// Each input in each rounding mode that the routines follow there.
pub fn in_every_environment(testbed: &Testbed, inputs: &[u128]) -> Vec<Call> {
    let nearest = inputs.iter().map(|&input| Call::new(input, Rounding::NearestEven));
    if !testbed.has_environment() {
        return nearest.collect();
    }
    let away = nearest.filter(|_| testbed.is_riscv()).map(|call| Call { ties_away: true, ..call });
    in_every_mode(inputs).into_iter().chain(away).collect()
}

/// Emulators are slow, so only the conversions that have code for each target get every midpoint.
fn thorough(testbed: &Testbed, symbol: &Routine) -> Vec<Call> {
    let nearest = |input| Call::new(input, Rounding::NearestEven);
    let edges = in_every_environment(testbed, &inputs::edges(symbol));
    let midpoints = match symbol.operation {
        Operation::Convert(Value::Float(from), Value::Float(_))
            if from.bits() <= 64 && !testbed.is_simulated() =>
        {
            inputs::thorough(symbol)
        }
        _ => Vec::new(),
    };
    [edges, midpoints.into_iter().map(nearest).collect(), random(testbed, symbol, 4000)].concat()
}

fn plain_check(testbed: &Testbed, form: Operation) -> Check {
    let mut calls = random(testbed, form, 1500);
    calls.retain(|&call| !testbed.computes_on_x87() || kernel(form, call).flags != INVALID);
    // The header has the widest formats as structs of 64-bit words.
    let in_memory = [form.argument(), form.result()].map(|value| match value {
        Value::Float(Type::F80 | Type::F128) => Value::Unsigned(64),
        _ => value,
    });
    by_pointer_giving(testbed, format!("plain_{form}"), in_memory, calls, |call| {
        testbed.right(form, call)
    })
}

pub fn every_setting(testbed: &Testbed) {
    let target = testbed.target();
    let plain = scratch(&format!("plain/{}", testbed.triple)).join("plain.o");
    let plain = [testbed.clang(22).compile("c-tests/plain.c", &["-std=c99", "-pedantic"], plain)];
    // The header withholds these from AVR and MSP430.
    let is_declared = |form: &Operation| !testbed.is_simulated() || width(form.argument()) <= 64;
    let plain_checks: Vec<_> =
        plain_forms().filter(is_declared).map(|form| plain_check(testbed, form)).collect();
    // The two plain settings have controls, so they are run even where another is the same.
    let is_new = |abi: &Abi| matches!(abi, Abi::Int | Abi::Fp) || first_alike(target, *abi) == *abi;
    for abi in target.distinct_settings().filter(is_new) {
        let conventions = target.resolve(abi).unwrap();
        let probe =
            Probe::link_for(testbed, &abi.to_string(), &archive_for(testbed.triple, abi), &plain);
        let mut checks = Vec::new();
        for symbol in target.routines() {
            // A second name for a conversion is the same code behind other registers.
            let last = target.routines().filter(|other| other.operation == symbol.operation).last();
            let calls = match abi == Abi::Auto && last == Some(symbol) {
                true => thorough(testbed, symbol),
                false if is_float_conversion(symbol.operation) => random(testbed, symbol, 1500),
                false => random(testbed, symbol, 300),
            };
            checks.extend(direct(testbed, symbol, conventions.of_routine(symbol), &calls));
        }
        assert_all(&abi.to_string(), &probe, &checks, |outcome| outcome);

        assert_all(&abi.to_string(), &probe, &plain_checks, |outcome| outcome);
        match abi {
            // There only results differ, and SSE2 code leaves one in xmm0 anyway. LLVM 15 reads st(0).
            Abi::Int if testbed.is(Architecture::X86) && testbed.has_sse2() => control(
                testbed,
                &probe,
                abi,
                Placement { result: Returns::AsFloat, ..Placement::FLOAT },
            ),
            // These have no FP register to be wrong in.
            Abi::Int if testbed.has_one_register_class() => control_by_type(testbed, &probe),
            Abi::Int => control(testbed, &probe, abi, Placement::FLOAT),
            Abi::Fp if !testbed.is(Architecture::X86) => {
                control(testbed, &probe, abi, Placement::INTEGER)
            }
            _ => {}
        }
    }
}

/// Every setting's entries, as `halfrt_lookup` finds them in one build.
pub fn lookups(testbed: &Testbed) {
    let target = testbed.target();
    let probe = &Probe::link_for(testbed, "lookups", &archive_for(testbed.triple, Abi::Int), &[]);
    let mut checks = Vec::new();
    for routine in target.routines() {
        let calls = random(testbed, routine, 40);
        for abi in target.distinct_settings().chain(julia_settings()) {
            let Ok(conventions) = target.resolve(abi) else { continue };
            let direct = direct(testbed, routine, conventions.of_routine(routine), &calls);
            checks.extend(
                direct
                    .into_iter()
                    .map(|check| Check { routine: format!("{abi}:{}", routine.name), ..check }),
            );
        }
    }
    assert_all("lookups", probe, &checks, |outcome| outcome);
}

/// Calls under the other convention. A result may be left in both places by luck; an argument not.
fn control(testbed: &Testbed, probe: &Probe, built: Abi, wrong: Placement) {
    let name = if testbed.is(Architecture::X86) { "__truncsfbf2" } else { "__extendhfsf2" };
    let wide = testbed.target().resolve(built).unwrap().of_routine(routine(name)).wide;
    let calls = random(testbed, routine(name), 100);
    let checks = direct(testbed, routine(name), Placement { wide, ..wrong }, &calls);
    assert!(
        faults(probe, &checks, |outcome| outcome)[0].is_some(),
        "{built} passed as the wrong ABI"
    );
}

/// Expects a bfloat16's results of a half's routine.
fn control_by_type(testbed: &Testbed, probe: &Probe) {
    let calls = random(testbed, routine("__truncsfbf2"), 100);
    let mut checks = direct(testbed, routine("__truncsfbf2"), Placement::INTEGER, &calls);
    checks[0].routine = "__truncsfhf2".into();
    assert!(faults(probe, &checks, |outcome| outcome)[0].is_some());
}

/// The usual runner has no F16C. qemu's F16C wrongly obeys the flush settings, so they stay off.
pub fn f16c(testbed: &Testbed) {
    let plain = scratch("plain/f16c").join("plain.o");
    let plain = [testbed.cc("").compile("c-tests/plain.c", &[], plain)];
    let probe = Probe::link_for(testbed, "f16c", &archive_for(testbed.triple, Abi::Auto), &plain);
    assert_eq!(probe.code_path(), "sse2");
    let probe = probe.under("qemu-i386 -cpu max");
    assert_eq!(probe.code_path(), "f16c");
    let conventions = testbed.target().resolve(Abi::Auto).unwrap();
    let checks = testbed.target().routines().flat_map(|symbol| {
        direct(
            testbed,
            symbol,
            conventions.of_routine(symbol),
            &in_every_mode(&inputs::edges(symbol)),
        )
    });
    assert_all("F16C", &probe, &checks.collect::<Vec<_>>(), |outcome| outcome);
}

pub fn same_as_libgcc(testbed: &Testbed) {
    let ours = Probe::link_for(testbed, "ours", &archive_for(testbed.triple, Abi::Auto), &[]);
    let libgcc = Probe::link_for(testbed, "libgcc", &testbed.cc("").runtime(&[]), &[]);
    for symbol in [
        "__extendhftf2",
        "__trunctfhf2",
        "__fixhfti",
        "__fixunshfti",
        "__floattihf",
        "__floatuntihf",
    ]
    .map(routine)
    {
        let mut calls = inputs::sample(symbol);
        calls.iter_mut().for_each(|call| call.flush = false);
        let [got, right] =
            [&ours, &libgcc].map(|probe| probe.call(symbol, [Register::Float; 2], &calls));
        halfrt_test_kit::case::assert_outcomes(symbol.name, &calls, &got, &right);
    }
}
