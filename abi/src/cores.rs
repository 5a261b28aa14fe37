//! What the code for an Arm or RISC-V core may use, once a CPU and its features are chosen.
//!
//! rustc's `cfg` shows few of those features, and some wrongly. The build attributes at the top of its
//! assembly show them all.

use crate::{Architecture, FloatAbi, InstructionSet, Target};
use core::fmt::{Display, from_fn};

/// The assembly that rustc writes for an empty crate.
#[derive(Clone, Copy, Debug)]
pub struct Core<'a>(pub &'a str);

// Tags of the Arm ABI's build attributes.
const ARCHITECTURE: &str = "6";
const PROFILE: &str = "7";
const SIMD: &str = "12";
const HAS_ONLY_FLOATS: &str = "27";
const HALF_CONVERSIONS: &str = "36";
const DIVIDER: &str = "44";
const DSP: &str = "46";
const HELIUM: &str = "48";

/// The features that make halfrt quicker, each with the condition that a C compiler has it.
pub(crate) const USEFUL_FEATURES: &[(&str, &str)] = &[
    (
        "+vfp4d16sp",
        "__ARM_ARCH_PROFILE == 'M' && !defined __ARM_PCS_VFP && __ARM_FP & 4 && defined __ARM_FEATURE_FMA",
    ),
    ("+mve.fp", "__ARM_FEATURE_MVE & 2"),
    ("+zba", "defined __riscv_zba"),
    ("+zbb", "defined __riscv_zbb"),
    ("+zbs", "defined __riscv_zbs"),
    ("+zfh", "defined __riscv_zfh && !defined __riscv_float_abi_soft"),
    ("+zfhmin", "defined __riscv_zfhmin && !defined __riscv_float_abi_soft"),
];

