//! Resolves the target, `HALFRT_ABI` and `HALFRT_HW`, and writes the entry points that `abi` asks for.

#[path = "codegen/entry.rs"]
mod entry;
#[path = "codegen/math.rs"]
mod math;
#[path = "codegen/operands.rs"]
mod operands;
#[path = "codegen/shims.rs"]
mod shims;
#[path = "codegen/tables.rs"]
mod tables;

use halfrt_abi::{Abi, Core, Facts, FloatAbi, InstructionSet, Target, Value, plain_forms};
use std::{env, fs, path::Path, process::Command};

fn main() {
    if let Err(message) = configure() {
        message.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn configure() -> Result<(), String> {
    println!("cargo::rustc-check-cfg=cfg(bitint, bti, c_symbols, f16c_dispatch, float_helpers)");
    println!(
        "cargo::rustc-check-cfg=cfg(float_paths, hard_double, hard_float, math_forms, simd, sse2, zfh)"
    );
    println!("cargo::rustc-check-cfg=cfg(cortex_m_fpu, helium, quick_floats)");
    println!(r#"cargo::rustc-check-cfg=cfg(cortex_m, values(none(), "mainline"))"#);
    match setting("HALFRT_HW").to_ascii_lowercase().as_str() {
        "" | "auto" | "on" if target().is_ok_and(|target| target.platform.is_enclave) => {}
        "" | "auto" | "on" => println!("cargo::rustc-cfg=f16c_dispatch"),
        "off" => {}
        other => {
            return Err(format!("HALFRT_HW={other}: unknown value; the choices are auto, off"));
        }
    }

    for feature in hidden_features()? {
        println!("cargo::rustc-cfg={feature}");
    }
    let pad = target().ok().and_then(|target| target.platform.landing_pad());
    if pad.is_some() && target_cfg("arch") == "aarch64" {
        println!("cargo::rustc-cfg=bti");
    }

    let has = |feature| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let has_math = has("MATH") || has("JIT");
    let has_c_symbols = has("EXPORT") || has_math || has("STORAGE");
    if has_c_symbols {
        println!("cargo::rustc-cfg=c_symbols");
    }
    // Only `export` depends on the setting, so the others need no rebuilding for another.
    let text = if has_c_symbols && !has("EXPORT") { String::new() } else { setting("HALFRT_ABI") };
    let abi = if text.is_empty() { Ok(Abi::Auto) } else { text.parse() };
    let abi = abi.map_err(|error| format!("HALFRT_ABI={text}: {error}"))?;
    // The Rust API and `storage` pass no 16-bit float, so they build for any target.
    if !has("EXPORT") && !has_math && text.is_empty() {
        return Ok(());
    }
    let target = target()?;
    let conventions = target.resolve(abi).map_err(|error| error.to_string())?;
    let mut source = String::new();
    if has("EXPORT") {
        source += &standard_names(target, abi)?;
    }
    if has("EXPORT") || has("ARCHIVE") {
        source += &plain(target)?;
    }
    if has("EXPORT") && has("MATH") {
        source += &math::standard_names(target, conventions.of_math())?;
    }
    if has_math {
        println!("cargo::rustc-cfg=math_forms");
        source += &math::forms(target)?;
        write("ilogb.rs", format!("{:?}", target.ilogb_gives_int_min()))?;
    }
    if has("JIT") {
        let jit = tables::render(target)?;
        if target.float_helpers().next().is_some() {
            println!("cargo::rustc-cfg=float_helpers");
        }
        source += &jit.entries;
        write("jit_tables.rs", jit.tables)?;
    }
    let has_bitint = target.routines().any(|routine| routine.operation.argument() == Value::BitInt);
    if has_bitint && (has("EXPORT") || has("JIT")) {
        println!("cargo::rustc-cfg=bitint");
    }
    write("entry_points.rs", source)
}

/// What stable rustc's own `cfg` does not show, and short names for what it does.
fn hidden_features() -> Result<impl Iterator<Item = &'static str>, String> {
    let Facts { arch, float_abi, instruction_set, .. } = facts().1;
    let is_hard_float = matches!(float_abi, Some(FloatAbi::Single | FloatAbi::Hard));
    let is_mainline = instruction_set == InstructionSet::CortexMMainline;
    let has = |feature| target_cfg("feature").split(',').any(|enabled| enabled == feature);
    let has_neon = arch == "aarch64" && has("neon") && target_cfg("abi") != "softfloat";
    let is_riscv = arch.starts_with("riscv");
    let assembly =
        if is_mainline || is_riscv && is_hard_float { empty_crate()? } else { String::new() };
    let core = Core(&assembly);
    // A program with the soft-float ABI may still have an FPU.
    let has_cortex_m_fpu =
        is_mainline && (is_hard_float || core.fpu().is_some_and(|name| name.starts_with("fpv")));
    let features = [
        ("sse2", has("sse2")),
        // Whether the arrays have vector paths, and whether the scalar paths compute in floats.
        ("simd", has("sse2") || has_neon && target_cfg("endian") == "little"),
        ("float_paths", has("sse2") || has_neon || is_riscv && is_hard_float),
        ("hard_float", is_hard_float),
        ("hard_double", float_abi == Some(FloatAbi::Hard)),
        ("cortex_m", is_mainline || instruction_set == InstructionSet::CortexMBaseline),
        (r#"cortex_m="mainline""#, is_mainline),
        ("cortex_m_fpu", has_cortex_m_fpu),
        ("helium", has_cortex_m_fpu && core.has_helium()),
        ("zfh", core.extensions().any(|name| name == "zfhmin")),
        // Whether Rust's own `f32` is quicker than the integer kernels. The x87 would round twice.
        ("quick_floats", has("sse2") || has_cortex_m_fpu || is_hard_float && arch != "x86"),
    ];
    Ok(features.into_iter().filter_map(|(name, holds)| holds.then_some(name)))
}

/// rustc's assembly for an empty crate, which shows what the triple, the CPU and the flags allow between
/// them. `RUSTC_BOOTSTRAP` is set for this query alone. If it fails, only the triple counts.
fn empty_crate() -> Result<String, String> {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC").expect("cargo sets RUSTC"));
    rustc.env("RUSTC_BOOTSTRAP", "1").args(Core::ARGUMENTS).args(["--target", facts().0]);
    let source = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("empty.rs");
    write("empty.rs", Core::SOURCE.into())?;
    rustc.args(flags.split_terminator('\x1f')).arg(&source).current_dir(source.with_file_name(""));
    let assembly = rustc.output().map_err(|error| format!("cannot run rustc: {error}"))?.stdout;
    Ok(String::from_utf8_lossy(&assembly).into())
}

fn target_cfg(key: &str) -> &'static str {
    env::var(format!("CARGO_CFG_TARGET_{}", key.to_uppercase())).unwrap_or_default().leak()
}

fn facts() -> (&'static str, Facts) {
    let triple: &str = env::var("TARGET").expect("cargo sets TARGET").leak();
    (triple, Facts::from_cfg(triple, target_cfg))
}

fn target() -> Result<&'static Target, String> {
    let (triple, facts) = facts();
    let target = Target::new(triple, facts);
    Ok(Box::leak(target.map_err(|error| format!("{triple}: {error}"))?.into()))
}

/// The standard names and Julia's.
fn standard_names(target: &'static Target, abi: Abi) -> Result<String, String> {
    let standard = target.defined_routines(abi).map(|routine| {
        entry::standard(
            target,
            abi,
            routine,
            lowered(routine.name, target.variant(abi, routine))?.lowering,
        )
    });
    let julias = target.julia_routines(abi).map_err(|error| error.to_string())?;
    let julias =
        julias.map(|(name, variant)| entry::render(&target.platform, name, variant.lowering, ""));
    standard.chain(julias).collect()
}

fn plain(target: &'static Target) -> Result<String, String> {
    let source = |operation| {
        let name = format!("halfrt_{operation}");
        let lowering = lowered(&name, target.platform.convention.lower_plain(operation))?;
        entry::render(&target.platform, &name, lowering, "")
    };
    plain_forms().map(source).collect()
}

fn lowered<T>(name: &str, lowering: Option<T>) -> Result<T, String> {
    lowering.ok_or_else(|| format!("a rule for {name} needs a register that its convention lacks"))
}

fn setting(name: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned()
}

fn write(name: &str, text: String) -> Result<(), String> {
    let path = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(name);
    fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))
}
