//! Runs cargo. `HALFRT_ABI` and `HALFRT_HW` reach `build.rs` through the environment.

use anyhow::{Context, Result, ensure};
use halfrt_abi::Target;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn rlib(target: &Target, target_dir: &Path) -> Result<PathBuf> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package=halfrt", "--features=export", "--profile=archive"])
        .args(["--target", target.triple, "--target-dir"])
        .arg(target_dir)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the build for {} failed", target.triple);
    Ok(target_dir.join(target.triple).join("archive/libhalfrt.rlib"))
}
