//! Runs cargo. `HALFRT_ABI` and `HALFRT_HW` reach `build.rs` through the environment.

use crate::rustc;
use anyhow::{Context, Result, bail, ensure};
use halfrt_abi::{Abi, Architecture, Platform, System, Target};
use serde_json::{Deserializer, Value};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, ffi::OsString, fs};

/// From the checkout, where the packer runs. Cargo may reuse a packer that was built in another.
const BUILD_CORE: &str = "tools/pack/build-core.toml";
/// A source tarball has its dependencies. Building `core` needs others, from the registry.
const VENDORED: &str = "vendor/config.toml";

/// Stable cargo has no way to give flags to one dependency, so the packer wraps rustc to add these.
const LIBM_FLAGS: &str = "HALFRT_PACK_LIBM_FLAGS";
const USERS_WRAPPER: &str = "HALFRT_PACK_WRAPPER";
const NO_LTO: &str = "-Clto=off";

/// `None` unless cargo has started this program in place of rustc.
pub fn as_rustc_wrapper() -> Option<ExitCode> {
    let flags = env::var(LIBM_FLAGS).ok()?;
    let wrapper = env::var_os(USERS_WRAPPER).filter(|wrapper| !wrapper.is_empty());
    let mut words = wrapper.into_iter().chain(env::args_os().skip(1));
    let mut rustc = Command::new(words.next()?);
    if env::var("CARGO_CRATE_NAME").is_ok_and(|name| name == "libm") {
        // Without inlining between its objects, they would refer to code that can panic.
        rustc.args(words.filter(|word| word != NO_LTO)).args(flags.split_whitespace());
        // Its unused panic locations would put the builder's home folder in the archive.
        let mut remapping = OsString::from("--remap-path-prefix=");
        remapping.extend([env::var_os("CARGO_MANIFEST_DIR")?, "=libm".into()]);
        rustc.arg(remapping);
    } else {
        rustc.args(words);
    }
    let status = rustc.status().inspect_err(|error| eprintln!("error: cannot run rustc: {error}"));
    Some(if status.is_ok_and(|status| status.success()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

pub struct Rlibs {
    pub halfrt: Vec<u8>,
    pub libm: Vec<u8>,
    /// A distribution's copy of the crate may lack it.
    pub libm_licence: Option<Vec<u8>>,
}

/// Builds the crate with some features.
pub fn rlibs(target: &Target, target_dir: &Path, packer: &Path, features: &str) -> Result<Rlibs> {
    // A sanitizer's target would make the archive need that sanitizer's library. The plain one's code
    // links into such programs too.
    let triple = match target.triple.strip_suffix("san") {
        Some(_) => {
            target.triple.trim_end_matches(char::is_alphabetic).to_owned() + target.facts.env
        }
        None => target.triple.to_owned(),
    };
    let triple = &*triple;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "rustc",
        "--locked",
        "--package=halfrt",
        "--profile=archive",
        "--message-format=json-render-diagnostics",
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
    } else if Path::new(VENDORED).exists() {
        cargo.args(["--config", VENDORED]);
    }
    // The user's flags come after the profile's, so these must come after them. Those for another
    // target arrive under a longer name, which keeps them from the packer's own build.
    for (name, separator) in [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")] {
        let withheld = env::var(format!("HALFRT_PACK_{name}"));
        if let Some(flags) = withheld.or(env::var(name)).ok().filter(|flags| !flags.is_empty()) {
            cargo.env(
                name,
                [&flags, "-Ccodegen-units=1024", NO_LTO, "-Clinker-plugin-lto=no"].join(separator),
            );
        }
    }
    let flags = code_generation(&target.platform);
    cargo.env(USERS_WRAPPER, env::var_os("RUSTC_WRAPPER").unwrap_or_default());
    cargo.env("RUSTC_WRAPPER", packer).env(LIBM_FLAGS, flags.join(" "));
    cargo.args(["--", "--cfg=twins_elsewhere", NO_LTO]).args(flags).stderr(Stdio::inherit());
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build for {triple} failed");

    let messages = Deserializer::from_slice(&output.stdout).into_iter();
    let messages: Vec<Value> = messages.collect::<Result<_, _>>()?;
    let rlib = |name: &str| {
        let mut built = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = built.find_map(|message| message["filenames"][0].as_str());
        let path = path.with_context(|| format!("cargo built no {name}"))?;
        fs::read(path).with_context(|| format!("cannot read {path}"))
    };
    let libm = messages.iter().find(|message| message["target"]["name"] == "libm");
    let manifest = libm.and_then(|message| message["manifest_path"].as_str()).map(Path::new);
    let libm_licence = manifest.and_then(|path| fs::read(path.with_file_name("LICENSE.txt")).ok());
    Ok(Rlibs { halfrt: rlib("halfrt")?, libm: rlib("libm")?, libm_licence })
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
