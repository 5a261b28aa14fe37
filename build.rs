//! Resolves `HALFRT_ABI` and `HALFRT_HW`, and renders the entry points that `abi` asks for.

use halfrt_abi::{Abi, Convention, Family, Operation, Register, Returns, Routine, Target};
use halfrt_abi::{Type, Value, Wide};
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

    let standard =
        target.routines().map(|routine| standard_entry(routine, conventions.of_routine(routine)));
    let plain = halfrt_abi::plain_forms().map(plain_entry);
    let path = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("entries.rs");
    fs::write(&path, standard.chain(plain).collect::<String>())
        .map_err(|error| format!("{}: {error}", path.display()))
}

fn setting(name: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned()
}

fn standard_entry(routine: &Routine, convention: Convention) -> String {
    let argument = match convention.argument {
        Register::Integer => "InInteger",
        Register::Float => "InFloat",
    };
    let result = match (convention.result, routine.operation.result()) {
        (Returns::In(Register::Integer), Value::Complex) => "ComplexInInteger",
        (_, Value::Complex) => "ComplexInC",
        (Returns::In(Register::Integer), _) if routine.family == Family::Aeabi => "InSignedInteger",
        (Returns::In(Register::Integer), _) => "InInteger",
        (Returns::In(Register::Float), _) => "InFloat",
        (Returns::Both, _) => "InBoth",
        (Returns::AsFloat, _) => "AsFloat",
    };
    entry(routine.name, routine.operation, [argument, result], |format| {
        match (format, convention.wide) {
            (Type::F32, Wide::InIntegers) => "u32",
            (Type::F64, Wide::InIntegers) => "u64",
            (Type::F80, _) => "X87",
            (Type::F128, Wide::InVector) => "Vector",
            (Type::F128, _) => "Quad",
            _ => format.name(),
        }
    })
}

fn plain_entry(operation: Operation) -> String {
    let wide = |format: Type| if format.bits() > 64 { "Words" } else { format.name() };
    entry(&format!("halfrt_{operation}"), operation, ["InInteger"; 2], wide)
}

/// `narrow` has the carriers of a 16-bit argument and of a 16-bit result.
fn entry(
    name: &str,
    operation: Operation,
    narrow: [&str; 2],
    wide: impl Fn(Type) -> &'static str,
) -> String {
    let carrier = |value: Value, narrow: &str| match value {
        _ if value.is_16_bit() => narrow.to_owned(),
        Value::Float(format) => wide(format).to_owned(),
        Value::BitInt => "Limbs, precision: i32".to_owned(),
        Value::Comparison => "isize".to_owned(),
        integer => integer.to_string(),
    };
    let (first, result) =
        (carrier(operation.argument(), narrow[0]), carrier(operation.result(), narrow[1]));
    let more: String = (1..operation.arity()).map(|index| format!(", x{index}: {first}")).collect();
    format!("entry!({name} = {operation}({first}{more}) -> {result});\n")
}
