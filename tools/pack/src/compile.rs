//! Runs cargo. `HALFRT_ABI` and `HALFRT_HW` reach `build.rs` through the environment.

use anyhow::{Context, Result, bail, ensure};
use halfrt_abi::{Abi, Target};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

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
    if !rustc_path("target-libdir", triple)?.exists() {
        if !rustc_path("sysroot", triple)?.join("lib/rustlib/src/rust/library/core").exists() {
            bail!(
                "Rust has no library for {triple}; \
                 run `rustup target add {triple}` or `rustup component add rust-src`"
            );
        }
        // Only building `core` is unstable. halfrt itself enables no feature.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
    }
    let status = cargo.arg("--").args(code_generation(triple)).status();
    ensure!(status.context("cannot run cargo")?.success(), "the build for {triple} failed");
    let rlib = target_dir.join(triple).join("archive/libhalfrt.rlib");
    fs::read(&rlib).with_context(|| format!("cannot read {}", rlib.display()))
}

fn code_generation(triple: &str) -> &'static [&'static str] {
    match triple.split('-').next().unwrap_or_default() {
        // A routine that straddles two cache lines takes about a fifth longer.
        "x86_64" | "i686" => &["-Cllvm-args=-align-all-functions=6"],
        // Arm's unwind tables would refer to a personality routine in libgcc.
        "armv5te" | "armv7" => &["-Cforce-unwind-tables=no"],
        firmware if firmware.starts_with("thumb") || firmware.starts_with("riscv32") => {
            &["-Copt-level=s"]
        }
        _ => &[],
    }
}

pub fn rustc_path(what: &str, triple: &str) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc).args(["--print", what, "--target", triple]).output();
    let output = output.context("cannot run rustc")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

/// The setting that `build.rs` has accepted.
pub fn abi() -> Result<Abi> {
    Ok(env::var("HALFRT_ABI")?.parse()?)
}
