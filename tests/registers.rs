//! Register probes: every symbol under every setting, with all else poisoned.

use halfrt::Rounding;
use halfrt_abi::Register::{self, Float, Integer};
use halfrt_abi::{Operation, plain_forms};
use halfrt_test_kit::case::{Call, INEXACT, Outcome, assert_outcomes, routine};
use halfrt_test_kit::probe::{Probe, Slot};
use halfrt_test_kit::{command::scratch, inputs, library, oracle, toolchain::Compiler};
use std::sync::LazyLock;

const NAMES: &str = "\
    __extendhfsf2 __extendhfdf2 __extendhfxf2 __extendhftf2 \
    __truncsfhf2 __truncdfhf2 __truncxfhf2 __trunctfhf2 __gnu_h2f_ieee __gnu_f2h_ieee \
    __extendbfsf2 __truncsfbf2 __truncdfbf2 __truncxfbf2 __trunctfbf2 __trunchfbf2 \
    __truncbfhf2 __mulbc3 __divbc3 \
    __fixhfsi __fixhfdi __fixhfti __fixunshfsi __fixunshfdi __fixunshfti \
    __floatsihf __floatdihf __floattihf __floatunsihf __floatundihf __floatuntihf __floatbitinthf \
    __floatsibf __floatdibf __floattibf __floatunsibf __floatundibf __floatuntibf __floatbitintbf \
    __eqhf2 __nehf2 __lthf2 __lehf2 __gthf2 __gehf2 __unordhf2 \
    __addhf3 __subhf3 __mulhf3 __divhf3 __neghf2 __mulhc3 __divhc3";

/// Where the argument goes and where the result may be read. Written out here, not taken from
/// abi/, so that a wrong rule fails.
fn promised(abi: &str, name: &str) -> (Register, &'static [Register]) {
    let gnu = name.starts_with("__gnu_");
    match abi {
        "julia-1.9" => promised("llvm-14", name),
        "julia-1.10" | "julia-1.11" | "julia-1.12" => (Float, &[Float]),
        "llvm-99" => promised("llvm-22", name),
        "int" => (Integer, &[Integer]),
        _ if name.ends_with("c3") => (Float, &[Float]),
        "llvm-14" if name.starts_with("__fix") || name.starts_with("__float") => (Float, &[Float]),
        "llvm-14" if name == "__extendhftf2" => (Float, &[Float]),
        "llvm-14" if name == "__trunctfhf2" => (Integer, &[Integer, Float]),
        "llvm-14" => (Integer, &[Integer]),
        "fp" => (Float, &[Float]),
        "auto" if gnu => (Integer, &[Integer, Float]),
        "auto" => (Float, &[Integer, Float]),
        _ if gnu => (Integer, &[Integer]),
        "llvm-19" | "llvm-22" if ["__extendbfsf2", "__truncbfhf2"].contains(&name) => {
            (Integer, &[Integer])
        }
        "llvm-19" | "llvm-22" if name.ends_with("bf2") || name.ends_with("bf") => {
            (Float, &[Integer, Float])
        }
        _ => (Float, &[Float]),
    }
}

struct Sample {
    name: String,
    operation: Operation,
    calls: Vec<Call>,
    right: Vec<Outcome>,
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let standard = NAMES.split_whitespace().map(|name| (name.to_owned(), routine(name).operation));
    let plain = plain_forms().map(|operation| (format!("plain_{operation}"), operation));
    let sample = |(name, operation)| {
        let calls = inputs::sample(operation);
        Sample { name, operation, right: oracle::outcomes(operation, &calls), calls }
    };
    standard.chain(plain).map(sample).collect()
});

fn keeps_its_promises(abi: &str, more_settings: &str) {
    let probe = Probe::of_halfrt("registers", &format!("ABI={abi}{more_settings}"));
    for Sample { name, calls, right, .. } in SAMPLES.iter().filter(|s| s.name.starts_with("plain_"))
    {
        assert_outcomes(name, calls, &probe.call_by_pointer(name, calls), right);
    }
    standard_names_serve(&probe, abi, "", usize::MAX);
}

/// `route` is what goes before a name in a job. At most `count` of each sample's calls are made.
fn standard_names_serve(probe: &Probe, abi: &str, route: &str, count: usize) {
    let mut checks = Vec::new();
    for Sample { name, operation, calls, right } in
        SAMPLES.iter().filter(|s| s.name.starts_with("__"))
    {
        let mut check = |registers, count: usize, is_control| {
            let (first, operands) =
                (calls.len().saturating_sub(count), Slot::both(*operation, registers));
            checks.push((
                format!("{route}{name}"),
                operands,
                &calls[first..],
                &right[first..],
                is_control,
            ));
        };
        let (argument, results) = promised(abi, name);
        results.iter().for_each(|&result| check([argument, result], count, false));
        if operation.argument().is_16_bit() {
            check([if argument == Float { Integer } else { Float }, results[0]], 300, true);
        }
    }
    let jobs: Vec<_> =
        checks.iter().map(|(name, operands, calls, ..)| (&**name, *operands, *calls)).collect();
    for (got, (name, operands, calls, right, is_control)) in
        probe.run_all(&jobs).iter().zip(&checks)
    {
        match is_control {
            true => assert!(got != right, "{name} passed with the wrong ABI"),
            false => {
                assert_outcomes(&format!("{name} under {abi}, {operands:?}"), calls, got, right)
            }
        }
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
fn lookups_serve_every_setting_whatever_the_build() {
    for built in ["ABI=int", "ABI=fp"] {
        let probe = Probe::of_halfrt("lookups", built);
        let settings = "auto int fp llvm-14 llvm-15 llvm-19 llvm-22 llvm-99 gcc-12 gcc-16 \
                        julia-1.9 julia-1.10 julia-1.11 julia-1.12";
        for abi in settings.split_whitespace() {
            standard_names_serve(&probe, abi, &format!("{abi}:"), 300);
        }
    }
}

#[test]
fn julias_own_names() {
    let half = "julia__gnu_h2f_ieee=__extendhfsf2 julia__gnu_f2h_ieee=__truncsfhf2 julia__truncdfhf2=__truncdfhf2";
    let bfloat = "julia__truncsfbf2=__truncsfbf2 julia__truncdfbf2=__truncdfbf2";
    let plain = "julia_half_to_float=__extendhfsf2 julia_float_to_half=__truncsfhf2 julia_double_to_half=__truncdfhf2";
    for (abi, groups) in [
        ("julia-1.10", &[(half, Integer)][..]),
        ("julia-1.12", &[(half, Float), (bfloat, Float), (plain, Integer)]),
    ] {
        let probe = Probe::of_halfrt("julia", &format!("ABI={abi}"));
        standard_names_serve(&probe, abi, "", 300);
        for &(pairs, register) in groups {
            for (name, variant) in pairs.split(' ').map(|pair| pair.split_once('=').unwrap()) {
                let Sample { operation, calls, right, .. } =
                    SAMPLES.iter().find(|s| s.name == variant).unwrap();
                let got = probe.run(name, Slot::both(*operation, [register; 2]), calls);
                assert_outcomes(name, calls, &got, right);
            }
        }
    }
}

#[test]
fn control_each_defect_is_noticed() {
    let object = scratch("faulty").join("faulty.o");
    let faulty = [Compiler::host().compile("c-tests/x86_64/faulty.S", &[], object)];
    let probe = Probe::link("faulty", &library::archive("ABI=auto"), &faulty);
    let call = [Call::new(0x4049, Rounding::Up)];
    let outcome = |name| probe.run(name, [Slot::Float16, Slot::Float32], &call)[0];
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
