//! The numeric contract, on the installed archive and both of its code paths.

use halfrt::Rounding;
use halfrt_abi::{Family, Operation, Register::Float, plain_forms};
use halfrt_test_kit::case::{ALL_FLAGS, Call, Outcome, assert_outcomes, in_every_mode, routine};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::library::{self, CODE_PATHS};
use halfrt_test_kit::probe::{Probe, Slot};
use halfrt_test_kit::{inputs, oracle, testbed::HOST, toolchain::Compiler};
use std::{process::Command, sync::LazyLock};

static PROBES: LazyLock<[Probe; 2]> =
    LazyLock::new(|| CODE_PATHS.map(|settings| Probe::of_halfrt("contract", settings)));

/// Checks every routine of the host, and the plain forms that have no standard name.
fn holds(flushing: &[bool], calls_for: impl Fn(Operation) -> Vec<Call>) {
    let standard = HOST.target().routines().filter(|routine| routine.family == Family::Modes);
    let standard =
        standard.map(|r| (r.name.into(), r.operation, Slot::both(r.operation, [Float; 2])));
    let plain = plain_forms().filter(|plain| !matches!(plain, Operation::Convert(..)));
    let plain = plain.map(|plain| (format!("plain_{plain}"), plain, [Slot::ByPointer; 2]));
    for (name, operation, operands) in standard.chain(plain) {
        let calls = calls_for(operation);
        let right = oracle::outcomes(operation, &calls);
        for &flush in flushing {
            let calls: Vec<_> =
                calls.iter().map(|&call| Call { flush: flush | call.flush, ..call }).collect();
            for (probe, settings) in PROBES.iter().zip(CODE_PATHS) {
                let got = probe.run(&name, operands, &calls);
                assert_outcomes(&format!("{name} {settings}"), &calls, &got, &right);
            }
        }
    }
}

#[test]
fn bits_and_flags_in_four_modes_with_and_without_flushing() {
    holds(&[false, true], |operation| in_every_mode(&inputs::thorough(operation)));
}

#[test]
fn no_flag_is_cleared() {
    let raised = |call| Call { raised_before: ALL_FLAGS, ..call };
    holds(&[false], |operation| inputs::sample(operation).into_iter().map(raised).collect());
}

#[test]
fn boundary_biased_inputs_in_random_environments() {
    holds(&[false], |operation| inputs::random(operation, 100_000));
}

#[test]
fn dispatch_follows_the_cpu() {
    let best = if is_x86_feature_detected!("f16c") { "f16c" } else { "sse2" };
    assert_eq!(PROBES.each_ref().map(Probe::code_path), [best, "sse2"]);
}

#[test]
fn invalid_x87_encodings_are_read_as_the_fpu_reads_them() {
    let object = scratch("fpu").join("fpu.o");
    let fpu = [Compiler::host().compile("c-tests/x86_64/fpu.c", &[], object)];
    let flip_integer_bit = |input| input ^ 1 << 63;
    for (name, from_float) in [("__truncxfhf2", "__truncsfhf2"), ("__truncxfbf2", "__truncsfbf2")] {
        let odd: Vec<_> = inputs::edges(routine(name)).into_iter().map(flip_integer_bit).collect();
        let calls = in_every_mode(&odd);
        for settings in CODE_PATHS {
            let probe = Probe::link("fpu", &library::archive(settings), &fpu);
            // Each is a NaN or far under any float, so passing through float does no harm.
            let floats = probe.call_by_pointer("x87_to_f32", &calls);
            let second = |(float, call): (&Outcome, &Call)| Call {
                raised_before: float.flags,
                ..Call::new(float.bits, call.mode)
            };
            let seconds: Vec<_> = floats.iter().zip(&calls).map(second).collect();
            let right = oracle::outcomes(routine(from_float), &seconds);
            assert_outcomes(name, &calls, &probe.call(routine(name), [Float; 2], &calls), &right);
        }
    }
}

#[test]
fn junk_above_an_x87_value_is_ignored_by_the_plain_form() {
    let call = Call::new(!0 << 80 | 0x3fff_8000_0000_0000_0000, Rounding::NearestEven);
    assert_eq!(
        PROBES[0].call_by_pointer("plain_f80_to_f16", &[call]),
        [Outcome::new(0x3c00u16, 0)]
    );
}

#[test]
fn bitints_of_every_width() {
    for settings in CODE_PATHS {
        halfrt_test_kit::bitint::assert_right(settings, &library::archive(settings));
    }
}

#[test]
fn threads_signal_handlers_and_traps() {
    for settings in CODE_PATHS {
        let program = scratch("concurrent").join("concurrent");
        let mut link = Compiler::host().command();
        link.arg("c-tests/concurrent.c").arg(library::archive(settings));
        run(link.args(["-pthread", "-lm", "-o"]).arg(&program));
        run(&mut Command::new(program));
    }
}
