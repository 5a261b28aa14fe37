//! The math functions. Needs scripts/install-toolchains.

mod builtins;
mod linking;
mod methods;

use halfrt_test_kit::command::{root, run, run_failing};
use halfrt_test_kit::{library::CODE_PATHS, math::oracle_program, toolchain::toolchains};
use std::{fs, process::Command};

fn against_mpfr(format: &str) {
    for settings in CODE_PATHS {
        let program = oracle_program("real", format, settings);
        assert!(run(Command::new(&program).arg(format)).matches(": 0 wrong").count() > 75);
        let control = run_failing(Command::new(program).args([format, "spoiled"]));
        assert!(!control.contains(": 0 wrong"), "{control}");
    }
}

#[test]
fn real_functions_of_halves() {
    against_mpfr("f16");
}

#[test]
fn real_functions_of_bfloats() {
    against_mpfr("bf16");
}

#[test]
fn a_stripe_of_each_sweep() {
    let program = oracle_program("sweep", "stripe", "ABI=auto");
    for function in ["pow", "hypot", "atan2", "atan2pi"] {
        for format in ["f16", "bf16"] {
            run(Command::new(&program).args([function, format, "1021"]));
            run_failing(Command::new(&program).args([function, format, "20000", "spoiled"]));
        }
    }
}

#[test]
fn complex_functions() {
    for source in ["complex", "lopsided"] {
        let program = oracle_program(source, "f16", "ABI=auto");
        assert_eq!(run(&mut Command::new(&program)).matches(": 0 wrong").count(), 19);
        assert!(!run_failing(Command::new(program).arg("spoiled")).contains(": 0 wrong"));
    }
}

#[test]
fn the_coefficients_are_current() {
    let mut python = Command::new(toolchains().join("python-tools/bin/python"));
    let checked_in = fs::read_to_string(root().join("src/math/coefficients.rs")).unwrap();
    assert!(
        run(python.arg(root().join("tools/coefficients.py"))) == checked_in,
        "run `make coefficients`"
    );
}
