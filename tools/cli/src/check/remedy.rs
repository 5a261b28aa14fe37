//! The build of halfrt that suits the callers that were observed.

use super::judge::Row;
use halfrt_abi::{Abi, Register, Routine, TARGETS, Target};

/// The supported target nearest to a compiler's `-dumpmachine`.
fn nearest(machine: &str, has_fp_class: bool) -> Option<&'static Target> {
    let family = |triple: &str| {
        let name = triple
            .split('-')
            .next()
            .unwrap_or_default()
            .replace("arm64", "aarch64")
            .replace("thumb", "arm");
        let stem = ["arm", "riscv32", "riscv64"].into_iter().find(|stem| name.starts_with(stem));
        stem.map_or_else(|| name.replace(['3', '4', '5'], "6"), String::from)
    };
    let machine = machine.replace("w64-mingw32", "windows-gnu");
    let likeness = |target: &&'static Target| {
        let is_hard = target.resolve(Abi::Fp).is_ok();
        let shared = ["linux", "none", "windows", "apple", "musl", "msvc"]
            .iter()
            .filter(|&word| target.triple.contains(word) == machine.contains(word));
        (
            shared.count(),
            is_hard == (has_fp_class || machine.starts_with('i')),
            machine.split('-').next() == target.triple.split('-').next(),
        )
    };
    TARGETS
        .iter()
        .rev()
        .filter(|target| family(target.triple) == family(&machine))
        .max_by_key(likeness)
}

fn serves(target: &'static Target, abi: Abi, row: &Row) -> bool {
    let (Some(routine), Ok(conventions)) =
        (target.routines().find(|r: &&Routine| r.name == row.symbol), target.resolve(abi))
    else {
        return false;
    };
    let (convention, operation) = (conventions.of_routine(routine), routine.operation);
    // With one class of argument, the probes cannot tell the two apart, and need not.
    let has_choice =
        target.resolve(Abi::Fp).is_ok_and(|fp| fp.of_routine(routine).argument == Register::Float);
    row.caller.map(|way| way.register()).is_none_or(|register| {
        (!operation.argument().is_16_bit() || !has_choice || convention.argument == register)
            && (!operation.result().is_16_bit()
                || operation.arity() > 1
                || convention.result.serves(register))
    })
}

pub fn advice(machine: &str, has_fp_class: bool, rows: &[Row]) -> String {
    let Some(target) = nearest(machine, has_fp_class) else {
        return format!(
            "halfrt has no target for {machine}. Link a runtime that was built by this compiler."
        );
    };
    match target.distinct_settings().find(|&abi| rows.iter().all(|row| serves(target, abi, row))) {
        Some(abi) => format!(
            "Build halfrt with `make install TARGET={} ABI={abi}`, and link it with `pkg-config --libs halfrt`. \
             `--lib PREFIX/lib/libhalfrt.a` checks the result.",
            target.triple
        ),
        None => format!(
            "No ABI setting of halfrt for {} serves all of these calls. `halfrt explain` shows what each does.",
            target.triple
        ),
    }
}
