//! Resolves `HALFRT_ABI` and `HALFRT_HW`, and renders the entry points that `abi` asks for.

use halfrt_abi::{Abi, Convention, Family, Register, Returns, Symbol, Target, Type, Wide};
use std::{env, fs, path::Path};

fn main() {
    if let Err(message) = configure() {
        message.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn configure() -> Result<(), String> {
    println!("cargo::rustc-check-cfg=cfg(f16c_dispatch, thumb, thumb2)");
    match setting("HALFRT_HW").to_ascii_lowercase().as_str() {
        "" | "auto" | "on" => println!("cargo::rustc-cfg=f16c_dispatch"),
        "off" => {}
        other => {
            return Err(format!("HALFRT_HW={other}: unknown value; the choices are auto, off"));
        }
    }

    let text = setting("HALFRT_ABI");
    // The Rust API has no calling convention, so it builds for any target.
    if text.is_empty() && env::var_os("CARGO_FEATURE_EXPORT").is_none() {
        return Ok(());
    }
    let abi = if text.is_empty() { Ok(Abi::Auto) } else { text.parse() };
    let abi = abi.map_err(|error| format!("HALFRT_ABI={text}: {error}"))?;
    let triple = env::var("TARGET").expect("cargo sets TARGET");
    let target = Target::find(&triple).map_err(|error| format!("{triple}: {error}"))?;
    let conventions = target.resolve(abi).map_err(|error| error.to_string())?;
    // Stable Rust does not show Arm's features to `cfg`.
    if triple.starts_with("thumb") {
        println!("cargo::rustc-cfg=thumb");
        if !triple.starts_with("thumbv6m") {
            println!("cargo::rustc-cfg=thumb2");
        }
    }

    let standard = target.symbols().map(|symbol| standard_entry(symbol, conventions.of(symbol)));
    let plain = halfrt_abi::conversions().map(plain_entry);
    let path = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("entries.rs");
    fs::write(&path, standard.chain(plain).collect::<String>())
        .map_err(|error| format!("{}: {error}", path.display()))
}

fn setting(name: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned()
}

fn standard_entry(symbol: &Symbol, convention: Convention) -> String {
    let carrier = |format, sixteen_bits| match (format, convention.wide) {
        (Type::F32, Wide::InIntegers) => "u32",
        (Type::F64, Wide::InIntegers) => "u64",
        (Type::F32 | Type::F64, _) => format.name(),
        (Type::F80, _) => "X87",
        (Type::F128, Wide::InVector) => "Vector",
        (Type::F128, _) => "Quad",
        (Type::F16 | Type::F16Alt | Type::Bf16, _) => sixteen_bits,
    };
    let argument = match convention.argument {
        Register::Integer => "InInteger",
        Register::Float => "InFloat",
    };
    let result = match convention.result {
        Returns::In(Register::Integer) if symbol.family == Family::Aeabi => "InSignedInteger",
        Returns::In(Register::Integer) => "InInteger",
        Returns::In(Register::Float) => "InFloat",
        Returns::Both => "InBoth",
        Returns::AsFloat => "AsFloat",
    };
    entry(symbol.name, symbol, carrier(symbol.from, argument), carrier(symbol.to, result))
}

fn plain_entry(symbol: &Symbol) -> String {
    let carrier = |format| match format {
        Type::F16 | Type::F16Alt | Type::Bf16 => "InInteger",
        Type::F32 | Type::F64 => format.name(),
        Type::F80 | Type::F128 => "Words",
    };
    let name = format!("halfrt_{}", symbol.operation());
    entry(&name, symbol, carrier(symbol.from), carrier(symbol.to))
}

fn entry(name: &str, symbol: &Symbol, argument: &str, result: &str) -> String {
    format!("entry!({name} = {}({argument}) -> {result});\n", symbol.operation())
}
