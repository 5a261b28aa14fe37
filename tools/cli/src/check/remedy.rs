//! The build of halfrt that suits the callers that were observed.

use super::{judge::Row, toolchain::Toolchain};
use halfrt_abi::{Abi, Register, Routine, TARGETS, Target};
use object::Architecture;

/// The supported target nearest to the compiler's objects. `machine` is its `-dumpmachine`, which
/// names the system but overlooks flags such as `-m32`.
fn nearest(tools: &Toolchain, machine: &str) -> Option<&'static Target> {
    let starts: &[_] = match (tools.architecture, tools.is_big_endian) {
        (Architecture::X86_64, _) => &["x86_64"],
        (Architecture::I386, _) if tools.lacks_sse2 => &["i586"],
        (Architecture::I386, _) => &["i686"],
        (Architecture::Aarch64, false) => &["aarch64"],
        (Architecture::Arm, false) => &["arm", "thumb"],
        (Architecture::PowerPc, true) => &["powerpc-"],
        (Architecture::PowerPc64, true) => &["powerpc64-"],
        (Architecture::PowerPc64, false) => &["powerpc64le"],
        (Architecture::Riscv32, false) => &["riscv32"],
        (Architecture::Riscv64, false) => &["riscv64"],
        (Architecture::S390x, _) => &["s390x"],
        (Architecture::LoongArch64, _) => &["loongarch64"],
        _ => &[],
    };
    let machine = machine.replace("mingw32", "windows-gnu");
    let likeness = |target: &&'static Target| {
        let words = ["linux", "none", "windows", "apple", "musl", "msvc"].iter();
        let shared = words.filter(|&word| target.triple.contains(word) == machine.contains(word));
        (shared.count(), target.resolve(Abi::Fp).is_ok() == tools.has_fp_class)
    };
    let candidates = TARGETS
        .iter()
        .rev()
        .filter(|target| starts.iter().any(|start| target.triple.starts_with(start)));
    candidates.max_by_key(likeness)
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

pub fn advice(tools: &Toolchain, machine: &str, rows: &[Row]) -> String {
    let Some(target) = nearest(tools, machine) else {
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
