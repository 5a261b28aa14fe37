//! An archive and the header against abi/exports.txt, the list of what has been released.

use crate::command::{output, scratch};
use crate::{objects, platform::Platform, toolchain::Compiler};
use halfrt_abi::{Abi, Routine};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, path::Path};

pub const RELEASED: &str = include_str!("../../../abi/exports.txt");

/// The names and the types that a list promises on a platform.
fn promised<'a>(platform: &Platform, abi: Abi, list: &'a str) -> BTreeMap<&'a str, &'a str> {
    let mut applies = true;
    let entry = |line: &'a str| match line.strip_prefix('[') {
        Some(words) => {
            let words = words.trim_end_matches(']');
            applies = platform.is(words) || words.split(' ').any(|word| word == abi.to_string());
            None
        }
        None => line.split_once(": ").filter(|_| applies),
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(entry).collect()
}

/// A standard name's twins for the plain conventions. Not every target has an FP one.
fn prefixed(platform: &Platform, name: &str) -> Vec<String> {
    let has_fp = !platform.is_soft_float() && !platform.is("powerpc wasm i586");
    let prefixes = ["halfrt_int", "halfrt_fp"].into_iter().take(1 + usize::from(has_fp));
    prefixes.filter(|_| name.starts_with("__")).map(|prefix| format!("{prefix}{name}")).collect()
}

pub fn differences(platform: &Platform, abi: Abi, archive: &Path, list: &str) -> Vec<String> {
    let promised = promised(platform, abi, list);
    let twins = promised.keys().flat_map(|name| prefixed(platform, name));
    let expected: BTreeSet<_> = promised.keys().map(|&name| name.to_owned()).chain(twins).collect();
    let names = objects::indexed(archive)
        .into_iter()
        .map(|name| name[platform.is("apple").into()..].to_owned());
    let present: BTreeSet<_> =
        names.filter(|name| objects::is_api(name) || Routine::find(name).is_some()).collect();

    let gone = expected.difference(&present).map(|name| format!("gone: {name}"));
    let unlisted =
        present.difference(&expected).map(|name| format!("not in abi/exports.txt: {name}"));
    let mut found: Vec<_> = gone.chain(unlisted).collect();

    let julias = platform.target().julia_routines(abi).unwrap().map(|r| (r.name, r.operation));
    let in_tables: BTreeMap<_, _> =
        platform.target().routines().map(|r| (r.name, r.operation)).chain(julias).collect();
    let mut in_c = String::from("#include <halfrt.h>\n");
    for (name, signature) in promised.into_iter().filter(|(name, _)| present.contains(*name)) {
        match in_tables.get(name) {
            Some(operation) if operation.signature().to_string() == signature => {}
            Some(_) => found.push(format!("changed: {name}")),
            None => {
                let is_same =
                    format!("__builtin_types_compatible_p(__typeof__({name}), {signature})");
                in_c += &format!("_Static_assert({is_same}, \"changed: {name}\");\n");
            }
        }
    }
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let source =
        scratch(&format!("exports/{}", RUNS.fetch_add(1, Ordering::Relaxed))).join("types.c");
    fs::write(&source, in_c).unwrap();
    let checked = output(Compiler::host().command().arg("-fsyntax-only").arg(source));
    found.extend(
        (!checked.status.success()).then(|| String::from_utf8_lossy(&checked.stderr).into()),
    );
    found
}
