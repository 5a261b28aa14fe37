//! Builds c-tests/casts.c with a real compiler, and checks its casts.

use crate::case::mismatch;
use crate::{command::scratch, inputs, objects, oracle, probe::Probe, toolchain::Compiler};
use halfrt_abi::{Symbol, Type, conversions};
use std::path::PathBuf;

pub struct Casts {
    caller: String,
    pub object: PathBuf,
}

impl Casts {
    /// `caller` is a C identifier, unique among the tests. Leaves out the casts whose names hold
    /// a word of `lacking`, such as `bf16` or `f128_to_bf16`.
    pub fn compile(caller: &str, compiler: &Compiler, flags: &[&str], lacking: &str) -> Self {
        let compiles = |symbol: &&Symbol| {
            let name = format!("_{}_", symbol.operation());
            !lacking.split_whitespace().any(|word| name.contains(&format!("_{word}_")))
        };
        let cast = |symbol: &Symbol| format!("CAST({},{})", symbol.from.name(), symbol.to.name());
        let casts: String = conversions().filter(compiles).map(cast).collect();
        let macros = [&*format!("-DCALLER={caller}"), &format!("-DCASTS={casts}")];
        let object = scratch(&format!("casts/{caller}")).join("casts.o");
        let object = compiler.compile("c-tests/casts.c", &[flags, &macros].concat(), object);
        Self { caller: caller.to_owned(), object }
    }

    /// The standard names that the compiler called.
    pub fn emitted(&self) -> Vec<&'static Symbol> {
        objects::undefined(&self.object).iter().filter_map(|name| Symbol::find(name)).collect()
    }

    /// For each cast that differs from the oracle in bits or flags: its name, and how.
    pub fn faults(&self, probe: &Probe) -> Vec<(String, String)> {
        assert!(!self.emitted().is_empty(), "{} calls no routine", self.caller);
        let functions = objects::defined(&self.object);
        let shifts_inline = !self.emitted().iter().any(|symbol| symbol.from == Type::Bf16);
        let fault = |symbol: &Symbol| {
            let function = format!("{}_{}", self.caller, symbol.operation());
            functions.contains(&function).then_some(())?;
            let mut calls = inputs::sample(symbol);
            if symbol.from == Type::Bf16 && shifts_inline {
                // The compiler's own shift leaves a NaN signalling; no routine is involved.
                calls.retain(|call| !(0x7f81..0x7fc0).contains(&(call.input & 0x7fff)));
            }
            let got = probe.call_by_pointer(&function, &calls);
            let wrong = mismatch(&calls, &got, &oracle::outcomes(symbol, &calls))?;
            Some((symbol.operation().to_string(), wrong))
        };
        conversions().filter_map(fault).collect()
    }

    #[track_caller]
    pub fn assert_right(&self, probe: &Probe) {
        if let Some((cast, wrong)) = self.faults(probe).first() {
            panic!("{} {cast}: {wrong}", self.caller);
        }
    }
}
