//! The poisoned-register probes, driven by the rule table.

use halfrt::Rounding;
use halfrt_abi::{Abi, Convention, Family, Register, Returns, Symbol, Type, Wide, conversions};
use halfrt_test_kit::case::{Call, INVALID, Outcome, assert_outcomes, in_every_mode};
use halfrt_test_kit::case::{kernel, mismatch, symbol};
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
    cast: &Symbol,
    calls: Vec<Call>,
    is_struct: bool,
) -> Check {
    // The harness swaps each 64-bit word, which is right for a double and for a struct of words.
    let in_memory = |format: Type, bits: u128| match format.bits() {
        width @ ..64 if platform.is_big_endian() => bits << (64 - width),
        128 if platform.is_big_endian() && !is_struct => bits.rotate_left(64),
        _ => bits,
    };
    let right = calls.iter().map(|&call| platform.right(cast, call));
    let right =
        right.map(|right| Outcome { bits: in_memory(cast.to, right.bits), ..right }).collect();
    let calls = calls.iter().map(|&call| Call { input: in_memory(cast.from, call.input), ..call });
    Check { routine, operands: [Operand::ByPointer; 2], calls: calls.collect(), right }
}

/// One check for each place in which the convention leaves the result.
pub fn direct(
    platform: &Platform,
    symbol: &Symbol,
    convention: Convention,
    calls: &[Call],
) -> Vec<Check> {
    let operand = |format, register| match (format, convention.wide) {
        (Type::F128, Wide::InVector) => Operand::Vector128,
        (Type::F64, _) if platform.is("riscv32") => Operand::Core64,
        (_, wide) if wide != Wide::InIntegers && !platform.is_soft_float() => {
            Operand::of(format, register)
        }
        (Type::F32, _) => Operand::Core32,
        (Type::F64, _) => Operand::Core64,
        (Type::F128, _) => Operand::Core128,
        _ => Operand::of(format, register),
    };
    let results = match convention.result {
        _ if symbol.to.bits() > 16 => vec![operand(symbol.to, Register::Float)],
        Returns::In(register) => vec![operand(symbol.to, register)],
        Returns::Both => vec![Operand::Integer16, Operand::Float16],
        Returns::AsFloat => vec![Operand::Float32],
    };
    let right = |&call: &Call| match platform.right(symbol, call) {
        right if symbol.family == Family::Aeabi && symbol.to.bits() == 16 => {
            Outcome::new(right.bits as i16 as u32, right.flags)
        }
        right => right,
    };
    let check = |result| Check {
        routine: symbol.name.to_owned(),
        operands: [operand(symbol.from, convention.argument), result],
        calls: calls.to_vec(),
        right: calls.iter().map(right).collect(),
    };
    results.into_iter().map(check).collect()
}

/// Random calls, without the flags raised beforehand where the harness cannot raise them.
pub fn random(platform: &Platform, symbol: &Symbol, count: usize) -> Vec<Call> {
    let mut calls = inputs::random(symbol, count);
    if !platform.has_environment() {
        calls.iter_mut().for_each(|call| call.raised_before = 0);
    }
    calls
}

/// Emulators are slow, so the formats that share the double's code get only their edges.
fn thorough(platform: &Platform, symbol: &Symbol) -> Vec<Call> {
    let nearest = |input| Call::new(input, Rounding::NearestEven);
    let edges = inputs::edges(symbol);
    let edges = if platform.has_environment() {
        in_every_mode(&edges)
    } else {
        edges.into_iter().map(nearest).collect()
    };
    let midpoints = if symbol.from.bits() <= 64 { inputs::thorough(symbol) } else { Vec::new() };
    [edges, midpoints.into_iter().map(nearest).collect(), random(platform, symbol, 4000)].concat()
}

pub fn every_setting(platform: &Platform) {
    let target = platform.target();
    let plain = scratch(&format!("plain/{}", platform.triple)).join("plain.o");
    let plain = [platform.clang(22).compile("c-tests/plain.c", &["-std=c99", "-pedantic"], plain)];
    for abi in target.distinct_settings() {
        let conventions = target.resolve(abi).unwrap();
        let probe =
            Probe::link_for(platform, &abi.to_string(), &archive_for(platform.triple, abi), &plain);
        let mut checks = Vec::new();
        for symbol in target.symbols() {
            // A second name for a conversion is the same code behind other registers.
            let last =
                target.symbols().filter(|s| (s.from, s.to) == (symbol.from, symbol.to)).last();
            let calls = match abi == Abi::Auto && last == Some(symbol) {
                true => thorough(platform, symbol),
                false => random(platform, symbol, 1500),
            };
            checks.extend(direct(platform, symbol, conventions.of(symbol), &calls));
        }
        assert_all(&abi.to_string(), &probe, &checks, |outcome| outcome);

        let plain = conversions().map(|cast| {
            let mut calls = random(platform, cast, 1500);
            if platform.is("i586") {
                // The caller moves floats through the x87, which signals before we are called.
                calls.retain(|&call| kernel(cast, call).flags != INVALID);
            }
            by_pointer(platform, format!("plain_{}", cast.operation()), cast, calls, true)
        });
        assert_all(&abi.to_string(), &probe, &plain.collect::<Vec<_>>(), |outcome| outcome);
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

/// Calls under the other convention. A result may be left in both places by luck; an argument not.
fn control(platform: &Platform, probe: &Probe, built: Abi, wrong: Convention) {
    let name = if platform.is("i686 i586") { "__truncsfbf2" } else { "__extendhfsf2" };
    let wide = platform.target().resolve(built).unwrap().of(symbol(name)).wide;
    let calls = random(platform, symbol(name), 100);
    let checks = direct(platform, symbol(name), Convention { wide, ..wrong }, &calls);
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
    let checks = conversions().flat_map(|symbol| {
        direct(platform, symbol, conventions.of(symbol), &in_every_mode(&inputs::edges(symbol)))
    });
    assert_all("F16C", &probe, &checks.collect::<Vec<_>>(), |outcome| outcome);
}

pub fn same_as_libgcc(platform: &Platform) {
    let ours = Probe::link_for(platform, "ours", &archive_for(platform.triple, Abi::Auto), &[]);
    let libgcc = Probe::link_for(platform, "libgcc", &platform.cc("").runtime(&[]), &[]);
    for symbol in ["__extendhftf2", "__trunctfhf2"].map(symbol) {
        let mut calls = inputs::sample(symbol);
        calls.iter_mut().for_each(|call| call.flush = false);
        let [got, right] =
            [&ours, &libgcc].map(|probe| probe.call(symbol, [Register::Float; 2], &calls));
        assert_outcomes(symbol.name, &calls, &got, &right);
    }
}
