//! The compilers that target a platform, and what each is asked to compile.

use halfrt_abi::{Abi, Operation, Type, Value, conversions};
use halfrt_test_kit::{platform::Platform, toolchain::Compiler};
use std::env;

pub struct Caller {
    /// A C identifier.
    pub name: String,
    /// The setting that is meant for it.
    pub abi: Abi,
    pub compiler: Compiler,
    pub operations: Vec<Operation>,
    /// What makes it compute a complex half in half precision.
    pub complex_flags: &'static str,
}

/// `HALFRT_CLANGS` replaces the list, to try versions that CI does not install.
fn clang_versions() -> Vec<u32> {
    let list = env::var("HALFRT_CLANGS").unwrap_or_else(|_| "14 15 19 22".into());
    list.split_whitespace().map(|version| version.parse().expect("HALFRT_CLANGS")).collect()
}

pub fn involves(operation: Operation, format: Type) -> bool {
    [operation.argument(), operation.result()].contains(&Value::Float(format))
}

pub fn is_float_conversion(operation: Operation) -> bool {
    matches!(operation, Operation::Convert(Value::Float(_), Value::Float(_)))
}

/// Whatever C or LLVM IR can ask for, whether or not the target has a routine for it.
fn operations(platform: &Platform) -> Vec<Operation> {
    let has_x87 = platform.target().symbols().any(|symbol| symbol.from == Type::F80);
    // Clang 19 turns a cast between the two 16-bit formats into a copy, and IR has no such cast.
    let floats = conversions().filter(|cast| cast.name != "__trunchfbf2").map(Operation::from);
    let mut all: Vec<_> = floats.filter(|&cast| has_x87 || !involves(cast, Type::F80)).collect();
    for format in [Type::F16, Type::Bf16].map(Value::Float) {
        for integer in
            [32, 64, 128].into_iter().flat_map(|n| [Value::Signed(n), Value::Unsigned(n)])
        {
            all.extend([Operation::Convert(format, integer), Operation::Convert(integer, format)]);
        }
    }
    all.extend([Operation::ComplexMul, Operation::ComplexDiv]);
    all
}

pub fn all(platform: &Platform) -> Vec<Caller> {
    let operations = operations(platform);
    let mut callers = Vec::new();
    for version in clang_versions() {
        let own = Abi::Llvm(version);
        let mut add = |name: &str,
                       abi,
                       flags: &[&'static str],
                       wanted: &dyn Fn(Operation) -> bool| {
            callers.push(Caller {
                name: format!("{name}{version}"),
                abi,
                compiler: flags.iter().copied().fold(platform.clang(version), Compiler::with_flag),
                operations: operations.iter().copied().filter(|&op| wanted(op)).collect(),
                complex_flags: if version > 16 {
                    "-Xclang -ffloat16-excess-precision=none"
                } else {
                    ""
                },
            });
        };
        let is = |operation: Operation, names: &str| {
            names.split(' ').any(|n| n == operation.to_string())
        };
        if platform.is("powerpc64-") && version >= 20 {
            add("clang", own, &["-mfloat128"], &|_| true);
            add("without_vsx", Abi::Int, &[], &|op| op.argument() == Value::Float(Type::F128));
        } else {
            // Here Clang 22 takes the result for a float and narrows it again. Nothing can suit that.
            add("clang", own, &[], &|op| !(platform.is("i586") && is(op, "f128_to_bf16")));
        }
        if version >= 19 && platform.is("86") && platform.has_environment() {
            add("strict", own, &["-ffp-model=strict"], &|op| {
                is(op, "bf16_to_f32 f32_to_bf16 f64_to_bf16")
            });
        }
        // Native half arithmetic changes which calls are made, and the convention of some.
        let is_new = |op| !is_float_conversion(op) && !involves(op, Type::Bf16);
        match platform.triple.split('-').next().unwrap() {
            "riscv64gc" => add("zfh", own, &["-march=rv64gc_zfh"], &|_| true),
            "riscv32imafc" => add("zfh", own, &["-march=rv32imafc_zfh"], &|_| true),
            "armv7" => add("fp16_", own, &["-march=armv8.2-a+fp16", "-mfpu=fp-armv8"], &is_new),
            _ if platform.is("aarch64-unknown") => {
                add("fp16_", own, &["-march=armv8.2-a+fp16"], &is_new)
            }
            _ if platform.is("x86_64-unknown-linux") => {
                add("avx512fp", own, &["-mavx512fp16"], &|op| {
                    is_new(op) || involves(op, Type::F128)
                });
            }
            _ => {}
        }
    }
    if let Some(flags) = platform.gcc_half {
        let complex_flags = match () {
            _ if platform.is("86") => "-mfpmath=sse -fexcess-precision=16",
            _ if platform.is("aarch64 armv7") => "-march=armv8.2-a+fp16",
            _ => "",
        };
        let mut add = |name: &str, flags, operations| {
            let (name, compiler) = (name.into(), platform.cc(flags));
            callers.push(Caller { name, abi: Abi::Gcc(12), compiler, operations, complex_flags });
        };
        add("gcc", flags, operations);
        if platform.is("arm thumb") {
            let routines =
                platform.target().routines().filter(|r| r.name.ends_with("_alternative"));
            add(
                "gcc_alternative",
                "-mfp16-format=alternative",
                routines.map(Operation::from).collect(),
            );
        }
    }
    callers
}

impl Caller {
    /// Neither qemu nor most CPUs have AVX512-FP16, so only its rules are checked.
    pub fn can_run(&self) -> bool {
        !self.name.starts_with("avx512")
    }

    pub fn is_gcc(&self) -> bool {
        matches!(self.abi, Abi::Gcc(_))
    }

    pub fn function(&self, operation: Operation) -> String {
        format!("{}_{operation}", self.name)
    }
}
