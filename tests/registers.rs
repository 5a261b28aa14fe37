//! Register probes: every symbol under every setting, with all else poisoned.

use halfrt::Rounding;
use halfrt_abi::Register::{self, Float, Integer};
use halfrt_abi::conversions;
use halfrt_test_kit::case::{Call, INEXACT, Outcome, assert_outcomes, symbol};
use halfrt_test_kit::probe::{Operand, Probe};
use halfrt_test_kit::{command::scratch, inputs, library, oracle, toolchain::Compiler};

const NAMES: &str = "\
    __extendhfsf2 __extendhfdf2 __extendhfxf2 __extendhftf2 \
    __truncsfhf2 __truncdfhf2 __truncxfhf2 __trunctfhf2 __gnu_h2f_ieee __gnu_f2h_ieee \
    __extendbfsf2 __truncsfbf2 __truncdfbf2 __truncxfbf2 __trunctfbf2 __trunchfbf2";

/// Where the argument goes and where the result may be read. Written out here, not taken from
/// abi/, so that a wrong rule fails.
fn promised(abi: &str, name: &str) -> (Register, &'static [Register]) {
    let gnu = name.starts_with("__gnu_");
    match abi {
        "llvm-14" if name == "__extendhftf2" => (Float, &[Float]),
        "llvm-14" if name == "__trunctfhf2" => (Integer, &[Integer, Float]),
        "int" | "llvm-14" => (Integer, &[Integer]),
        "fp" => (Float, &[Float]),
        "auto" if gnu => (Integer, &[Integer, Float]),
        "auto" => (Float, &[Integer, Float]),
        _ if gnu => (Integer, &[Integer]),
        "llvm-19" | "llvm-22" if name == "__extendbfsf2" => (Integer, &[Integer]),
        "llvm-19" | "llvm-22" if name.ends_with("bf2") => (Float, &[Integer, Float]),
        _ => (Float, &[Float]),
    }
}

fn keeps_its_promises(abi: &str, more_settings: &str) {
    let probe = Probe::of_halfrt("registers", &format!("ABI={abi}{more_settings}"));
    for symbol in NAMES.split_whitespace().map(symbol) {
        let calls = inputs::sample(symbol);
        let (argument, results) = promised(abi, symbol.name);
        for &result in results {
            assert_eq!(probe.fault(symbol, [argument, result], &calls), None);
        }
        if symbol.from.bits() == 16 {
            let other = if argument == Float { Integer } else { Float };
            let control = probe.fault(symbol, [other, results[0]], &calls);
            assert!(control.is_some(), "{} passed with the wrong ABI", symbol.name);
        }
    }
    for symbol in conversions() {
        let (name, calls) = (format!("plain_{}", symbol.operation()), inputs::sample(symbol));
        let got = probe.call_by_pointer(&name, &calls);
        assert_outcomes(&name, &calls, &got, &oracle::outcomes(symbol, &calls));
    }
}

#[test]
fn auto() {
    keeps_its_promises("auto", "");
}

#[test]
fn plain_conventions() {
    ["int", "fp"].into_iter().for_each(|abi| keeps_its_promises(abi, ""));
}

#[test]
fn without_f16c() {
    ["auto", "int", "fp"].into_iter().for_each(|abi| keeps_its_promises(abi, " HW=off"));
}

#[test]
fn compiler_versions() {
    for abi in ["llvm-14", "llvm-15", "llvm-19", "llvm-22", "gcc-12", "gcc-16"] {
        keeps_its_promises(abi, "");
    }
}

#[test]
fn control_each_defect_is_noticed() {
    let object = scratch("faulty").join("faulty.o");
    let faulty = [Compiler::host().compile("c-tests/x86_64/faulty.S", &[], object)];
    let probe = Probe::link("faulty", &library::archive("ABI=auto"), &faulty);
    let call = [Call::new(0x4049, Rounding::Up)];
    let outcome = |name| probe.run(name, [Operand::Float16, Operand::Float32], &call)[0];
    let right = Outcome::new(0x4049_0000u32, 0);

    assert_eq!(outcome("sound"), right);
    assert_ne!(outcome("trusts_upper_bits").bits, right.bits);
    assert_ne!(outcome("returns_in_eax").bits, right.bits);
    assert_eq!(outcome("converts_junk_lanes").flags & INEXACT, INEXACT);
    for (name, faults) in [
        ("clobbers_rbx", 1),
        ("clobbers_r15", 1),
        ("pops_the_stack", 2),
        ("writes_callers_frame", 2),
        ("resets_mxcsr", 4),
        ("sets_direction_flag", 4),
        ("leaks_x87_register", 8),
    ] {
        assert_eq!(outcome(name), Outcome { faults, ..right }, "{name}");
    }
}
