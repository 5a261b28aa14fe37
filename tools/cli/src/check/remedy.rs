//! The build of halfrt that suits the callers that were observed.

use super::{judge::Row, toolchain::Toolchain};
use halfrt_abi::{Abi, Register, Routine, Target};

fn serves(target: &'static Target, abi: Abi, row: &Row) -> bool {
    let (Some(routine), Ok(conventions)) =
        (target.routines().find(|r: &&Routine| r.name == row.symbol), target.resolve(abi))
    else {
        return false;
    };
    let (convention, operation) = (conventions.of_routine(routine), routine.operation);
    // If integer and FP arguments travel in the same place, both conventions match every caller.
    let has_choice =
        target.resolve(Abi::Fp).is_ok_and(|fp| fp.of_routine(routine).argument == Register::Float);
    row.caller.map(|way| way.register()).is_none_or(|register| {
        (!operation.argument().is_16_bit() || !has_choice || convention.argument == register)
            && (!operation.result().is_16_bit()
                || operation.arity() > 1
                || convention.result.serves(register))
    })
}

pub fn advice(tools: &Toolchain, rows: &[Row]) -> String {
    let Some(target) = tools.machine.target else {
        let machine = &tools.machine.name;
        return format!(
            "halfrt has no target for {machine}. Link a runtime that was built by this compiler."
        );
    };
    match target.distinct_settings().find(|&abi| rows.iter().all(|row| serves(target, abi, row))) {
        Some(abi) => format!(
            "Build halfrt with `make install TARGET={} ABI={abi}`, and compile and link with `pkg-config --cflags --libs halfrt`. \
             `--lib PREFIX/lib/libhalfrt.a` checks the result.",
            target.triple
        ),
        None => format!(
            "No ABI setting of halfrt for {} serves all of these calls. `halfrt explain` shows what each does.",
            target.triple
        ),
    }
}
