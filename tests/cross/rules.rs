//! The rule table against the registers that each compiler records for its calls: in LLVM's
//! machine IR, and in GCC's final RTL. That needs no way to run the target.

use crate::callers::{self, Caller};
use halfrt_abi::{Abi, Convention, Register, Returns, Symbol, Type, Wide};
use halfrt_test_kit::{command::scratch, objects::is_16_bit_routine, platform::Platform};
use std::{collections::BTreeSet, fs};

#[derive(Debug)]
struct Observed {
    name: String,
    arguments: Vec<String>,
    results: Vec<String>,
}

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect()
}

/// `CALL &__truncsfhf2, implicit $xmm0, implicit-def $ax`
fn in_machine_ir(text: &str) -> Vec<Observed> {
    let call = |line: &str| {
        let (_, call) = line.split_once('&')?;
        let registers = |defined| {
            let operands = call.split(',').filter(move |o| o.contains("implicit-def") == defined);
            operands.filter_map(|operand| Some(word(operand.split_once('$')?.1))).collect()
        };
        Some(Observed { name: word(call), arguments: registers(false), results: registers(true) })
    };
    text.lines().filter_map(call).collect()
}

/// `(call_insn (set (reg:HF 0 ax) (call (symbol_ref ("__truncsfhf2")))) (use (reg:SF 20 xmm0)))`
fn in_rtl(text: &str) -> Vec<Observed> {
    let call = |instruction: &str| {
        let (before, after) = instruction.strip_prefix("call_insn")?.split_once("(\"")?;
        let registers = |text: &str, marker| {
            let name = |rest: &str| rest.split_whitespace().nth(2).map(word);
            text.split(marker).skip(1).filter_map(name).collect()
        };
        let (arguments, results) = (registers(after, "(use (reg"), registers(before, "(set (reg"));
        Some(Observed { name: word(after), arguments, results })
    };
    text.split("\n(").filter_map(call).collect()
}

fn observe(platform: &Platform, caller: &Caller) -> Vec<Observed> {
    let folder = scratch(&format!("rules/{}/{}", platform.triple, caller.name));
    let (result, dump) = (folder.join("result"), folder.join("dump"));
    let calls_in = |&cast| match caller.abi {
        Abi::Gcc(_) => {
            let flags = ["-S", &format!("-fdump-rtl-final={}", dump.display())];
            caller
                .compile(cast, &flags, &result)
                .then(|| in_rtl(&fs::read_to_string(&dump).unwrap()))
        }
        _ => {
            let flags = ["-S", "-mllvm", "-stop-after=finalize-isel"];
            let read = || in_machine_ir(&fs::read_to_string(&result).unwrap());
            caller.compile(cast, &flags, &result).then(read)
        }
    };
    let calls = caller.casts.iter().filter_map(calls_in).flatten();
    calls.filter(|call| is_16_bit_routine(&call.name)).collect()
}

fn is_fp(register: &str) -> bool {
    let class = register.split(|c: char| c.is_ascii_digit()).next().unwrap();
    class != register && ["xmm", "h", "s", "d", "q", "v", "f"].contains(&class)
}

fn is_x87(register: &str) -> bool {
    ["fp0", "st"].contains(&register)
}

/// Whether a routine that follows `convention` suits the call. No call has two FP arguments.
fn suits(platform: &Platform, symbol: &Symbol, convention: Convention, call: &Observed) -> bool {
    let class = |registers: &[String]| match registers.iter().any(|register| is_fp(register)) {
        true => Register::Float,
        false => Register::Integer,
    };
    let (argument, result) = (class(&call.arguments), class(&call.results));
    let wide_suits = |format, class| match convention.wide {
        Wide::InIntegers => class == Register::Integer,
        Wide::InVector => class == Register::Float,
        Wide::AsInC if format == Type::F128 => {
            (class == Register::Float)
                == platform.is("x86_64-unknown-linux apple aarch64 powerpc64le")
        }
        Wide::AsInC => !platform.is("eabihf") || class == Register::Float,
    };
    if symbol.from.bits() == 16 {
        return convention.argument == argument && wide_suits(symbol.to, result);
    }
    wide_suits(symbol.from, argument)
        && match call.results.iter().any(|register| is_x87(register)) {
            true => convention.result == Returns::AsFloat,
            false => convention.result.serves(result),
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
        _ => platform.is("windows") && abi == Abi::Gcc(12) && symbol.starts_with("__extendhf"),
    }
}

pub fn match_the_compilers(platform: &Platform) {
    let target = platform.target();
    let mut wrong = BTreeSet::new();
    for caller in callers::all(platform) {
        let calls = observe(platform, &caller);
        caller.assert_emitted(platform, calls.iter().map(|call| &*call.name));
        for call in calls {
            let symbol = target.symbols().find(|symbol| symbol.name == call.name);
            let symbol = symbol.unwrap_or_else(|| panic!("{} needs {}", caller.name, call.name));
            let served =
                |abi| suits(platform, symbol, target.resolve(abi).unwrap().of(symbol), &call);
            if !served(caller.abi) {
                wrong.insert(format!("{}: {} does not serve {call:?}", caller.name, caller.abi));
            }
            if served(Abi::Auto) == conflicts(platform, caller.abi, symbol.name) {
                wrong.insert(format!("{}: auto is not as documented for {call:?}", caller.name));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn control_a_wrong_row_is_noticed() {
    let platform = Platform::find("x86_64-pc-windows-gnu");
    for mut caller in callers::all(platform).into_iter().filter(|c| !c.name.starts_with("strict")) {
        caller.name += "_control";
        let right = platform.target().resolve(caller.abi).unwrap();
        for call in observe(platform, &caller).iter().filter(|call| !call.name.contains("bf")) {
            let symbol = Symbol::find(&call.name).unwrap();
            let (row, integer, float) = (right.of(symbol), Convention::INTEGER, Convention::FLOAT);
            let flipped = if row.argument == Register::Float { integer } else { float };
            assert!(
                !suits(platform, symbol, Convention { wide: row.wide, ..flipped }, call),
                "{call:?}"
            );
        }
    }
}
