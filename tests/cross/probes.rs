//! The poisoned-register probes, driven by the rule table.

use crate::callers::is_float_conversion;
use halfrt::Rounding;
use halfrt_abi::{Abi, Convention, Family, Operation, Register, Returns, Routine, Value, Wide};
use halfrt_abi::{Type, julia_settings, plain_forms};
use halfrt_test_kit::case::{Call, INVALID, Outcome, in_every_mode, kernel, mismatch, routine};
use halfrt_test_kit::library::first_alike;
use halfrt_test_kit::probe::{Operand, Probe};
use halfrt_test_kit::{command::scratch, inputs, library::archive_for, platform::Platform};

/// Calls to one routine, with their right outcomes.
pub struct Check {
    pub routine: String,
    pub operands: [Operand; 2],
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

/// Checks a C function that takes pointers. `is_struct` says that wide values are pairs of words.
pub fn by_pointer(
    platform: &Platform,
    routine: String,
    operation: Operation,
    calls: Vec<Call>,
    is_struct: bool,
) -> Check {
    by_pointer_giving(platform, routine, operation, calls, is_struct, |call| {
        platform.right(operation, call)
    })
}

pub fn by_pointer_giving(
    platform: &Platform,
    routine: String,
    operation: Operation,
    calls: Vec<Call>,
    is_struct: bool,
    right: impl Fn(Call) -> Outcome,
) -> Check {
    // The harness swaps each 64-bit word, which is right for a double and for a struct of words.
    let in_memory = |value: Value, bits: u128| match value {
        _ if !platform.is_big_endian() => bits,
        _ if value.is_16_bit() => {
            let [a, b, c, d] = inputs::unpack(bits);
            inputs::pack(&[d, c, b, a])
        }
        Value::Float(Type::F32) => bits << 32,
        Value::Float(Type::F128) if !is_struct => bits.rotate_left(64),
        _ => bits,
    };
    let right = calls.iter().copied().map(right);
    let right = right
        .map(|right| Outcome { bits: in_memory(operation.result(), right.bits), ..right })
        .collect();
    let calls = calls
        .iter()
        .map(|&call| Call { input: in_memory(operation.argument(), call.input), ..call });
    Check { routine, operands: [Operand::ByPointer; 2], calls: calls.collect(), right }
}

/// One check for each place in which the convention leaves the result.
pub fn direct(
    platform: &Platform,
    routine: &Routine,
    convention: Convention,
    calls: &[Call],
) -> Vec<Check> {
    let in_integers = convention.wide == Wide::InIntegers || platform.is_soft_float();
    let moved = |operand| match operand {
        Operand::Float128 if convention.wide == Wide::InVector => Operand::Vector128,
        Operand::Float64 if in_integers || platform.is("riscv32") => Operand::Core64,
        Operand::Float32 if in_integers => Operand::Core32,
        Operand::Float128 if in_integers => Operand::Core128,
        _ => operand,
    };
    let operands =
        |result| Operand::both(routine.operation, [convention.argument, result]).map(moved);
    let is_narrow = routine.operation.result().is_16_bit();
    let ways = match convention.result {
        _ if !is_narrow => vec![operands(Register::Float)],
        Returns::In(register) => vec![operands(register)],
        Returns::Both => vec![operands(Register::Integer), operands(Register::Float)],
        Returns::AsFloat => vec![[operands(Register::Float)[0], Operand::Float32]],
    };
    let right = |&call: &Call| match platform.right(routine, call) {
        right if routine.family == Family::Aeabi && is_narrow => {
            Outcome::new(right.bits as i16 as u32, right.flags)
        }
        right => right,
    };
    let right: Vec<_> = calls.iter().map(right).collect();
    let check = |operands| Check {
        routine: routine.name.to_owned(),
        operands,
        calls: calls.to_vec(),
        right: right.clone(),
    };
    ways.into_iter().map(check).collect()
}

/// Random calls, without the flags raised beforehand where the harness cannot raise them.
pub fn random(platform: &Platform, operation: impl Into<Operation>, count: usize) -> Vec<Call> {
    let mut calls = inputs::random(operation, count);
    if !platform.has_environment() {
        calls.iter_mut().for_each(|call| call.raised_before = 0);
    }
    calls
}

/// Emulators are slow, so only the conversions that have code for each target get every midpoint.
fn thorough(platform: &Platform, symbol: &Routine) -> Vec<Call> {
    let nearest = |input| Call::new(input, Rounding::NearestEven);
    let edges = inputs::edges(symbol);
    let edges = if platform.has_environment() {
        in_every_mode(&edges)
    } else {
        edges.into_iter().map(nearest).collect()
    };
    let midpoints = match symbol.operation {
        Operation::Convert(Value::Float(from), Value::Float(_)) if from.bits() <= 64 => {
            inputs::thorough(symbol)
        }
        _ => Vec::new(),
    };
    [edges, midpoints.into_iter().map(nearest).collect(), random(platform, symbol, 4000)].concat()
}

pub fn every_setting(platform: &Platform) {
    let target = platform.target();
    let plain = scratch(&format!("plain/{}", platform.triple)).join("plain.o");
    let plain = [platform.clang(22).compile("c-tests/plain.c", &["-std=c99", "-pedantic"], plain)];
    // The two plain settings have controls, so they are run even where another is the same.
    let is_new = |abi: &Abi| matches!(abi, Abi::Int | Abi::Fp) || first_alike(target, *abi) == *abi;
    for abi in target.distinct_settings().filter(is_new) {
        let conventions = target.resolve(abi).unwrap();
        let probe =
            Probe::link_for(platform, &abi.to_string(), &archive_for(platform.triple, abi), &plain);
        let mut checks = Vec::new();
        for symbol in target.routines() {
            // A second name for a conversion is the same code behind other registers.
            let last = target.routines().filter(|other| other.operation == symbol.operation).last();
            let calls = match abi == Abi::Auto && last == Some(symbol) {
                true => thorough(platform, symbol),
                false if is_float_conversion(symbol.operation) => random(platform, symbol, 1500),
                false => random(platform, symbol, 300),
            };
            checks.extend(direct(platform, symbol, conventions.of_routine(symbol), &calls));
        }
        assert_all(&abi.to_string(), &probe, &checks, |outcome| outcome);

        let plain = plain_forms().map(|cast| {
            let mut calls = random(platform, cast, 1500);
            if platform.is("i586") {
                // The caller moves floats through the x87, which signals before we are called.
                calls.retain(|&call| kernel(cast, call).flags != INVALID);
            }
            by_pointer(platform, format!("plain_{cast}"), cast, calls, true)
        });
        assert_all(&abi.to_string(), &probe, &plain.collect::<Vec<_>>(), |outcome| outcome);
        if abi == Abi::Int {
            lookups(platform, &probe);
        }
        match abi {
            // There only results differ, and SSE2 code leaves one in xmm0 anyway. LLVM 15 reads st(0).
            Abi::Int if platform.is("i686") => control(
                platform,
                &probe,
                abi,
                Convention { result: Returns::AsFloat, ..Convention::FLOAT },
            ),
            Abi::Int => control(platform, &probe, abi, Convention::FLOAT),
            Abi::Fp if !platform.is("i686") => control(platform, &probe, abi, Convention::INTEGER),
            _ => {}
        }
    }
}

/// Every setting's entries, as `halfrt_lookup` finds them in one build.
fn lookups(platform: &Platform, probe: &Probe) {
    let target = platform.target();
    let mut checks = Vec::new();
    for routine in target.routines() {
        let calls = random(platform, routine, 40);
        for abi in target.distinct_settings().chain(julia_settings()) {
            let Ok(conventions) = target.resolve(abi) else { continue };
            let direct = direct(platform, routine, conventions.of_routine(routine), &calls);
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
fn control(platform: &Platform, probe: &Probe, built: Abi, wrong: Convention) {
    let name = if platform.is("i686 i586") { "__truncsfbf2" } else { "__extendhfsf2" };
    let wide = platform.target().resolve(built).unwrap().of_routine(routine(name)).wide;
    let calls = random(platform, routine(name), 100);
    let checks = direct(platform, routine(name), Convention { wide, ..wrong }, &calls);
    assert!(
        faults(probe, &checks, |outcome| outcome)[0].is_some(),
        "{built} passed as the wrong ABI"
    );
}

/// The usual runner has no F16C. qemu's F16C wrongly obeys the flush settings, so they stay off.
pub fn f16c(platform: &Platform) {
    let plain = scratch("plain/f16c").join("plain.o");
    let plain = [platform.cc("").compile("c-tests/plain.c", &[], plain)];
    let probe = Probe::link_for(platform, "f16c", &archive_for(platform.triple, Abi::Auto), &plain);
    assert_eq!(probe.code_path(), "sse2");
    let probe = probe.under("qemu-i386 -cpu max");
    assert_eq!(probe.code_path(), "f16c");
    let conventions = platform.target().resolve(Abi::Auto).unwrap();
    let checks = platform.target().routines().flat_map(|symbol| {
        direct(
            platform,
            symbol,
            conventions.of_routine(symbol),
            &in_every_mode(&inputs::edges(symbol)),
        )
    });
    assert_all("F16C", &probe, &checks.collect::<Vec<_>>(), |outcome| outcome);
}

pub fn same_as_libgcc(platform: &Platform) {
    let ours = Probe::link_for(platform, "ours", &archive_for(platform.triple, Abi::Auto), &[]);
    let libgcc = Probe::link_for(platform, "libgcc", &platform.cc("").runtime(&[]), &[]);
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
