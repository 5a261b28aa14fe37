//! What the user has asked for.

use crate::rustc;
use anyhow::{Context, Result, anyhow, bail};
use halfrt_abi::{Abi, Target};
use serde_json::{Value, json};
use std::{collections::HashMap, env, ffi::OsString, fmt, path::Path};

/// The `NAME=VALUE` words. An empty value is the same as none.
pub struct Arguments(HashMap<String, String>);

impl Arguments {
    pub fn read(words: impl Iterator<Item = OsString>) -> Result<Self> {
        let pair = |word: OsString| {
            let text = word.to_str().with_context(|| format!("{} is not UTF-8", word.display()))?;
            let (name, value) =
                text.split_once('=').with_context(|| format!("{text} is not NAME=VALUE"))?;
            Ok((name.into(), value.into()))
        };
        words.map(pair).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.trim().is_empty())
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        Self(self.0.clone().into_iter().chain([(name.into(), value.into())]).collect())
    }

    pub fn build_folder(&self) -> &Path {
        Path::new(self.get("BUILD").unwrap_or("build"))
    }
}

/// All that decides the contents of a build, apart from the sources and the compiler.
#[derive(Clone, PartialEq)]
pub struct Settings {
    pub target: &'static Target,
    pub abi: Abi,
    /// `auto` or `off`.
    pub hardware: &'static str,
    /// LLVM's name for the core, or nothing.
    pub cpu: String,
    /// LLVM's features with commas between, such as `+zbb,+zfh`, or nothing.
    pub features: String,
    pub rustflags: Vec<String>,
}

impl Settings {
    /// What is not given is as in `last`, which `to_json` wrote, or else the default.
    pub fn new(given: &Arguments, last: Option<&Value>) -> Result<Self> {
        let get = |name| given.get(name).or_else(|| last?[name].as_str());
        let triple = get("TARGET").map_or_else(rustc::host, |triple| Ok(triple.into()))?;
        let target = rustc::target(&triple).map_err(|error| anyhow!("TARGET={triple}: {error}"))?;
        let text = get("ABI").unwrap_or("auto");
        let abi = text.parse().map_err(|error| anyhow!("ABI={text}: {error}"))?;
        target.resolve(abi)?;
        let hardware = match &*get("HW").unwrap_or("auto").trim().to_ascii_lowercase() {
            "auto" | "on" => "auto",
            "off" => "off",
            other => bail!("HW={other}: unknown value; the choices are auto, off"),
        };
        // Flags for one target could give another's archive instructions that its core lacks.
        let last = last.filter(|last| last["TARGET"] == target.triple);
        let remembered = || serde_json::from_value(last?["RUSTFLAGS"].clone()).ok();
        let of_core = |name| {
            given
                .get(name)
                .or_else(|| last?[name].as_str())
                .unwrap_or_default()
                .to_ascii_lowercase()
        };
        let signed = |name: &str| {
            if name.starts_with(['+', '-']) { name.into() } else { format!("+{name}") }
        };
        let features = of_core("FEATURES").replace(',', " ");
        Ok(Self {
            target,
            abi,
            hardware,
            cpu: of_core("CPU").trim().into(),
            features: Vec::from_iter(features.split_whitespace().map(signed)).join(","),
            rustflags: users_rustflags().or_else(remembered).unwrap_or_default(),
        })
    }

    pub fn to_json(&self) -> Value {
        let Self { target, abi, hardware, cpu, features, rustflags } = self;
        json!({
            "TARGET": target.triple, "ABI": abi.to_string(), "HW": hardware,
            "CPU": cpu, "FEATURES": features, "RUSTFLAGS": rustflags,
        })
    }

    pub fn names_its_core(&self) -> bool {
        !self.cpu.is_empty() || !self.features.is_empty()
    }

    /// The user's flags for rustc, and then those for the core.
    pub fn flags(&self) -> Vec<String> {
        let options = [("cpu", &self.cpu), ("feature", &self.features)];
        let given = options.into_iter().filter(|(_, value)| !value.is_empty());
        let for_core = given.map(|(option, value)| format!("-Ctarget-{option}={value}"));
        self.rustflags.iter().cloned().chain(for_core).collect()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "TARGET={} ABI={} HW={}", self.target.triple, self.abi, self.hardware)?;
        for (name, value) in [("CPU", &self.cpu), ("FEATURES", &self.features)] {
            if !value.is_empty() {
                write!(f, " {name}={value}")?;
            }
        }
        if self.rustflags.is_empty() {
            Ok(())
        } else {
            write!(f, " RUSTFLAGS='{}'", self.rustflags.join(" "))
        }
    }
}

/// As cargo reads them.
fn users_rustflags() -> Option<Vec<String>> {
    let encoded = env::var("CARGO_ENCODED_RUSTFLAGS");
    let text = encoded.or_else(|_| env::var("RUSTFLAGS").map(|flags| flags.replace(' ', "\x1f")));
    Some(text.ok()?.split('\x1f').filter(|flag| !flag.is_empty()).map(String::from).collect())
}
