//! The rule table against the registers that each compiler records for its calls. That needs no
//! way to run the target.

use crate::{compile, observe::Observed};
use halfrt_abi::{Abi, Convention, Register, Returns, Routine, Type, Value, Wide};
use halfrt_test_kit::platform::Platform;
use std::collections::BTreeSet;

fn is_fp(register: &str) -> bool {
    let class = register.split(|c: char| c.is_ascii_digit()).next().unwrap();
    class != register && ["xmm", "h", "s", "d", "q", "v", "f"].contains(&class)
}

fn is_x87(register: &str) -> bool {
    ["fp0", "st"].contains(&register)
}

/// Whether a routine that follows `convention` suits the call. No call mixes classes of float.
fn suits(platform: &Platform, routine: &Routine, convention: Convention, call: &Observed) -> bool {
    let class = |registers: &[String]| match registers.iter().any(|register| is_fp(register)) {
        true => Register::Float,
        false => Register::Integer,
    };
    let (argument, result) = (class(&call.arguments), class(&call.results));
    let wide_suits = |value, class| match convention.wide {
        _ if !matches!(value, Value::Float(_)) => true,
        Wide::InIntegers => class == Register::Integer,
        Wide::InVector => class == Register::Float,
        Wide::AsInC if value == Value::Float(Type::F128) => {
            (class == Register::Float)
                == platform.is("x86_64-unknown-linux apple aarch64 powerpc64le")
        }
        Wide::AsInC => !platform.is("eabihf") || class == Register::Float,
    };
    let argument_suits = match routine.operation.argument() {
        from if from.is_16_bit() => convention.argument == argument,
        from => wide_suits(from, argument),
    };
    argument_suits
        && match routine.operation.result() {
            to if !to.is_16_bit() => wide_suits(to, result),
            // C returns it there as it does an integer, or in memory.
            Value::Complex if platform.is("windows armv thumb s390x") => {
                result == Register::Integer
            }
            _ if call.results.iter().any(|register| is_x87(register)) => {
                convention.result == Returns::AsFloat
            }
            _ => convention.result.serves(result),
        }
}

/// The calls that `auto` cannot serve. docs/abi.md lists them.
fn conflicts(platform: &Platform, abi: Abi, symbol: &str) -> bool {
    let llvm =
        |versions: std::ops::Range<u32>| matches!(abi, Abi::Llvm(v) if versions.contains(&v));
    match symbol {
        "__extendbfsf2" => platform.is("x86_64") && llvm(19..99),
        "__truncsfbf2" | "__truncdfbf2" => platform.is("i686 i586") && llvm(15..18),
        "__trunctfhf2" | "__trunctfbf2" => platform.is("windows") && llvm(0..21),
        "__trunckfhf2" => platform.is("powerpc64-") && abi == Abi::Int,
        "__extendhfsf2" if platform.is("riscv64 riscv32imafc") => llvm(0..17),
        "__extendhfsf2" if platform.is("x86_64-apple") => llvm(15..16),
        "__mulhc3" | "__divhc3" => platform.is("windows") && abi == Abi::Gcc(12),
        _ => platform.is("windows") && abi == Abi::Gcc(12) && symbol.starts_with("__extendhf"),
    }
}

pub fn match_the_compilers(platform: &Platform) {
    let target = platform.target();
    let mut wrong = BTreeSet::new();
    for compiled @ compile::Compiled { caller, calls, .. } in compile::all(platform) {
        wrong.extend(compiled.unlisted(platform).map(|line| format!("not in emitted.txt: {line}")));
        for call in calls {
            let routine = target.routines().find(|routine| routine.name == call.name);
            let routine = routine.unwrap_or_else(|| panic!("{} needs {}", caller.name, call.name));
            let served = |abi| {
                suits(platform, routine, target.resolve(abi).unwrap().of_routine(routine), call)
            };
            if !served(caller.abi) {
                wrong.insert(format!("{}: {} does not serve {call:?}", caller.name, caller.abi));
            }
            if served(Abi::Auto) == conflicts(platform, caller.abi, routine.name) {
                wrong.insert(format!("{}: auto is not as documented for {call:?}", caller.name));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn control_a_wrong_row_is_noticed() {
    let platform = Platform::find("x86_64-pc-windows-gnu");
    for compile::Compiled { caller, calls, .. } in compile::all(platform) {
        let right = platform.target().resolve(caller.abi).unwrap();
        for call in calls.iter().filter(|call| !call.name.contains("bf")) {
            let routine = Routine::find(&call.name).unwrap();
            let (row, integer, float) =
                (right.of_routine(routine), Convention::INTEGER, Convention::FLOAT);
            let flipped = if row.argument == Register::Float { integer } else { float };
            assert!(
                !suits(platform, routine, Convention { wide: row.wide, ..flipped }, call),
                "{call:?}"
            );
        }
    }
}
