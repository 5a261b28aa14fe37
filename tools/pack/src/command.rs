//! Builds the `halfrt` command, which is always for this machine.

use crate::{files, rustc, settings::Arguments};
use anyhow::Result;
use std::path::{self, Path};
use std::{env, fs, process::Command};

/// What `halfrt manual` writes.
pub const MANUAL: [&str; 8] = [
    "man/man1/halfrt.1",
    "man/man1/halfrt-check.1",
    "man/man1/halfrt-explain.1",
    "man/man1/halfrt-inspect.1",
    "man/man1/halfrt-manual.1",
    "bash-completion/completions/halfrt",
    "fish/vendor_completions.d/halfrt.fish",
    "zsh/site-functions/_halfrt",
];

pub fn is_current(folder: &Path) -> Result<bool> {
    Ok(fs::read_to_string(folder.join("cli/sources")).ok()
        == Some(files::fingerprint_of_sources()?))
}

/// `cargo install` knows where cargo leaves a program, whatever its configuration says.
pub fn build(given: &Arguments) -> Result<()> {
    let (root, sources) =
        (path::absolute(given.build_folder().join("cli"))?, files::fingerprint_of_sources()?);
    let _turn = files::lock(&root)?;
    let mut cargo = rustc::cargo("install", true);
    cargo
        .args(["--quiet", "--force", "--no-track", "--profile=cli", "--path=tools/cli", "--root"])
        .arg(&root);
    // With its folder on PATH, cargo does not advise putting it there.
    let path = env::var_os("PATH").unwrap_or_default();
    cargo.env(
        "PATH",
        env::join_paths(env::split_paths(&path).chain([root.join("bin")])).unwrap_or(path),
    );
    cargo.env_remove("HALFRT_ABI");
    if given.get("TARGET").is_some_and(|triple| rustc::host().is_ok_and(|host| host != triple)) {
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    }
    rustc::output(&mut cargo)?;
    rustc::output(Command::new(root.join("bin/halfrt")).arg("manual").arg(root.join("share")))?;
    Ok(fs::write(root.join("sources"), sources)?)
}
