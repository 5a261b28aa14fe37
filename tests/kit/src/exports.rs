//! An archive and the header against abi/exports.txt, the list of what has been released.

use crate::command::{output, scratch};
use crate::{objects, testbed::Testbed, toolchain::Compiler};
use halfrt_abi::{Abi, Architecture::*, MathFunction, ObjectFormat};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, path::Path};

pub const RELEASED: &str = include_str!("../../../abi/exports.txt");

/// Whether the target has an FP convention. Written out here, so that a wrong rule fails.
fn has_fp(testbed: &Testbed) -> bool {
    let lacks = [PowerPc, PowerPc64, Mips, Mips64, Sparc, Sparc64, Wasm32, Wasm64]
        .into_iter()
        .any(|lacking| testbed.is(lacking));
    !lacks && !testbed.is_soft_float() && !testbed.computes_on_x87()
}

/// The names that `auto` leaves to the compiler's runtime, likewise written out.
fn withdrawn(testbed: &Testbed) -> &'static [&'static str] {
    match testbed.platform().architecture() {
        X86_64 if !testbed.is_soft_float() => &["__extendbfsf2"],
        PowerPc64 if testbed.platform().is_big_endian => &["__trunckfhf2"],
        Mips64 if !testbed.is_soft_float() => &["__trunctfhf2"],
        _ => &[],
    }
}

/// The names and the types that a list promises on a testbed.
fn promised<'a>(testbed: &Testbed, abi: Abi, list: &'a str) -> BTreeMap<&'a str, &'a str> {
    let mut applies = true;
    let entry = |line: &'a str| match line.strip_prefix('[') {
        Some(words) => {
            let fp = if has_fp(testbed) { "-fp" } else { "" };
            let arch = testbed.target().facts.arch;
            let ours = [arch.to_owned(), format!("{arch}{fp}"), abi.to_string()];
            applies =
                words.trim_end_matches(']').split(' ').any(|word| ours.contains(&word.into()));
            None
        }
        None => line.split_once(": ").filter(|_| applies),
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(entry).collect()
}

/// A standard name's variants for the plain conventions. Not every target has an FP one.
fn prefixed(testbed: &Testbed, name: &str) -> Vec<String> {
    let prefixes = ["halfrt_int", "halfrt_fp"].into_iter().take(1 + usize::from(has_fp(testbed)));
    let variant = |prefix| match MathFunction::find(name) {
        Some(function) if prefix == "halfrt_fp" || function.plain_formats().is_empty() => {
            Some(format!("{prefix}_{name}"))
        }
        _ => name.starts_with("__").then(|| format!("{prefix}{name}")),
    };
    prefixes.filter_map(variant).collect()
}

pub fn differences(testbed: &Testbed, abi: Abi, archive: &Path, list: &str) -> Vec<String> {
    let mut promised = promised(testbed, abi, list);
    if testbed.is(Mips64) && testbed.is_soft_float() {
        promised.remove("__extendhftf2");
    } else if testbed.is(Hexagon) {
        promised.remove("__trunctfbf2");
    }
    let variants = promised.keys().flat_map(|name| prefixed(testbed, name));
    let mut expected: BTreeSet<_> =
        promised.keys().map(|&name| name.to_owned()).chain(variants).collect();
    if abi == Abi::Auto && testbed.platform().object_format != ObjectFormat::Coff {
        expected.retain(|name| !withdrawn(testbed).contains(&&**name));
    }
    let prefix = testbed.platform().symbol_prefix();
    let names = objects::indexed(archive)
        .into_iter()
        .map(|name| name.strip_prefix(prefix).unwrap_or(&name).to_owned());
    let present: BTreeSet<_> = names.filter(|name| objects::is_export(name)).collect();

    // The other settings' variants are for halfrt_bind.h, and the probes reach them by lookup.
    let target = testbed.target();
    let others = target
        .table_settings()
        .flat_map(|abi| target.routines().flat_map(move |r| target.variant(abi, r)));
    let others = others.filter(|variant| ![Abi::Int, Abi::Fp].contains(&variant.abi));
    expected.extend(others.map(|variant| variant.to_string()));
    let auto = target.resolve(Abi::Auto).unwrap().of_math();
    expected
        .extend(target.math_functions().map(|function| function.variant_name(auto).to_string()));

    let gone = expected.difference(&present).map(|name| format!("gone: {name}"));
    let unlisted =
        present.difference(&expected).map(|name| format!("not in abi/exports.txt: {name}"));
    let mut found: Vec<_> = gone.chain(unlisted).collect();

    let julias = testbed
        .target()
        .julia_routines(abi)
        .unwrap()
        .map(|(name, variant)| (name, halfrt_abi::julia_signature(variant).to_string()));
    let in_tables: BTreeMap<_, _> = testbed
        .target()
        .routines()
        .map(|r| (r.name, r.operation.signature().to_string()))
        .chain(julias)
        .collect();
    let mut in_c = String::from("#include <halfrt_math.h>\n");
    for (name, signature) in promised.into_iter().filter(|(name, _)| present.contains(*name)) {
        match in_tables.get(name) {
            Some(own) if own == signature => {}
            Some(own)
                if name.starts_with("julia")
                    && !has_fp(testbed)
                    && *own
                        == signature
                            .replace("_Float16", "uint16_t")
                            .replace("__bf16", "uint16_t") => {}
            Some(_) => found.push(format!("changed: {name}")),
            // No header declares these.
            None if let Some(own) = MathFunction::find(name).filter(MathFunction::is_gccs_own) => {
                found.extend(
                    (own.signature(false).to_string() != signature)
                        .then(|| format!("changed: {name}")),
                );
            }
            None => {
                let is_same =
                    format!("__builtin_types_compatible_p(__typeof__({name}), {signature})");
                in_c += &format!("_Static_assert({is_same}, \"changed: {name}\");\n");
            }
        }
    }
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let source = scratch(&format!(
        "exports/{}-{}",
        std::process::id(),
        RUNS.fetch_add(1, Ordering::Relaxed)
    ))
    .join("types.c");
    fs::write(&source, in_c).unwrap();
    let checked = output(Compiler::host().command().arg("-fsyntax-only").arg(source));
    found.extend(
        (!checked.status.success()).then(|| String::from_utf8_lossy(&checked.stderr).into()),
    );
    found
}
