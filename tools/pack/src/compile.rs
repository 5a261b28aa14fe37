//! Runs cargo. `HALFRT_ABI` and `HALFRT_HW` reach `build.rs` through the environment.

use crate::rustc;
use anyhow::{Context, Result, bail, ensure};
use halfrt_abi::{Abi, Architecture, Platform, System, Target};
use std::path::Path;
use std::{env, fs, process::Command};

const BUILD_CORE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/build-core.toml");

/// The crate, built with some features.
pub fn rlib(target: &Target, target_dir: &Path, features: &str) -> Result<Vec<u8>> {
    let triple = target.triple;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "rustc",
        "--locked",
        "--package=halfrt",
        "--profile=archive",
        "--features",
        features,
    ]);
    cargo.args(["--target", triple, "--target-dir"]).arg(target_dir);
    if !rustc::path("target-libdir", triple)?.exists() {
        if !rustc::path("sysroot", triple)?.join("lib/rustlib/src/rust/library/core").exists() {
            bail!(
                "Rust has no library for {triple}; \
                 run `rustup target add {triple}` or `rustup component add rust-src`"
            );
        }
        // Only building `core` is unstable. halfrt itself enables no feature.
        cargo.env("RUSTC_BOOTSTRAP", "1").args(["--config", BUILD_CORE]);
    }
    // The user's flags come after the profile's, so these must come after them.
    for (name, separator) in [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")] {
        if let Some(flags) = env::var(name).ok().filter(|flags| !flags.is_empty()) {
            cargo.env(
                name,
                [&flags, "-Ccodegen-units=1024", "-Clto=off", "-Clinker-plugin-lto=no"]
                    .join(separator),
            );
        }
    }
    let status = cargo.arg("--").args(code_generation(&target.platform)).status();
    ensure!(status.context("cannot run cargo")?.success(), "the build for {triple} failed");
    let rlib = target_dir.join(triple).join("archive/libhalfrt.rlib");
    fs::read(&rlib).with_context(|| format!("cannot read {}", rlib.display()))
}

fn code_generation(platform: &Platform) -> Vec<&'static str> {
    let mut flags = match platform.architecture() {
        // A routine that straddles two cache lines takes about a fifth longer.
        Architecture::X86_64 | Architecture::X86 => vec!["-Cllvm-args=-align-all-functions=6"],
        // Arm's unwind tables would refer to a personality routine in libgcc.
        Architecture::Arm => vec!["-Cforce-unwind-tables=no"],
        // This suits a shared module and a static one alike.
        Architecture::Wasm32 => vec!["-Crelocation-model=pic"],
        _ => Vec::new(),
    };
    if platform.landing_pad().is_some() {
        // The cases of a jump table would need pads too.
        flags.push("-Cjump-tables=no");
        if platform.architecture() != Architecture::Aarch64 {
            flags.push("-Cllvm-args=-x86-indirect-branch-tracking");
        }
    }
    if platform.system == System::Firmware && platform.convention.pointer_bits <= 32 {
        flags.push("-Copt-level=s");
    }
    flags
}

/// The setting that `build.rs` has accepted.
pub fn abi() -> Result<Abi> {
    let setting = env::var("HALFRT_ABI").unwrap_or_default();
    Ok(if setting.trim().is_empty() { Abi::Auto } else { setting.parse()? })
}
