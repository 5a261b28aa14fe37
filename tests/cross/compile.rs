//! Each caller's code, compiled once for the checks that read it and for those that run it.

use crate::callers::{self, Caller, involves, is_float_conversion};
use crate::observe::{self, Observed};
use halfrt_abi::{Abi, Operation, Routine, Type, Value};
use halfrt_test_kit::command::{output, scratch};
use halfrt_test_kit::objects::{PLATFORM_NAMES, undefined};
use halfrt_test_kit::platform::{PLATFORMS, Platform};
use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, env, fs, sync::OnceLock};

/// A function that our routines alone serve. Others are inline, or finished by another runtime.
pub struct Runnable {
    pub function: String,
    pub operation: Operation,
    pub calls: Vec<&'static Routine>,
    pub object: PathBuf,
}

pub struct Compiled {
    pub caller: Caller,
    pub calls: Vec<Observed>,
    pub runnable: Vec<Runnable>,
}

pub fn all(platform: &Platform) -> &'static [Compiled] {
    static DONE: [OnceLock<Vec<Compiled>>; PLATFORMS.len()] = [const { OnceLock::new() }; _];
    let index = PLATFORMS.iter().position(|other| other.triple == platform.triple).unwrap();
    let compile = |caller| everything(platform, caller);
    DONE[index].get_or_init(|| callers::all(platform).into_iter().map(compile).collect())
}

fn everything(platform: &Platform, caller: Caller) -> Compiled {
    let folder = scratch(&format!("casts/{}/{}", platform.triple, caller.name));
    let (mut singles, integers): (Vec<_>, Vec<_>) =
        caller.operations.iter().partition(|&&operation| {
            is_float_conversion(operation) || operation.result() == Value::Complex
        });
    // Few integer casts call a routine of their own. A batch shows which.
    let mut calls = Vec::new();
    for format in [Type::F16, Type::Bf16] {
        let fits = |cast: &Operation| {
            !caller.is_gcc() || platform.is("64") || !cast.to_string().contains("128")
        };
        let batch: Vec<_> =
            integers.iter().copied().filter(fits).filter(|&cast| involves(cast, format)).collect();
        if !batch.is_empty() {
            calls.extend(compile(&caller, &batch, &folder.join("batch.o")).into_iter().flatten());
        }
    }
    let is_called = |operation: &Operation| {
        calls.iter().filter_map(|call| Routine::find(&call.name)).any(|r| r.operation == *operation)
    };
    singles.extend(integers.into_iter().filter(is_called));

    let mut runnable = Vec::new();
    for operation in singles {
        let function = caller.function(operation);
        let object = folder.join(format!("{function}.o"));
        let Some(observed) = compile(&caller, &[operation], &object) else { continue };
        calls.extend(observed);
        let is_marker =
            |name: &String| PLATFORM_NAMES.contains(&&**name) || name.contains("_unwind_");
        let names = undefined(&object).into_iter().filter(|name| !is_marker(name));
        if let Some(calls) = names.map(|name| Routine::find(&name)).collect::<Option<Vec<_>>>()
            && calls.iter().any(|call| call.operation == operation)
        {
            runnable.push(Runnable { function, operation, calls, object });
        }
    }
    Compiled { caller, calls, runnable }
}

