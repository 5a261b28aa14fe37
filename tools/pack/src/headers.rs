//! The headers that depend on the target.

use crate::{member::Member, rustc};
use anyhow::{Context, Result};
use halfrt_abi::{Abi, Architecture, Target, Twin};
use halfrt_probe::marks::arm_attribute;

/// halfrt.h, with the build on record in it.
pub fn api(target: &Target, abi: Abi) -> String {
    const PLACE: &str =
        "/* An installed copy defines HALFRT_TARGET and HALFRT_SETTING here, as strings. */";
    let record =
        format!("#define HALFRT_TARGET \"{}\"\n#define HALFRT_SETTING \"{abi}\"", target.triple);
    include_str!("../../../include/halfrt.h").replace(PLACE, &record)
}

/// What a core must have to run `member`. No linker checks this.
fn core_condition(target: &Target, member: &Member) -> Result<String> {
    const TAG_CPU_ARCH: u64 = 6;
    const TAG_CPU_ARCH_PROFILE: u64 = 7;
    const TAG_ABI_HARDFP_USE: u64 = 27;
    Ok(match target.platform.architecture() {
        Architecture::Arm => {
            let attribute = |tag| arm_attribute(member.file(), tag).unwrap_or(0);
            let is_cortex_m = attribute(TAG_CPU_ARCH_PROFILE) == u64::from(b'M');
            // The numbers are those of the Arm ABI's build attributes.
            let core = match attribute(TAG_CPU_ARCH) {
                10 if is_cortex_m => "__ARM_ARCH_ISA_THUMB >= 2",
                11 | 12 => "__ARM_ARCH >= 6",
                13 => "__ARM_ARCH_ISA_THUMB >= 2 && defined __ARM_FEATURE_DSP",
                16 => "__ARM_ARCH >= 8 || __ARM_ARCH_ISA_THUMB >= 2",
                17 => "__ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB >= 2",
                0..=2 => "defined __ARM_ARCH_ISA_ARM",
                3..=5 => "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 5",
                6..=9 => "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 6",
                10 => "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 7",
                _ => "defined __ARM_ARCH_ISA_ARM && __ARM_ARCH >= 8",
            };
            // In `__ARM_FP`, 4 stands for floats and 8 for doubles.
            let precision = if attribute(TAG_ABI_HARDFP_USE) == 1 { 4 } else { 8 };
            // Only the hard-float convention has FP registers for halves.
            match target.platform.convention.halves {
                None => core.into(),
                Some(_) => format!("({core}) && defined __ARM_FP && (__ARM_FP & {precision})"),
            }
        }
        Architecture::Riscv32 | Architecture::Riscv64 => {
            let features = rustc::features(target.triple)?;
            let needed = features.split(',').filter(|name| ["m", "c"].contains(name));
            needed.fold("1".into(), |all, name| format!("{all} && defined __riscv_{name}"))
        }
        _ => "1".into(),
    })
}

/// halfrt_target.h, which stops a compiler that builds for anything else.
pub fn target_check(target: &Target, members: &[Member]) -> Result<String> {
    let member = members.iter().find(|member| member.exports().next().is_some());
    let [architecture, convention] = target.platform.convention.predefined;
    Ok(include_str!("halfrt_target.h.in")
        .replace("@TARGET@", target.triple)
        .replace("@CONVENTION_NAME@", target.platform.convention.name)
        .replace("@ARCHITECTURE@", architecture)
        .replace("@ORDER@", if target.platform.is_big_endian { "BIG" } else { "LITTLE" })
        .replace("@CONVENTION@", convention)
        .replace("@CORE@", &core_condition(target, member.context("the build has no export")?)?))
}

/// halfrt_bind.h: for each range of compiler versions, the twin of each routine that some setting
/// would not serve.
pub fn bindings(target: &'static Target) -> String {
    let is_at_risk = |twin: &Twin| {
        let mut others = target.table_settings().flat_map(|other| target.twin(other, twin.routine));
        others.any(|other| !other.lowering.serves(&twin.lowering))
    };
    let mut branches = String::new();
    for abi in Vec::from_iter(target.distinct_settings()).into_iter().rev() {
        branches += &match abi {
            Abi::Llvm(major) => format!("#elif defined __clang__ && __clang_major__ >= {major}\n"),
            Abi::Gcc(major) => format!("#elif !defined __clang__ && __GNUC__ >= {major}\n"),
            _ => continue,
        };
        let twins = target.routines().filter_map(|routine| target.twin(abi, routine));
        branches.extend(
            twins
                .filter(is_at_risk)
                .map(|twin| format!("HALFRT_BIND({}, {twin})\n", twin.routine.name)),
        );
        let rule = target.resolve(abi).expect("it is one of the target's").of_math();
        // Elsewhere every compiler follows C, and a C library may have functions of its own.
        if target.resolve(Abi::Auto).is_ok_and(|auto| auto.of_math() != rule) {
            branches.extend(target.math_functions().map(|function| {
                format!("HALFRT_BIND({}, {})\n", function.standard_name(), function.twin_name(rule))
            }));
        }
    }
    include_str!("halfrt_bind.h.in")
        .replace("@PREFIX@", target.platform.symbol_prefix())
        .replace("@BRANCHES@\n", &branches)
}
