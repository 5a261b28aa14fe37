//! The compilers that target a platform, and one cast at a time compiled by them.

use halfrt_abi::{Abi, Symbol, Type, conversions};
use halfrt_test_kit::command::output;
use halfrt_test_kit::{platform::Platform, toolchain::Compiler};
use std::{collections::BTreeSet, env, fs, path::Path};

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
        let own = Abi::Llvm(version);
        let mut add =
            |name: &str, abi, flags: &[&'static str], wanted: &dyn Fn(&Symbol) -> bool| {
                let compiler =
                    flags.iter().copied().fold(platform.clang(version), Compiler::with_flag);
                let casts = casts.iter().copied().filter(|cast| wanted(cast)).collect();
                callers.push(Caller { name: format!("{name}{version}"), abi, compiler, casts });
            };
        let is_quad = |cast: &Symbol| [cast.from, cast.to].contains(&Type::F128);
        if platform.is("powerpc64-") && version >= 20 {
            add("clang", own, &["-mfloat128"], &|_| true);
            add("without_vsx", Abi::Int, &[], &|cast| cast.from == Type::F128);
        } else {
            // Here Clang 22 takes the result for a float and narrows it again. Nothing can suit that.
            add("clang", own, &[], &|cast| !(platform.is("i586") && cast.name == "__trunctfbf2"));
        }
        if version >= 19 && platform.is("86") && platform.has_environment() {
            let names = ["__extendbfsf2", "__truncsfbf2", "__truncdfbf2"];
            add("strict", own, &["-ffp-model=strict"], &|cast| names.contains(&cast.name));
        }
        // Native half arithmetic changes the convention of the calls that remain.
        match platform.triple.split('-').next().unwrap() {
            "riscv64gc" => add("zfh", own, &["-march=rv64gc_zfh"], &|_| true),
            "riscv32imafc" => add("zfh", own, &["-march=rv32imafc_zfh"], &|_| true),
            _ if platform.is("x86_64-unknown-linux") => {
                add("avx512fp", own, &["-mavx512fp16"], &is_quad)
            }
            _ => {}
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
    /// Neither qemu nor most CPUs have AVX512-FP16, so only its rules are checked.
    pub fn can_run(&self) -> bool {
        !self.name.starts_with("avx512")
    }

    /// Checks the names that it called against emitted.txt, so that no cast drops out unnoticed.
    #[track_caller]
    pub fn assert_emitted<'a>(&self, platform: &Platform, names: impl Iterator<Item = &'a str>) {
        let names: BTreeSet<_> = names.map(|name| name.trim_start_matches('_')).collect();
        let line = format!("{} {}:", platform.triple, self.name);
        let line = names.into_iter().fold(line, |line, name| line + " " + name);
        let is_listed = include_str!("emitted.txt").lines().any(|listed| listed == line);
        assert!(is_listed || env::var_os("HALFRT_CLANGS").is_some(), "not in emitted.txt:\n{line}");
    }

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
            || !self.name.starts_with("gcc") && {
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
