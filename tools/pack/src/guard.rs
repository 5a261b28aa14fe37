//! halfrt_guard.h and halfrt_target.h, which refuse the callers that no variant serves.

use crate::member::{Member, is_api};
use crate::rustc;
use anyhow::{Context, Result};
use halfrt_abi::{Architecture, Target};
use halfrt_probe::marks::arm_attribute;

/// The name of an undefined symbol that reads as `advice` in a linker's message.
pub fn error_symbol(advice: &str) -> String {
    format!("halfrt_error_{}", advice.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
}

/// C string literals that hold the names, with commas between.
fn name_list(names: &[String]) -> String {
    let lines = Vec::from_iter(names.chunks(6).map(|line| line.join(",")));
    format!("    \"{}\"", lines.join(",\" \\\n    \""))
}

fn architecture(target: &Target) -> String {
    let order = if target.platform.is_big_endian { "BIG" } else { "LITTLE" };
    format!(
        "({}) && (!defined __BYTE_ORDER__ || __BYTE_ORDER__ == __ORDER_{order}_ENDIAN__)",
        target.platform.convention.predefined.architecture
    )
}

/// halfrt_guard.h, which refuses single calls.
pub fn of_calls(target: &'static Target, members: &[Member]) -> String {
    let (triple, predefined) = (target.triple, target.platform.convention.predefined);
    let math = target.math_functions().map(|function| function.standard_name().to_string());
    let standard = Vec::from_iter(target.routines().map(|r| r.name.to_owned()).chain(math));
    let other_halves = predefined.other_halves.map(|misfit| {
        format!(
            "#elif {}\n#define HALFRT_MISFIT \"{}\"\nHALFRT_FORBID_GCC_LTO\n",
            misfit.condition,
            error_symbol(misfit.advice)
        )
    });
    let other_abi = predefined.other_abi.map(|misfit| {
        let is_twin = |name: &str| name.contains("__") || name.starts_with("halfrt_fp_");
        let exports = members.iter().flat_map(Member::exports);
        let mut functions =
            Vec::from_iter(exports.filter(|name| is_api(name) && !is_twin(name)).map(String::from));
        functions.sort();
        include_str!("other_abi.h.in")
            .replace("@CONDITION@", misfit.condition)
            .replace("@FUNCTIONS@", &name_list(&functions))
            .replace("@SYMBOL@", &error_symbol(misfit.advice))
    });
    let other_architecture = format!(
        "this halfrt is for {triple} and this code is for another system; use halfrt for that target"
    );
    let other_float_abi = format!(
        "this halfrt is for {triple} and this code has another float ABI; \
         change the compiler flags or use halfrt for that target"
    );
    include_str!("halfrt_guard.h.in")
        .replace("@TARGET@", triple)
        .replace("@STANDARD_NAMES@", &name_list(&standard))
        .replace("@ARCHITECTURE@", &architecture(target))
        .replace("@OTHER_ARCHITECTURE@", &other_architecture)
        .replace("@OTHER_ARCHITECTURE_SYMBOL@", &error_symbol(&other_architecture))
        .replace("@FLOAT_ABI@", predefined.float_abi)
        .replace("@OTHER_FLOAT_ABI@", &other_float_abi)
        .replace("@OTHER_FLOAT_ABI_SYMBOL@", &error_symbol(&other_float_abi))
        .replace("@OTHER_HALVES@", &other_halves.unwrap_or_default())
        .replace("@OTHER_ABI@", &other_abi.unwrap_or_default())
}

/// halfrt_target.h, which refuses a whole file.
pub fn of_files(target: &Target, members: &[Member]) -> Result<String> {
    let member = members.iter().find(|member| member.exports().next().is_some());
    let predefined = target.platform.convention.predefined;
    Ok(include_str!("halfrt_target.h.in")
        .replace("@TARGET@", target.triple)
        .replace("@CONVENTION_NAME@", target.platform.convention.name)
        .replace("@ARCHITECTURE@", &architecture(target))
        .replace("@FLOAT_ABI@", predefined.float_abi)
        .replace("@OTHER_HALVES@", predefined.other_halves.map_or("0", |misfit| misfit.condition))
        .replace("@CORE@", &core_condition(target, member.context("the build has no export")?)?))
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
