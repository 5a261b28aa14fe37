//! Compiles the crate for a target. The `ABI` setting plays no part in that.

use crate::{files, rustc, settings::Settings};
use anyhow::{Context, Result, ensure};
use halfrt_abi::{Architecture, Platform, System};
use serde_json::{Deserializer, Value, json};
use std::path::Path;

/// A staticlib would bring all of `core`, a panic handler and Rust's own builtins. An rlib holds only
/// its own crate's objects.
pub fn rlib(settings: &Settings, folder: &Path) -> Result<Vec<u8>> {
    let target = settings.target;
    // A sanitizer's target would make the archive need that sanitizer's library. The plain one's code
    // links into such programs too.
    let triple = &*match target.triple.ends_with("san") {
        true => target.triple.trim_end_matches(char::is_alphabetic).to_owned() + target.facts.env,
        false => target.triple.to_owned(),
    };
    let has_core = rustc::path("target-libdir", triple)?.exists();
    // cargo locks its whole folder, so in a shared one each target would wait for the others.
    let folder = &folder.join(triple);
    let mut cargo = rustc::cargo("rustc", has_core);
    cargo.args(["--package=halfrt", "--profile=archive", "--features=archive", "--target", triple]);
    cargo.args(["--message-format=json-render-diagnostics", "--target-dir"]).arg(folder);
    cargo
        .env("HALFRT_HW", settings.hardware)
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    if !has_core {
        ensure!(
            rustc::path("sysroot", triple)?.join("lib/rustlib/src/rust/library/core").exists(),
            "Rust has no library for {triple}; run `rustup target add {triple}` or `rustup component add rust-src`"
        );
        // Only building `core` is unstable. halfrt itself enables no feature.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("--config=tools/pack/build-core.toml");
    }
    if target.platform.system == System::Firmware && target.platform.convention.pointer_bits <= 32 {
        cargo.arg("--config=profile.archive.package.halfrt.opt-level='s'");
    }
    // The user's flags would override the profile's, so those that halfrt depends on are repeated.
    let mut flags = settings.flags();
    flags.extend(["-Ccodegen-units=1024", "-Clinker-plugin-lto=no"].map(String::from));
    flags.extend(code_generation(&target.platform).into_iter().map(String::from));
    // rustc warns of each feature that it does not list as stable, though it gives them all to LLVM.
    if flags.iter().any(|flag| flag.contains("target-feature")) {
        flags.push("-Awarnings".into());
    }
    cargo.arg(format!("--config=target.'cfg(all())'.rustflags={}", json!(flags)));
    // The objects must stay apart, so there is no inlining between them.
    cargo.args(["--", "-Clto=off"]);

    // Builds with other settings leave their rlibs in the same place.
    let _turn = files::lock(folder)?;
    let printed =
        rustc::output(&mut cargo).with_context(|| format!("cannot build for {triple}"))?;
    let messages: Vec<Value> =
        Deserializer::from_slice(&printed).into_iter().collect::<Result<_, _>>()?;
    let mut built = messages.iter().filter(|message| message["target"]["name"] == "halfrt");
    let path = built.find_map(|message| message.pointer("/filenames/0")?.as_str());
    files::read(Path::new(path.context("cargo built no halfrt")?))
}

fn code_generation(platform: &Platform) -> Vec<&'static str> {
    let mut flags = match platform.architecture() {
        // A routine that straddles two cache lines takes about a fifth longer. Pairing a polynomial's
        // terms in a vector adds more shuffles than it saves steps.
        Architecture::X86_64 | Architecture::X86 => {
            vec!["-Cllvm-args=-align-all-functions=6", "-Cno-vectorize-slp"]
        }
        // Shadow call stacks and some firmware keep a pointer in x18. `-Zfixed-x18` is not stable.
        Architecture::Aarch64 => vec!["-Cllvm-args=-reserve-regs-for-regalloc=X18"],
        // Arm's unwind tables would refer to a personality routine in libgcc.
        Architecture::Arm => vec!["-Cforce-unwind-tables=no"],
        // Otherwise a function calls helpers to save its registers.
        Architecture::Hexagon => {
            vec!["-Cllvm-args=-spill-func-threshold=99", "-Cllvm-args=-spill-func-threshold-Os=99"]
        }
        // This suits a shared module and a static one alike.
        Architecture::Wasm32 | Architecture::Wasm64 => vec!["-Crelocation-model=pic"],
        _ => Vec::new(),
    };
    // Firmware may trap an unaligned access, so neighbouring loads or stores must not be merged into one.
    if platform.system == System::Firmware && platform.architecture() == Architecture::Arm {
        flags.push("-Ctarget-feature=+strict-align");
    }
    // The shared libraries need this, and Unikraft does not have it by default.
    if platform.system == System::Linux {
        flags.push("-Crelocation-model=pic");
    }
    if platform.landing_pad().is_some() {
        // Each case of a jump table would need a landing pad, which stable rustc cannot add.
        flags.push("-Cjump-tables=no");
        if platform.architecture() != Architecture::Aarch64 {
            flags.push("-Cllvm-args=-x86-indirect-branch-tracking");
        }
    }
    flags
}
