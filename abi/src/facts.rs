//! What rustc knows about a target. A [`Platform`](crate::Platform) resolves from these alone.

use crate::recorded::RECORDED;

/// rustc's description of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// `target_arch`.
    pub arch: &'static str,
    /// `target_os`.
    pub os: &'static str,
    /// `target_env`.
    pub env: &'static str,
    /// `target_abi`.
    pub abi: &'static str,
    /// `target_pointer_width`.
    pub pointer_bits: u32,
    /// `target_endian`.
    pub is_big_endian: bool,
    /// The format of its object files.
    pub object_format: ObjectFormat,
    /// `None` if stable rustc does not show it and halfrt has no record of the target.
    pub float_abi: Option<FloatAbi>,
    /// The features that matter to halfrt.
    pub instruction_set: InstructionSet,
}

/// A format of object file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the formats' own names")]
pub enum ObjectFormat {
    Elf,
    MachO,
    Coff,
    Xcoff,
    Wasm,
}

/// Which floating-point types C passes in registers of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatAbi {
    /// None.
    Soft,
    /// `float`, but not `double`.
    Single,
    /// Both.
    Hard,
}

/// The target features that change a convention or select hand-written code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// None of those below.
    Other,
    /// x86 with SSE2.
    Sse2,
    /// Cortex-M without Thumb-2: Armv6-M and Armv8-M Baseline.
    CortexMBaseline,
    /// Cortex-M with Thumb-2.
    CortexMMainline,
    /// Apple's arm64e, on which C signs every function pointer.
    SignedPointers,
}

impl Facts {
    /// Reads rustc's `cfg`. `cfg(key)` gives the values of `target_KEY`, joined by commas.
    ///
    /// Stable rustc hides Arm's features and several float ABIs. Those come from halfrt's record of
    /// the target, if it has one.
    pub fn from_cfg(triple: &str, cfg: impl Fn(&str) -> &'static str) -> Self {
        let (arch, os, abi) = (cfg("arch"), cfg("os"), cfg("abi"));
        let has = |feature| cfg("feature").split(',').any(|enabled| enabled == feature);
        let recorded = RECORDED.iter().find(|(name, _)| *name == triple).map(|(_, facts)| facts);
        let shown_float_abi = match (arch, abi) {
            (_, "softfloat") | ("arm", "eabi") | ("avr" | "hexagon" | "msp430", _) => {
                Some(FloatAbi::Soft)
            }
            ("arm", "eabihf") | ("powerpc" | "powerpc64" | "s390x" | "wasm32" | "wasm64", _) => {
                Some(FloatAbi::Hard)
            }
            ("x86" | "x86_64", _) if has("sse2") => Some(FloatAbi::Hard),
            ("aarch64", _) if has("neon") => Some(FloatAbi::Hard),
            _ => None,
        };
        Self {
            arch,
            os,
            env: cfg("env"),
            abi,
            pointer_bits: cfg("pointer_width").parse().unwrap_or(0),
            is_big_endian: cfg("endian") == "big",
            object_format: match os {
                _ if cfg("family").contains("wasm") => ObjectFormat::Wasm,
                _ if cfg("vendor") == "apple" => ObjectFormat::MachO,
                "windows" | "uefi" | "cygwin" => ObjectFormat::Coff,
                "aix" => ObjectFormat::Xcoff,
                _ => ObjectFormat::Elf,
            },
            float_abi: recorded.map_or(shown_float_abi, |facts| facts.float_abi),
            instruction_set: match recorded {
                _ if has("sse2") => InstructionSet::Sse2,
                // Only its name tells it from arm64.
                _ if triple.starts_with("arm64e-") => InstructionSet::SignedPointers,
                Some(facts) if arch == "arm" => facts.instruction_set,
                _ => InstructionSet::Other,
            },
        }
    }

    /// A row of `recorded.rs`.
    pub(crate) const fn row(
        [arch, os, env, abi]: [&'static str; 4],
        pointer_bits: u32,
        is_big_endian: bool,
        object_format: ObjectFormat,
        float_abi: FloatAbi,
        instruction_set: InstructionSet,
    ) -> Self {
        let float_abi = Some(float_abi);
        Self {
            arch,
            os,
            env,
            abi,
            pointer_bits,
            is_big_endian,
            object_format,
            float_abi,
            instruction_set,
        }
    }
}
