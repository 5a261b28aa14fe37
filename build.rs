//! Resolves `HALFRT_ABI` and `HALFRT_HW`, and renders the entry points that `abi` asks for.

#[path = "codegen/entries.rs"]
mod entries;
#[path = "codegen/tables.rs"]
mod tables;

use halfrt_abi::{Abi, Target, plain_forms};
use std::{env, fs, path::Path};

fn main() {
    if let Err(message) = configure() {
        message.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn configure() -> Result<(), String> {
    println!("cargo::rustc-check-cfg=cfg(c_symbols, f16c_dispatch, thumb, thumb2)");
    match setting("HALFRT_HW").to_ascii_lowercase().as_str() {
        "" | "auto" | "on" => println!("cargo::rustc-cfg=f16c_dispatch"),
        "off" => {}
        other => {
            return Err(format!("HALFRT_HW={other}: unknown value; the choices are auto, off"));
        }
    }

    let has = |feature| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let has_c_symbols = has("EXPORT") || has("JIT") || has("STORAGE");
    // Only `export` depends on the setting, so the others need no rebuilding for another.
    let text = if has_c_symbols && !has("EXPORT") { String::new() } else { setting("HALFRT_ABI") };
    if has_c_symbols {
        println!("cargo::rustc-cfg=c_symbols");
    } else if text.is_empty() {
        // The Rust API has no calling convention, so it builds for any target.
        return Ok(());
    }
    let abi = if text.is_empty() { Ok(Abi::Auto) } else { text.parse() };
    let abi = abi.map_err(|error| format!("HALFRT_ABI={text}: {error}"))?;
    let triple = env::var("TARGET").expect("cargo sets TARGET");
    let target = Target::find(&triple).map_err(|error| format!("{triple}: {error}"))?;
    // Stable Rust does not show Arm's features to `cfg`.
    if triple.starts_with("thumb") {
        println!("cargo::rustc-cfg=thumb");
        if !triple.starts_with("thumbv6m") {
            println!("cargo::rustc-cfg=thumb2");
        }
    }

    write("exports.rs", exported(target, abi).map_err(|error| error.to_string())?)?;
    let jit = tables::render(target);
    write("jit_entries.rs", jit.entries)?;
    write("jit_tables.rs", jit.tables)
}

fn exported(target: &'static Target, abi: Abi) -> Result<String, halfrt_abi::Error> {
    let conventions = target.resolve(abi)?;
    let standard = target.routines().map(|routine| {
        entries::line(routine.name, &entries::standard(routine, conventions.of_routine(routine)))
    });
    let julia = target.julia_routines(abi)?.map(|routine| {
        entries::line(
            routine.name,
            &entries::under(routine.convention, routine.operation, "InInteger"),
        )
    });
    let plain = plain_forms()
        .map(|plain| entries::line(&format!("halfrt_{plain}"), &entries::plain(plain)));
    Ok(standard.chain(julia).chain(plain).collect())
}

fn setting(name: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned()
}

fn write(name: &str, text: String) -> Result<(), String> {
    let path = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(name);
    fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))
}
