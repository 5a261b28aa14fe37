//! The rule table against the registers that each compiler records for its calls. That needs no
//! way to run the target.

use crate::{callers, compiled};
use halfrt_abi::{Abi, Architecture::*, ComplexResult, Convention, Family, Location, ObjectFormat};
use halfrt_abi::{Operand, Register, Routine};
use halfrt_test_kit::casts::{Caller, Compiled};
use halfrt_test_kit::{observe::Observed, testbed::Testbed};
use std::collections::BTreeSet;

fn is_fp(testbed: &Testbed, register: &str) -> bool {
    let class = register.split(|c: char| c.is_ascii_digit()).next().unwrap();
    // MIPS calls its integer results v0 and v1.
    let is_vector = class == "v" && !testbed.is(Mips);
    class != register && (is_vector || ["xmm", "h", "s", "d", "q", "f"].contains(&class))
}

fn is_x87(register: &str) -> bool {
    ["fp0", "st"].contains(&register)
}

/// Whether a routine that follows `convention` suits the call. No call mixes classes of float.
fn suits(testbed: &Testbed, routine: &Routine, convention: Convention, call: &Observed) -> bool {
    let lowering =
        testbed.platform().convention.lower(routine.operation, Family::Modes, convention);
    let is_there = |operand, registers: &[String]| {
        let on_x87 = registers.iter().any(|register| is_x87(register));
        let in_fp = registers.iter().any(|register| is_fp(testbed, register));
        let fills_a_float = testbed.is(Avr) && registers.iter().any(|pair| pair == "r23r22");
        match operand {
            Operand::Doubled => true,
            Operand::AsFloat if testbed.is(Avr) => fills_a_float,
            Operand::InInteger(_) if fills_a_float => false,
            Operand::AsFloat | Operand::AsInC(_, Location::X87) => on_x87,
            Operand::InBoth(_) => !on_x87,
            Operand::InFloat(_)
            | Operand::Vector(_)
            | Operand::AsInC(_, Location::Float(_) | Location::Vector(_))
            | Operand::Complex(ComplexResult::PackedInFloat | ComplexResult::TwoFloats) => in_fp,
            _ => !in_fp && !on_x87,
        }
    };
    // WebAssembly has no registers. Its linker checks the types.
    if testbed.is(Wasm32) {
        return lowering.is_some();
    }
    assert!(call.arguments.len() + call.results.len() > 0, "no register was observed for {call:?}");
    lowering.is_some_and(|lowering| {
        is_there(lowering.argument, &call.arguments) && is_there(lowering.result, &call.results)
    })
}

/// The calls that `auto` cannot serve. docs/abi.md lists them.
fn conflicts(testbed: &Testbed, abi: Abi, symbol: &str) -> bool {
    let llvm =
        |versions: std::ops::Range<u32>| matches!(abi, Abi::Llvm(v) if versions.contains(&v));
    let is_x86_64_on = |format| testbed.is(X86_64) && testbed.platform().object_format == format;
    let is_mingw_gcc = is_x86_64_on(ObjectFormat::Coff) && abi == Abi::Gcc(12);
    let is_riscv_with_fpu =
        (testbed.is(Riscv32) || testbed.is(Riscv64)) && !testbed.is_soft_float();
    match symbol {
        "__extendbfsf2" => testbed.is(X86_64) && llvm(19..99),
        "__truncsfbf2" | "__truncdfbf2" => testbed.is(X86) && llvm(15..18),
        "__trunctfhf2" | "__trunctfbf2" => is_x86_64_on(ObjectFormat::Coff) && llvm(0..21),
        "__trunckfhf2" => testbed.is(PowerPc64) && abi == Abi::Int,
        "__extendhfsf2" if is_riscv_with_fpu => llvm(0..17),
        "__extendhfsf2" if is_x86_64_on(ObjectFormat::MachO) => llvm(15..16),
        "__mulhc3" | "__divhc3" => is_mingw_gcc,
        _ => is_mingw_gcc && symbol.starts_with("__extendhf"),
    }
}

fn faults(testbed: &Testbed, Compiled { caller, calls, .. }: &Compiled) -> Vec<String> {
    let (target, name, mut wrong) = (testbed.target(), &caller.name, Vec::new());
    if calls.is_empty() && name.starts_with("clang") && target.resolve(caller.abi).is_ok() {
        wrong.push(format!("{name}: no call was observed"));
    }
    for call in calls {
        let routine = target.routines().find(|routine| routine.name == call.name);
        let routine = routine.unwrap_or_else(|| panic!("{name} needs {}", call.name));
        let served =
            |abi| suits(testbed, routine, target.resolve(abi).unwrap().of_routine(routine), call);
        if !served(caller.abi) {
            wrong.push(format!("{name}: {} does not serve {call:?}", caller.abi));
        }
        if served(Abi::Auto) == conflicts(testbed, caller.abi, routine.name) {
            wrong.push(format!("{name}: auto is not as documented for {call:?}"));
        }
    }
    wrong
}

pub fn match_the_compilers(testbed: &Testbed) {
    let mut wrong = BTreeSet::new();
    for compiled in compiled::all(testbed) {
        let unlisted =
            compiled::unlisted(testbed, compiled).filter(|_| callers::chosen_clangs().is_none());
        wrong.extend(unlisted.map(|line| format!("not in emitted.txt: {line}")));
        wrong.extend(faults(testbed, compiled));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

pub fn control_a_wrong_row_is_noticed() {
    let testbed = Testbed::find("x86_64-pc-windows-gnu");
    for Compiled { caller, calls, .. } in compiled::all(testbed) {
        let right = testbed.target().resolve(caller.abi).unwrap();
        for call in calls.iter().filter(|call| !call.name.contains("bf")) {
            let routine = Routine::find(&call.name).unwrap();
            let (row, integer, float) =
                (right.of_routine(routine), Convention::INTEGER, Convention::FLOAT);
            let flipped = if row.argument == Register::Float { integer } else { float };
            assert!(
                !suits(testbed, routine, Convention { wide: row.wide, ..flipped }, call),
                "{call:?}"
            );
        }
    }
}

pub fn control_a_silent_compiler_is_noticed() {
    let testbed = Testbed::find("x86_64-unknown-linux-gnu");
    let caller = callers::all(testbed).remove(0);
    let caller = Caller { compiler: caller.compiler.with_flags("-mno-such-flag"), ..caller };
    assert_eq!(faults(testbed, &caller.compile("silent")), ["clang14: no call was observed"]);
}
