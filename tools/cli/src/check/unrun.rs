//! What can be said of a compiler whose programs cannot be run, such as one for bare metal.

use super::conventions::Way;
use super::judge::{Row, Verdict};
use super::{process::in_parallel, toolchain::Toolchain};
use anyhow::Result;
use halfrt_abi::{Operation, Routine, Type, Value};
use halfrt_probe::casts::{Cast, Spellings};
use halfrt_probe::observe::{self, Observed, is_fp};

/// The convention that a call's registers show.
fn way(tools: &Toolchain, operation: Operation, call: &Observed) -> Option<Way> {
    let uses_fp =
        |registers: &[String]| registers.iter().any(|name| is_fp(name, &tools.machine.name));
    let (narrow, wide, other) = match operation.argument().is_16_bit() {
        true => (&call.arguments, &call.results, operation.result()),
        false => (&call.results, &call.arguments, operation.argument()),
    };
    let has_wide_float = matches!(other, Value::Float(Type::F32 | Type::F64));
    match (uses_fp(narrow), uses_fp(wide)) {
        _ if call.arguments.is_empty() && call.results.is_empty() => None,
        (true, _) => Some(Way::Fp),
        (false, false) if has_wide_float && tools.has_fp_class => Some(Way::AllInteger),
        (false, _) => Some(Way::Integer),
    }
}

/// The registers that the compiler records for the calls in some C.
fn observed(tools: &Toolchain, text: &str) -> Result<Vec<Observed>> {
    use halfrt_probe::casts::Compile;
    let mut calls = Vec::new();
    for (flags, read) in [
        (observe::CLANG_FLAGS, observe::in_machine_ir as fn(&str) -> _),
        (observe::GCC_FLAGS, observe::in_rtl),
    ] {
        if calls.is_empty() {
            let compiled = tools.compile_text(text, "c", &[flags, &["-O2"]].concat())?;
            calls.extend(compiled.into_iter().flat_map(|(_, log)| read(&log)));
        }
    }
    Ok(calls)
}

/// Whether a float argument has a register of its own. The callee's name makes it an observed call.
pub fn has_fp_class(tools: &Toolchain) -> Result<bool> {
    let calls =
        observed(tools, "void __hf_sample(float); void f(float *x) { __hf_sample(*x); *x = 0; }")?;
    Ok(calls.iter().flat_map(|call| &call.arguments).any(|name| is_fp(name, &tools.machine.name)))
}

/// A row for each routine that the casts call.
pub fn rows(tools: &Toolchain, spellings: &Spellings, casts: &[Cast]) -> Result<Vec<Row>> {
    let calling: Vec<_> = casts.iter().filter(|cast| !cast.calls.is_empty()).collect();
    let calls = in_parallel(&calling, |cast| {
        observed(tools, &spellings.in_c(&cast.function, cast.operation).unwrap_or_default())
    })?;
    let mut rows: Vec<Row> = Vec::new();
    for symbol in calling.iter().flat_map(|cast| &cast.calls) {
        if rows.iter().all(|row| row.symbol != *symbol) {
            let call = calls.iter().flatten().find(|call| call.name == *symbol);
            let caller = Routine::find(symbol)
                .zip(call)
                .and_then(|(routine, call)| way(tools, routine.operation, call));
            rows.push(Row::new(symbol, caller, Verdict::NotRun));
        }
    }
    Ok(rows)
}