/// Compiles from C, or from LLVM IR, as a JIT would. `None` if the compiler cannot.
fn compile(caller: &Caller, operations: &[Operation], object: &Path) -> Option<Vec<Observed>> {
    let attempt = |arguments: &[&str]| {
        let dump = match caller.is_gcc() {
            true => &["-fdump-rtl-final=stderr"][..],
            false => &["-mllvm", "-print-after=finalize-isel"],
        };
        let mut command = caller.compiler.command();
        let output = output(command.args(dump).args(arguments).args(["-c", "-o"]).arg(object));
        let read = if caller.is_gcc() { observe::in_rtl } else { observe::in_machine_ir };
        output.status.success().then(|| read(&String::from_utf8_lossy(&output.stderr)))
    };
    let name = format!("-DCALLER={}", caller.name);
    let casts = operations.iter().fold("-DCASTS=".to_owned(), |list, &next| list + &in_c(next));
    let from_c = |more: &str| {
        attempt(&Vec::from_iter(
            ["c-tests/casts.c", &name, &casts].into_iter().chain(more.split_whitespace()),
        ))
    };
    let from_ir = || {
        let source = object.with_extension("ll");
        fs::write(&source, String::from_iter(operations.iter().map(|&cast| in_ir(caller, cast))))
            .unwrap();
        attempt(&["-w", source.to_str().unwrap()])
    };
    match operations[0] {
        Operation::ComplexMul | Operation::ComplexDiv => from_c(caller.complex_flags),
        _ if caller.is_gcc() => from_c(""),
        // C has no 128-bit integer on most 32-bit targets, and no bfloat16 cast before Clang 17.
        cast if !is_float_conversion(cast) => from_ir(),
        cast if involves(cast, Type::Bf16) && matches!(caller.abi, Abi::Llvm(..17)) => from_ir(),
        cast if involves(cast, Type::Bf16) => from_c("").or_else(from_ir),
        _ => from_c("").or_else(|| from_c("-DTYPE_f16=__fp16")).or_else(from_ir),
    }
}

fn in_c(operation: Operation) -> String {
    match operation {
        Operation::ComplexMul => format!("COMPLEX({operation},*)"),
        Operation::ComplexDiv => format!("COMPLEX({operation},/)"),
        _ => format!("CAST({},{})", operation.argument(), operation.result()),
    }
}

fn in_ir(caller: &Caller, cast: Operation) -> String {
    let [from, to] = [cast.argument(), cast.result()].map(|value| match value {
        Value::Signed(bits) | Value::Unsigned(bits) => format!("i{bits}"),
        Value::Float(Type::Bf16) => "bfloat".into(),
        Value::Float(Type::F80) => "x86_fp80".into(),
        Value::Float(Type::F128) => "fp128".into(),
        _ if value.is_16_bit() => "half".into(),
        _ => value.c_type().into(),
    });
    let instruction = match (cast.argument(), cast.result()) {
        (Value::Signed(_), _) => "sitofp",
        (Value::Unsigned(_), _) => "uitofp",
        (_, Value::Signed(_)) => "fptosi",
        (_, Value::Unsigned(_)) => "fptoui",
        (from, _) if from.is_16_bit() => "fpext",
        _ => "fptrunc",
    };
    let function = caller.function(cast);
    format!(
        "define void @{function}({from}* %in, {to}* %out) nounwind {{
           %value = load {from}, {from}* %in
           %result = {instruction} {from} %value to {to}
           store {to} %result, {to}* %out
           ret void
         }}\n"
    )
}

impl Compiled {
    /// Checks the names that it called against emitted.txt, so that no cast drops out unnoticed.
    /// A name in brackets is in no function that can run.
    pub fn unlisted(&self, platform: &Platform) -> Option<String> {
        let run: Vec<_> =
            self.runnable.iter().flat_map(|code| &code.calls).map(|r| r.name).collect();
        let names: BTreeSet<_> =
            self.calls.iter().map(|call| &*call.name).chain(run.clone()).collect();
        let word = |name: &str| match (
            name.trim_start_matches('_'),
            self.calls.iter().any(|call| call.name == name),
        ) {
            (_, false) => panic!("the call to {name} was not observed"),
            (short, _) if run.contains(&name) => format!(" {short}"),
            (short, _) => format!(" ({short})"),
        };
        let line = format!(
            "{} {}:{}",
            platform.triple,
            self.caller.name,
            String::from_iter(names.into_iter().map(word))
        );
        let is_listed = include_str!("emitted.txt").lines().any(|listed| listed == line);
        (!is_listed && env::var_os("HALFRT_CLANGS").is_none()).then_some(line)
    }
}
