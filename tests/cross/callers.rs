//! The compilers that target a platform, and one cast at a time compiled by them.

use halfrt_abi::{Abi, Symbol, Type, conversions};
use halfrt_test_kit::command::output;
use halfrt_test_kit::{case::symbol, platform::Platform, toolchain::Compiler};
use std::{env, fs, path::Path};

pub struct Caller {
    /// A C identifier.
    pub name: String,
    /// The setting that is meant for it.
    pub abi: Abi,
    compiler: Compiler,
    pub casts: Vec<&'static Symbol>,
}

/// `HALFRT_CLANGS` replaces the list, to try versions that CI does not install.
fn clang_versions() -> Vec<u32> {
    let list = env::var("HALFRT_CLANGS").unwrap_or_else(|_| "14 15 19 22".into());
    list.split_whitespace().map(|version| version.parse().expect("HALFRT_CLANGS")).collect()
}

pub fn all(platform: &Platform) -> Vec<Caller> {
    let has_x87 = platform.target().symbols().any(|symbol| symbol.from == Type::F80);
    let exists = |cast: &&Symbol| has_x87 || ![cast.from, cast.to].contains(&Type::F80);
    // Clang 19 turns a cast between the two 16-bit formats into a copy, and IR has no such cast.
    let casts: Vec<_> =
        conversions().filter(exists).filter(|cast| cast.name != "__trunchfbf2").collect();

    let mut callers = Vec::new();
    for version in clang_versions() {
        let (abi, compiler) = (Abi::Llvm(version), platform.clang(version));
        // Here Clang 22 takes the result for a float and narrows it again: no routine can suit that.
        let is_miscompiled = |cast: &Symbol| platform.is("i586") && cast.name == "__trunctfbf2";
        let casts = casts.iter().copied().filter(|cast| !is_miscompiled(cast)).collect();
        callers.push(Caller { name: format!("clang{version}"), abi, compiler, casts });
        if version >= 19 && platform.is("86") && platform.has_environment() {
            let casts = ["__extendbfsf2", "__truncsfbf2", "__truncdfbf2"].map(symbol).into();
            let compiler = platform.clang(version).with_flag("-ffp-model=strict");
            callers.push(Caller { name: format!("strict{version}"), abi, compiler, casts });
        }
    }
    if let Some(flags) = platform.gcc_half {
        let abi = Abi::Gcc(12);
        callers.push(Caller { name: "gcc".into(), abi, compiler: platform.cc(flags), casts });
        if platform.is("arm thumb") {
            let is_alternative = |cast: &&Symbol| cast.name.ends_with("_alternative");
            let casts = platform.target().symbols().filter(is_alternative).collect();
            let compiler = platform.cc("-mfp16-format=alternative");
            callers.push(Caller { name: "gcc_alternative".into(), abi, compiler, casts });
        }
    }
    callers
}

impl Caller {
    pub fn function(&self, cast: &Symbol) -> String {
        format!("{}_{}", self.name, cast.operation())
    }

    /// Compiles a cast from C, or else from LLVM IR, as a JIT would. False if the compiler cannot.
    pub fn compile(&self, cast: &Symbol, flags: &[&str], result: &Path) -> bool {
        let succeeds = |arguments: &[&str]| {
            let mut command = self.compiler.command();
            output(command.args(flags).args(arguments).arg("-o").arg(result)).status.success()
        };
        let (from, to) = (cast.from.name(), cast.to.name());
        let (caller, casts) =
            (format!("-DCALLER={}", self.name), format!("-DCASTS=CAST({from},{to})"));
        let ir = result.with_extension("ll");
        succeeds(&["c-tests/casts.c", &caller, &casts])
            || self.name.starts_with("clang") && {
                fs::write(&ir, self.in_ir(cast)).unwrap();
                let fp16 = ["c-tests/casts.c", &caller, &casts, "-DTYPE_f16=__fp16"];
                succeeds(&fp16) || succeeds(&["-w", ir.to_str().unwrap()])
            }
    }

    fn in_ir(&self, cast: &Symbol) -> String {
        let [from, to] = [cast.from, cast.to].map(|format| match format {
            Type::F16 | Type::F16Alt => "half",
            Type::Bf16 => "bfloat",
            Type::F32 => "float",
            Type::F64 => "double",
            Type::F80 => "x86_fp80",
            Type::F128 => "fp128",
        });
        let operation = if cast.from.bits() == 16 { "fpext" } else { "fptrunc" };
        let function = self.function(cast);
        format!(
            "define void @{function}({from}* %in, {to}* %out) nounwind {{
               %value = load {from}, {from}* %in
               %result = {operation} {from} %value to {to}
               store {to} %result, {to}* %out
               ret void
             }}"
        )
    }
}
