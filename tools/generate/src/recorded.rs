//! `abi/src/recorded.rs`: the installed rustc's facts about each of its targets.

use serde_json::Value;
use std::process::Command;

const INTRODUCTION: &str = "\
//! rustc's facts about each of its targets. Written by `make generate`.
//!
//! They let a triple be looked up without rustc, and supply what stable rustc does not show.

use crate::{Facts, FloatAbi::*, InstructionSet::*, ObjectFormat::*};

const BIG: bool = true;
const LITTLE: bool = false;

pub const RECORDED: &[(&str, Facts)] = &[
";

/// Asks rustc a question that only its unstable interface answers. No build depends on that.
fn rustc(arguments: &[&str]) -> String {
    let output = Command::new("rustc").env("RUSTC_BOOTSTRAP", "1").args(arguments).output();
    let output = output.expect("cannot run rustc");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("rustc prints UTF-8")
}

fn float_abi(spec: &Value) -> &'static str {
    let text = |key| spec[key].as_str().unwrap_or_default();
    let has = |feature| text("features").split(',').any(|enabled| enabled == feature);
    match text("llvm-abiname") {
        "ilp32" | "ilp32e" | "ilp32s" | "lp64" | "lp64s" => "Soft",
        "ilp32f" | "lp64f" => "Single",
        _ if has("+single-float") => "Single",
        _ if has("+soft-float") || text("llvm-floatabi") == "soft" => "Soft",
        _ if text("abi") == "softfloat" || ["avr", "hexagon", "msp430"].contains(&text("arch")) => {
            "Soft"
        }
        _ => "Hard",
    }
}

fn instruction_set(triple: &str, arch: &str) -> &'static str {
    if triple.starts_with("arm64e-") {
        return "SignedPointers";
    } else if !["arm", "x86", "x86_64"].contains(&arch) {
        return "Other";
    }
    // A specification leaves out the features that its CPU implies.
    let cfg = rustc(&["--print=cfg", "--target", triple]);
    match ["sse2", "mclass", "thumb2"].map(|name| cfg.contains(&format!("feature=\"{name}\""))) {
        [true, ..] => "Sse2",
        [_, true, false] => "CortexMBaseline",
        [_, true, true] => "CortexMMainline",
        _ => "Other",
    }
}

fn row(triple: &str, spec: &Value) -> String {
    let text = |key, default| spec[key].as_str().unwrap_or(default);
    let names = [text("arch", ""), text("os", "none"), text("env", ""), text("abi", "")];
    let format = match text("binary-format", "elf") {
        _ if spec["is-like-wasm"] == true => "Wasm",
        "elf" => "Elf",
        "mach-o" => "MachO",
        "coff" => "Coff",
        "xcoff" => "Xcoff",
        other => panic!("{triple} has the unknown object format {other}"),
    };
    format!(
        "    ({triple:?}, Facts::row({names:?}, {}, {}, {format}, {}, {})),\n",
        spec["target-pointer-width"],
        text("target-endian", "little").to_uppercase(),
        float_abi(spec),
        instruction_set(triple, names[0]),
    )
}

/// Keeps the rows of `previous` that this rustc lacks, since a released name stays.
pub fn render(previous: &str) -> String {
    let specs = rustc(&["-Zunstable-options", "--print=all-target-specs-json"]);
    let specs: serde_json::Map<_, _> = serde_json::from_str(&specs).expect("rustc prints JSON");
    let mut rows: Vec<_> = specs.iter().map(|(triple, spec)| row(triple, spec)).collect();
    let is_dropped =
        |line: &&str| line.split('"').nth(1).is_some_and(|triple| !specs.contains_key(triple));
    rows.extend(previous.lines().filter(is_dropped).map(|line| format!("{line}\n")));
    // `TARGETS` starts with the most common one.
    rows.sort_by_key(|row| (!row.contains("\"x86_64-unknown-linux-gnu\""), row.clone()));
    format!("{INTRODUCTION}{}];\n", rows.concat())
}