impl<'a> Core<'a> {
    /// The source of that crate. It needs `RUSTC_BOOTSTRAP=1`, and no library.
    pub const SOURCE: &'static str = "#![feature(no_core)]\n#![no_core]\n";
    /// The arguments with which rustc prints the assembly.
    pub const ARGUMENTS: [&'static str; 4] =
        ["--crate-type=lib", "--emit=asm", "-o-", "-Awarnings"];

    /// The operands of each `directive`.
    fn operands(self, directive: &'static str) -> impl Iterator<Item = &'a str> {
        let lines = self.0.lines().filter_map(move |line| line.trim().strip_prefix(directive));
        lines.map(|rest| rest.split('@').next().unwrap_or_default().trim())
    }

    /// Zero if it is absent, as the Arm ABI says.
    fn tag(self, wanted: &str) -> u32 {
        let mut pairs = self.operands(".eabi_attribute").filter_map(|pair| pair.split_once(", "));
        pairs.find(|(tag, _)| *tag == wanted).and_then(|(_, value)| value.parse().ok()).unwrap_or(0)
    }

    /// The name of its Arm FPU.
    pub fn fpu(self) -> Option<&'a str> {
        self.operands(".fpu").next()
    }

    /// Whether it has Arm's Helium for floats.
    pub fn has_helium(self) -> bool {
        self.tag(HELIUM) == 2
    }

    /// Its RISC-V extensions, such as `m` and `zfh`.
    pub fn extensions(self) -> impl Iterator<Item = &'a str> {
        let all = self.operands(".attribute").filter_map(|rest| rest.strip_prefix("5, \"rv"));
        // Each name ends in a version such as 2p1, and the first is the base.
        let name = |versioned: &'a str| {
            Some(versioned.rsplit_once('p')?.0.trim_end_matches(|c: char| c.is_ascii_digit()))
        };
        all.flat_map(|list| list.split('_').skip(1)).filter_map(name)
    }

    /// Why `target` cannot be built for it, if it cannot.
    pub fn misfit(self, target: &Target) -> Option<&'static str> {
        let has = |wanted| self.extensions().any(|name| name == wanted);
        let is_arm = target.platform.architecture() == Architecture::Arm;
        let kind = match (self.tag(PROFILE) as u8, self.tag(ARCHITECTURE)) {
            (b'M', 11 | 12 | 16) => InstructionSet::CortexMBaseline,
            (b'M', _) => InstructionSet::CortexMMainline,
            _ => InstructionSet::Other,
        };
        let has_fpu = match target.facts.float_abi {
            Some(FloatAbi::Hard) if is_arm => self.fpu().is_some(),
            Some(FloatAbi::Hard) => has("d"),
            Some(FloatAbi::Single) => has("f"),
            _ => true,
        };
        match () {
            _ if kind != target.platform.instruction_set => Some("it is another kind of core"),
            _ if !has_fpu => Some("it lacks the FPU that the target's float ABI needs"),
            _ => None,
        }
    }

    /// The condition that a C compiler's CPU has all of its instructions.
    pub fn condition(self) -> impl Display {
        from_fn(move |f| {
            f.write_str("(1")?;
            self.arm_conditions().try_for_each(|condition| write!(f, " && ({condition})"))?;
            for extension in self.extensions() {
                match extension {
                    "m" => f.write_str(" && defined __riscv_div")?,
                    "zmmul" => f.write_str(" && (defined __riscv_mul || defined __riscv_zmmul)")?,
                    "c" | "zca" => {
                        f.write_str(" && (defined __riscv_compressed || defined __riscv_zca)")?
                    }
                    "f" => f.write_str(" && __riscv_flen >= 32")?,
                    "d" => f.write_str(" && __riscv_flen >= 64")?,
                    "zfhmin" => {
                        f.write_str(" && (defined __riscv_zfh || defined __riscv_zfhmin)")?
                    }
                    // These only name a set of the others, or go with them, or halfrt has no use for them.
                    "a" | "b" | "zaamo" | "zalrsc" | "zcf" | "zcd" | "zicsr" | "zifencei"
                    | "zicntr" | "zihpm" => {}
                    name => write!(f, " && defined __riscv_{name}")?,
                }
            }
            f.write_str(")")
        })
    }

    /// In `__ARM_FP`, 2 stands for the conversions of halves, 4 for floats and 8 for doubles.
    fn arm_conditions(self) -> impl Iterator<Item = &'static str> {
        let (version, is_m) = (self.tag(ARCHITECTURE), self.tag(PROFILE) == u32::from(b'M'));
        let fpu_is = move |parts: &[&str]| {
            self.fpu().is_some_and(|name| parts.iter().any(|part| name.contains(part)))
        };
        let all = [
            (is_m, "__ARM_ARCH_PROFILE == 'M'"),
            (!is_m && version != 0, "defined __ARM_ARCH_ISA_ARM"),
            (matches!(version, 3..=5), "__ARM_ARCH >= 5"),
            (matches!(version, 6..=9), "__ARM_ARCH >= 6"),
            (matches!(version, 10 | 13), "__ARM_ARCH >= 7"),
            (version >= 14, "__ARM_ARCH >= 8"),
            (matches!(version, 8 | 10 | 13..=15 | 17..), "__ARM_ARCH_ISA_THUMB >= 2"),
            // GCC has no macro for Armv8.1-M itself.
            (
                version == 21,
                "defined __ARM_ARCH_8_1M_MAIN__ || defined __ARM_FEATURE_MVE || defined __ARM_FEATURE_FP16_SCALAR_ARITHMETIC",
            ),
            (version == 13 || self.tag(DSP) != 0, "defined __ARM_FEATURE_DSP"),
            (self.tag(DIVIDER) == 2, "defined __ARM_FEATURE_IDIV"),
            (fpu_is(&[""]), "__ARM_FP & 4"),
            (fpu_is(&[""]) && self.tag(HAS_ONLY_FLOATS) == 0, "__ARM_FP & 8"),
            // GCC shows the conversions only under `-mfp16-format`, but they come with the fused multiply-add.
            (
                fpu_is(&[""]) && self.tag(HALF_CONVERSIONS) != 0,
                "__ARM_FP & 2 || defined __ARM_FEATURE_FMA",
            ),
            (fpu_is(&["v4", "v5", "v8"]), "defined __ARM_FEATURE_FMA"),
            // No macro shows 32 registers, but NEON has them.
            (
                self.tag(SIMD) != 0 || fpu_is(&[""]) && !fpu_is(&["d16", "xd", "v2"]),
                "defined __ARM_NEON",
            ),
            (self.tag(HELIUM) != 0, "__ARM_FEATURE_MVE & 1"),
            (self.has_helium(), "__ARM_FEATURE_MVE & 2"),
        ];
        all.into_iter().filter_map(|(holds, condition)| holds.then_some(condition))
    }
}
