//! An archive and the header against abi/exports.txt, the list of what has been released.

use crate::command::{output, scratch};
use crate::{objects, platform::Platform, toolchain::Compiler};
use halfrt_abi::Routine;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{collections::BTreeMap, fs, path::Path};

pub const RELEASED: &str = include_str!("../../../abi/exports.txt");

/// The names and the types that a list promises on a platform.
fn promised<'a>(platform: &Platform, list: &'a str) -> BTreeMap<&'a str, &'a str> {
    let mut applies = true;
    let entry = |line: &'a str| match line.strip_prefix('[') {
        Some(words) => {
            applies = platform.is(words.trim_end_matches(']'));
            None
        }
        None => line.split_once(": ").filter(|_| applies),
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(entry).collect()
}

pub fn differences(platform: &Platform, archive: &Path, list: &str) -> Vec<String> {
    let promised = promised(platform, list);
    let indexed = objects::indexed(archive);
    let underscores = usize::from(platform.is("apple"));
    let names = indexed.iter().map(|name| &name[underscores..]);
    let present: Vec<_> =
        names.filter(|name| name.starts_with("halfrt_") || Routine::find(name).is_some()).collect();

    let unlisted = present.iter().filter(|name| !promised.contains_key(**name));
    let mut found: Vec<_> =
        unlisted.map(|name| format!("not in abi/exports.txt: {name}")).collect();
    let mut in_c = String::from("#include <halfrt.h>\n");
    for (name, signature) in promised {
        match Routine::find(name) {
            _ if !present.contains(&name) => found.push(format!("gone: {name}")),
            Some(routine) if routine.operation.signature().to_string() == signature => {}
            Some(_) => found.push(format!("changed: {name}")),
            None => {
                in_c += &format!(
                    "_Static_assert(__builtin_types_compatible_p(__typeof__({name}), {signature}), \"changed: {name}\");\n"
                )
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
