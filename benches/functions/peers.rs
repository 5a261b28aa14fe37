//! CORE-MATH and LLVM libc, each as one object in which only its functions are global, under a prefix.

use halfrt_abi::{MathFunction, Type, math_functions};
use halfrt_test_kit::command::{cargo_folder, run, scratch};
use halfrt_test_kit::{objects, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const CORE_MATH_VERSION: &str = "1.4.0";

pub struct Peer {
    pub name: &'static str,
    pub object: PathBuf,
    /// The format that it passes in integer registers, if any.
    pub in_integers: Option<Type>,
    defined: Vec<String>,
    symbol: fn(&MathFunction, Type) -> String,
}

impl Peer {
    /// The name of its function, if it has one.
    pub fn symbol(&self, function: &MathFunction, format: Type) -> Option<String> {
        Some((self.symbol)(function, format)).filter(|name| self.defined.contains(name))
    }
}

fn in_each_format() -> impl Iterator<Item = (MathFunction, Type)> {
    math_functions().flat_map(|function| [(function, Type::F16), (function, Type::Bf16)])
}

/// The sources in the `core-math-sys` crate, which cargo fetches.
fn core_math_sources() -> PathBuf {
    let manifest = scratch("core-math/crate").join("Cargo.toml");
    let text = format!(
        "[package]\nname = 'peer'\nedition = '2024'\n[lib]\npath = 'none.rs'\n\
         [dependencies]\ncore-math-sys = '={CORE_MATH_VERSION}'\n[workspace]\n"
    );
    fs::write(&manifest, text).unwrap();
    let printed = run(Command::new(env!("CARGO"))
        .args(["metadata", "--quiet", "--format-version=1", "--manifest-path"])
        .arg(manifest));
    let metadata: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let package =
        metadata["packages"].as_array().unwrap().iter().find(|one| one["name"] == "core-math-sys");
    Path::new(package.unwrap()["manifest_path"].as_str().unwrap()).with_file_name("vendor/src")
}

/// It is linked with its compiler's own runtime, so that it calls nothing of halfrt's.
pub fn core_math() -> Peer {
    let object = cargo_folder().join(format!("core-math-{CORE_MATH_VERSION}.o"));
    if !object.exists() {
        let (sources, gcc) = (core_math_sources(), Compiler::named("gcc-16"));
        let source = |(MathFunction { name, .. }, format)| match format {
            Type::F16 => sources.join(format!("binary16/{name}/{name}f16.c")),
            _ => sources.join(format!("binaryb16/{name}/{name}_bf16.c")),
        };
        let whole = scratch("core-math/objects").join("whole.o");
        let mut compile = gcc.command();
        compile.args(["-O3", "-w", "-march=x86-64-v3", "-frounding-math", "-falign-functions=64"]);
        compile.args(in_each_format().map(source).filter(|source| source.exists()));
        run(compile.args(["-r", "-nostdlib", "-lgcc", "-o"]).arg(&whole));
        run(Command::new("objcopy").args(["-w", "-G", "cr_*"]).args([&whole, &object]));
    }
    let symbol = |function: &MathFunction, format| {
        format!("cr_{}{}", function.name, if format == Type::F16 { "f16" } else { "_bf16" })
    };
    Peer {
        name: "CORE-MATH",
        in_integers: None,
        defined: objects::defined(&object),
        object,
        symbol,
    }
}

pub fn llvm_libc() -> Peer {
    fn own_name(function: &MathFunction, format: Type) -> String {
        match format {
            Type::F16 => function.standard_name().to_string(),
            _ => function.bfloat_name().to_string(),
        }
    }
    let library = run(Command::new("llvm-config-22").arg("--libdir"));
    let library = Path::new(library.trim()).join("libllvmlibc.a");
    let object = scratch("llvm-libc").join("llvm-libc.o");
    let (mut link, mut rename) = (Command::new("ld.lld-22"), Command::new("objcopy"));
    let mut names = Vec::from_iter(in_each_format().map(|(one, format)| own_name(&one, format)));
    let indexed = objects::indexed(&library);
    names.sort();
    names.dedup();
    for name in names.iter().filter(|name| indexed.contains(name)) {
        link.args(["-u", name]);
        rename.arg(format!("--redefine-sym={name}=llvm_{name}"));
    }
    let runtime = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    run(link.args(["-r", "--force-group-allocation", "-o"]).args([&object, &library, &runtime]));
    run(rename.args(["-w", "-G", "llvm_*"]).arg(&object));
    let symbol = |function: &MathFunction, format| format!("llvm_{}", own_name(function, format));
    Peer {
        name: "LLVM libc",
        in_integers: Some(Type::Bf16),
        defined: objects::defined(&object),
        object,
        symbol,
    }
}
