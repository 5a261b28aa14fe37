//! halfrt_guard.h and halfrt_target.h, which refuse the callers that no variant serves.

use crate::settings::Settings;
use halfrt_abi::{Misfit, Target};

fn identifier(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

/// The name of an undefined symbol that reads as `advice` in a linker's message.
pub fn error_symbol(advice: &str) -> String {
    format!("halfrt_error_{}", identifier(advice))
}

/// C string literals that hold the names, with commas between.
fn name_list(names: &[String]) -> String {
    let lines = Vec::from_iter(names.chunks(6).map(|line| line.join(",")));
    format!("    \"{}\"", lines.join(",\" \\\n    \""))
}

/// Only a call that the compiler makes by itself needs an alias. A macro refuses the other names, and
/// leaves nothing in the preprocessed text.
fn refusing_by_macro(standard: &[String], emitted: &[&str], error: &str) -> String {
    let spelled = standard.iter().filter(|name| !emitted.contains(&name.as_str()));
    let macros =
        String::from_iter(spelled.map(|name| {
            format!("#ifndef {name}\n#define {name} HALFRT_REFUSED({name})\n#endif\n")
        }));
    format!(
        "#define HALFRT_REFUSED_NAMES \"{}\"\n#define HALFRT_REFUSED(name) {error}__##name\n{macros}",
        emitted.join(",")
    )
}

/// halfrt_guard.h, which refuses single calls.
pub fn of_calls(target: &'static Target) -> String {
    let (triple, predefined) = (target.triple, target.platform.convention.predefined);
    let math = target.math_functions().map(|function| function.standard_name().to_string());
    let standard = Vec::from_iter(target.routines().map(|r| r.name.to_owned()).chain(math));
    let unknown_float_abi = predefined.unknown_float_abi.map(|misfit| {
        format!(
            "#elif {}\n#define HALFRT_MISFIT \"{}\"\n#define HALFRT_FLOAT_MISFIT \"{}\"\n",
            misfit.condition,
            error_symbol(misfit.advice),
            misfit.advice
        )
    });
    let other_halves = predefined.other_halves.map(|misfit| {
        format!(
            "#elif {}\n#define HALFRT_MISFIT \"{}\"\nHALFRT_FORBID_GCC_LTO\n",
            misfit.condition,
            error_symbol(misfit.advice)
        )
    });
    let other_abi = predefined.other_abi.map(|misfit| {
        include_str!("templates/other_abi.h.in")
            .replace("@CONDITION@", misfit.condition)
            .replace("@SYMBOL@", &identifier(misfit.advice))
    });
    let other_architecture = format!(
        "this halfrt is for {triple} and this code is for another system; use halfrt for that target"
    );
    let other_float_abi = format!(
        "this code has another float ABI than {triple}; change its flags or use halfrt for its target"
    );
    let fewer_aliases = predefined
        .emitted_in_other_float_abi
        .map(|emitted| refusing_by_macro(&standard, emitted, &error_symbol(&other_float_abi)));
    include_str!("templates/halfrt_guard.h.in")
        .replace("@TARGET@", triple)
        .replace("@STANDARD_NAMES@", &name_list(&standard))
        .replace("@ARCHITECTURE@", &target.architecture_condition().to_string())
        .replace("@OTHER_ARCHITECTURE@", &other_architecture)
        .replace("@OTHER_ARCHITECTURE_SYMBOL@", &error_symbol(&other_architecture))
        .replace("@FLOAT_ABI@", predefined.float_abi)
        .replace("@OTHER_FLOAT_ABI@", &other_float_abi)
        .replace("@OTHER_FLOAT_ABI_SYMBOL@", &error_symbol(&other_float_abi))
        .replace("@FEWER_ALIASES@", &fewer_aliases.unwrap_or_default())
        .replace("@UNKNOWN_FLOAT_ABI@", &unknown_float_abi.unwrap_or_default())
        .replace("@OTHER_HALVES@", &other_halves.unwrap_or_default())
        .replace("@OTHER_ABI@", &other_abi.unwrap_or_default())
}

/// halfrt_target.h, which refuses a whole file. `core` is the condition that the compiler's CPU suits.
pub fn of_files(settings: &Settings, core: &str) -> String {
    let Settings { target, cpu, features, .. } = settings;
    let built_for =
        Vec::from_iter([target.triple, cpu, features].into_iter().filter(|word| !word.is_empty()));
    let predefined = target.platform.convention.predefined;
    let unknown = predefined.unknown_float_abi.map(|Misfit { condition, advice, .. }| {
        format!("#elif ({}) && {condition}\n#error \"{advice}\"\n", predefined.float_abi)
    });
    include_str!("templates/halfrt_target.h.in")
        .replace("@UNKNOWN_FLOAT_ABI@", &unknown.unwrap_or_default())
        .replace("@TARGET@", target.triple)
        .replace("@CONVENTION_NAME@", target.platform.convention.name)
        .replace("@ARCHITECTURE@", &target.architecture_condition().to_string())
        .replace("@FLOAT_ABI@", &target.float_abi_condition().to_string())
        .replace("@CPU@", core)
        .replace("@CORE@", &built_for.join(" "))
}
