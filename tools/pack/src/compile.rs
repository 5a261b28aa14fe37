//! Runs cargo. `HALFRT_ABI` and `HALFRT_HW` reach `build.rs` through the environment.

use anyhow::{Context, Result, ensure};
use halfrt_abi::Target;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn rlib(target: &Target, target_dir: &Path) -> Result<PathBuf> {
    let status = Command::new(env!("CARGO"))
        .args(["rustc", "--locked", "--package=halfrt", "--features=export", "--profile=archive"])
        .args(["--target", target.triple, "--target-dir"])
        .arg(target_dir)
        // A routine that straddles two cache lines takes about a fifth longer.
        .args(["--", "-Cllvm-args=-align-all-functions=6"])
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the build for {} failed", target.triple);
    Ok(target_dir.join(target.triple).join("archive/libhalfrt.rlib"))
}
