//! Questions for rustc.

use anyhow::{Context, Result, ensure};
use halfrt_abi::{Error, Facts, Target};
use std::path::PathBuf;
use std::{env, process::Command};

fn print(what: &str, triple: &str) -> Result<String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc).args(["--print", what, "--target", triple]).output();
    let output = output.context("cannot run rustc")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

pub fn path(what: &str, triple: &str) -> Result<PathBuf> {
    print(what, triple).map(PathBuf::from)
}

pub fn features(triple: &str) -> Result<String> {
    Ok(values(&print("cfg", triple)?, "feature"))
}

/// A target that halfrt has a record of, or else one that this rustc knows.
pub fn target(name: &str) -> Result<Target, Error> {
    let recorded = Target::find(name).copied();
    if recorded != Err(Error::UnknownTarget) {
        return recorded;
    }
    let triple: &str = name.trim().to_ascii_lowercase().leak();
    let cfg = print("cfg", triple).map_err(|_| Error::UnknownTarget)?;
    Target::new(triple, Facts::from_cfg(triple, |key| values(&cfg, key).leak()))
}

/// The values of lines such as `target_feature="sse2"`, joined by commas.
fn values(cfg: &str, key: &str) -> String {
    let start = format!("target_{key}=\"");
    let values = cfg.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix('"'));
    Vec::from_iter(values).join(",")
}
