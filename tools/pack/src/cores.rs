//! Checks the `CPU` and `FEATURES` settings, and finds what they demand of a caller's core.

use crate::{rustc, settings::Settings};
use anyhow::{Result, bail, ensure};
use halfrt_abi::{Architecture::*, Core};
use std::fs;

/// The condition that a C compiler's CPU has the archive's instructions.
pub fn condition(settings: &Settings) -> Result<String> {
    let (target, architecture) = (settings.target, settings.target.platform.architecture());
    let usual = target.cpu_condition().to_string();
    if !matches!(architecture, Arm | Avr | Riscv32 | Riscv64) {
        ensure!(
            !settings.names_its_core(),
            "{settings}: CPU and FEATURES need an Arm, RISC-V or AVR TARGET"
        );
        return Ok(usual);
    }
    let flags = settings.flags();
    if !flags.iter().any(|flag| flag.contains("target-cpu") || flag.contains("target-feature")) {
        return Ok(usual);
    }
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("empty.rs"), Core::SOURCE)?;
    let mut rustc = rustc::command();
    rustc.current_dir(&folder).env("RUSTC_BOOTSTRAP", "1").args(Core::ARGUMENTS).args(flags);
    let output = rustc.args(["empty.rs", "--target", target.triple]).output()?;
    // LLVM only warns of a name that it does not know.
    let complaints = String::from_utf8_lossy(&output.stderr);
    if let Some(first) = complaints.lines().next() {
        let cause = first.split(" (ignoring").next().unwrap_or(first);
        bail!(
            "{settings}: {cause}; see rustc --target {} --print target-cpus, or target-features",
            target.triple
        );
    }
    // AVR's linker refuses an object for another family by itself.
    if architecture == Avr {
        return Ok(usual);
    }
    let assembly = String::from_utf8(output.stdout)?;
    if let Some(reason) = Core(&assembly).misfit(target) {
        bail!("{settings}: that core needs another TARGET, as {reason}");
    }
    Ok(Core(&assembly).condition().to_string())
}
