//! The routines beside the instructions that a newer CPU has for the same job.

use crate::probes::{direct, in_every_environment, random};
use halfrt_abi::{Abi, Architecture, Operation, Routine, Value, plain_forms};
use halfrt_probe::harness::width;
use halfrt_test_kit::case::{Outcome, assert_outcomes};
use halfrt_test_kit::command::scratch;
use halfrt_test_kit::library::{self, archive_for};
use halfrt_test_kit::probe::{Probe, launch};
use halfrt_test_kit::{arrays, check::assert_all, inputs, objects, testbed::Testbed};
use std::os::unix::process::ExitStatusExt;

/// RISC-V hardware gives one NaN for all, where halfrt keeps the sign and the payload.
fn comparable(testbed: &Testbed, result: Value, outcome: &Outcome) -> Outcome {
    let Value::Float(format) = result else { panic!("{result} is no float") };
    let bits = outcome.bits & u128::MAX >> (128 - width(result));
    let magnitude = bits & u128::MAX >> (129 - width(result));
    let (exponent_bits, fraction_bits) = inputs::widths(format);
    let infinity = ((1 << exponent_bits) - 1) << fraction_bits;
    let is_canonical = magnitude > infinity && !testbed.is(Architecture::PowerPc64);
    Outcome { bits: if is_canonical { infinity + 1 } else { bits }, ..*outcome }
}

/// Bits and flags agree in every mode. `flags` point Clang at the CPU, and `runner` has it.
pub fn agrees(testbed: &Testbed, flags: &str, runner: &str) {
    let folder = scratch(&format!("hardware/{}", testbed.triple));
    let clang = testbed.clang(22);
    let plain = clang.compile("c-tests/plain.c", &[], folder.join("plain.o"));
    let hardware = clang.with_flags(flags).compile("c-tests/hardware.c", &[], folder.join("hw.o"));
    let instructions = objects::defined(&hardware);
    let archive = archive_for(testbed.triple, Abi::Auto);
    let probe = Probe::link_for(testbed, "hardware", &archive, &[plain, hardware]).under(runner);
    let conventions = testbed.target().resolve(Abi::Auto).unwrap();

    assert!(!instructions.is_empty());
    for instruction in &instructions {
        let is_its = |operation: &Operation| *instruction == format!("hardware_{operation}");
        let routine = testbed.target().routines().find(|routine| is_its(&routine.operation));
        let operation = routine.map(Operation::from).or_else(|| plain_forms().find(is_its));
        let operation = operation.expect(instruction);
        let mut calls = in_every_environment(testbed, &inputs::edges(operation));
        calls.extend(random(testbed, operation, 20_000));
        let call_routine = |routine: &Routine| {
            let check = &direct(testbed, routine, conventions.of_routine(routine), &calls[..1])[0];
            probe.run(routine.name, check.operands, &calls)
        };
        let call_plain = || probe.call_by_pointer(&format!("plain_{operation}"), &calls);
        let [got, right] = [
            routine.map_or_else(call_plain, call_routine),
            probe.call_by_pointer(instruction, &calls),
        ]
        .map(|all| Vec::from_iter(all.iter().map(|o| comparable(testbed, operation.result(), o))));
        assert_outcomes(instruction, &calls, &got, &right);
    }
}

/// A build for a CPU with Zfh uses it, and keeps the contract that the instructions alone do not.
pub fn a_zfh_build_uses_it() {
    let testbed = Testbed::find("riscv64gc-unknown-linux-gnu");
    let archive = library::archive(&format!("TARGET={} FEATURES=+zfh", testbed.triple));
    let probe = Probe::link_for(testbed, "zfh-build", &archive, &[]);
    let conventions = testbed.target().resolve(Abi::Auto).unwrap();
    let checks = testbed.target().routines().flat_map(|routine| {
        let mut calls = in_every_environment(testbed, &inputs::edges(routine));
        calls.extend(random(testbed, routine, 2000));
        direct(testbed, routine, conventions.of_routine(routine), &calls)
    });
    assert_all("Zfh", &probe, &Vec::from_iter(checks), |outcome| outcome);

    let program = arrays::link(&testbed.cc(""), "zfh-build", &archive, &[]);
    arrays::assert_right(testbed, &testbed.launcher(), &program, "");
    // The same program dies on a CPU without the instructions.
    let mut without = launch("qemu-riscv64 -cpu rv64,Zfh=false", &program);
    let status = without.args(["0", "1000"]).current_dir(program.parent().unwrap()).output();
    assert_eq!(status.unwrap().status.signal(), Some(SIGILL));
}

const SIGILL: i32 = 4;
