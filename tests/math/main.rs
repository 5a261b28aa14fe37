//! The math functions. Needs scripts/install-toolchains.

mod builtins;
mod header;
mod linking;
mod methods;

use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::{library::CODE_PATHS, math::SWEEPS, math::oracle_program};
use std::process::Command;

fn against_mpfr(format: &str) {
    for settings in CODE_PATHS {
        let program = oracle_program("real", format, settings);
        assert!(run(Command::new(&program).arg(format)).matches(": 0 wrong").count() > 90);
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
    for function in SWEEPS {
        for format in ["f16", "bf16"] {
            run(Command::new(&program).args([function, format, "1021"]));
            run_failing(Command::new(&program).args([function, format, "20000", "spoiled"]));
        }
    }
}

#[test]
fn counts_of_64_bits() {
    let program = oracle_program("counts", "both", "ABI=auto");
    for format in ["f16", "bf16"] {
        assert_eq!(run(Command::new(&program).arg(format)).matches(": 0 wrong").count(), 3);
        assert!(
            !run_failing(Command::new(&program).args([format, "spoiled"])).contains(": 0 wrong")
        );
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
fn the_tables_are_current() {
    let folder = scratch("math/tables");
    run(Command::new("make")
        .current_dir(root())
        .arg("tables")
        .arg(format!("TABLES={}", folder.display())));
    for part in ["coefficients.rs", "tables"] {
        run(Command::new("diff")
            .arg("-rq")
            .args([folder.join(part), root().join("src/math").join(part)]));
    }
}
