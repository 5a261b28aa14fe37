//! Questions for rustc, and the running of other programs.

use anyhow::{Context, Result, ensure};
use halfrt_abi::{Error, Facts, Target};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Requires success, and returns the standard output.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(
        output.status.success(),
        "{program} failed {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}

/// One of cargo's commands. A source tarball has the crates that it needs, but not those of `core`.
pub fn cargo(command: &str, may_use_vendored: bool) -> Command {
    const VENDORED: &str = "vendor/config.toml";
    // It is a path, or words such as `cargo --offline`.
    let given = env::var("CARGO").unwrap_or_default();
    let mut words = given
        .split(|c: char| c == ' ' && !Path::new(&given).exists())
        .filter(|word| !word.is_empty());
    let mut cargo = Command::new(words.next().unwrap_or("cargo"));
    cargo.args(words);
    cargo.args([command, "--locked"]).env_remove("CARGO_BUILD_TARGET").stderr(Stdio::inherit());
    if may_use_vendored && Path::new(VENDORED).exists() {
        cargo.args(["--config", VENDORED]);
    }
    cargo
}

pub fn command() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

fn print(what: &str, triple: Option<&str>) -> Result<String> {
    let mut rustc = command();
    rustc.args(["--print", what]).args(triple.map(|triple| format!("--target={triple}")));
    Ok(String::from_utf8(output(&mut rustc)?)?.trim_end().into())
}

pub fn host() -> Result<String> {
    print("host-tuple", None)
}

pub fn path(what: &str, triple: &str) -> Result<PathBuf> {
    print(what, Some(triple)).map(PathBuf::from)
}

/// A target that halfrt has a record of, or else one that this rustc knows.
pub fn target(name: &str) -> Result<&'static Target, Error> {
    let recorded = Target::find(name);
    if recorded != Err(Error::UnknownTarget) {
        return recorded;
    }
    let triple: &str = name.trim().to_ascii_lowercase().leak();
    let cfg = print("cfg", Some(triple)).map_err(|_| Error::UnknownTarget)?;
    let facts = Facts::from_cfg(triple, |key| values(&cfg, key).leak());
    Ok(Box::leak(Target::new(triple, facts)?.into()))
}

/// The values of lines such as `target_feature="sse2"`, joined by commas.
fn values(cfg: &str, key: &str) -> String {
    let start = format!("target_{key}=\"");
    let values = cfg.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix('"'));
    Vec::from_iter(values).join(",")
}
