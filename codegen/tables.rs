//! The entry points and the lookup tables of the `jit` feature. No setting changes them.

use crate::entry;
use halfrt_abi::{Abi, Lowering, Routine, Target, julia_settings};

pub struct Rendered {
    pub entries: String,
    pub tables: String,
}

/// An entry point for one routine under one convention.
struct Entry {
    name: String,
    routine: &'static Routine,
    lowering: Lowering,
}

pub fn render(target: &'static Target) -> Result<Rendered, String> {
    let (mut entries, mut distinct) = (Vec::new(), Vec::new());
    let (mut tables, mut settings) = (String::new(), String::new());
    // The plain conventions come first, so that the others share their entries.
    let others = target.distinct_settings().filter(|abi| ![Abi::Int, Abi::Fp].contains(abi));
    for abi in [Abi::Int, Abi::Fp].into_iter().chain(others).chain(julia_settings()) {
        let Ok(conventions) = target.resolve(abi) else { continue };
        let mut rows = String::new();
        for routine in target.routines() {
            let lowering = crate::lowered(routine.name, conventions.lower(routine))?;
            let entry = entry_name(&mut entries, abi, routine, lowering);
            rows += &format!(
                "Entry::new(c\"{}\", export::{entry}::{entry} as *const c_void, c\"{}\"),\n",
                routine.name,
                routine.operation.signature()
            );
        }
        let index = distinct.iter().position(|other| *other == rows).unwrap_or(distinct.len());
        if index == distinct.len() {
            tables += &format!("static TABLE_{index}: [Entry; COUNT] = [\n{rows}];\n");
            distinct.push(rows);
        }
        settings += &format!("({}, &TABLE_{index}),\n", constant(abi));
    }
    let (count, length) = (target.routines().count(), settings.lines().count());
    tables += &format!("const COUNT: usize = {count};\n");
    tables += &format!("static SETTINGS: [(AbiId, &[Entry; COUNT]); {length}] = [\n{settings}];\n");
    let source = |entry: &Entry| entry::render(&target.platform, &entry.name, entry.lowering);
    Ok(Rendered { entries: entries.iter().map(source).collect::<Result<_, _>>()?, tables })
}

/// Finds or adds an entry. Only those of the plain conventions are public.
fn entry_name(
    entries: &mut Vec<Entry>,
    abi: Abi,
    routine: &'static Routine,
    lowering: Lowering,
) -> String {
    let same = entries.iter().find(|entry| entry.routine == routine && entry.lowering == lowering);
    let name = match (abi, same) {
        (Abi::Int | Abi::Fp, _) => format!("halfrt_{abi}{}", routine.name),
        (_, Some(entry)) => return entry.name.clone(),
        _ => format!("__halfrt_entry_{}", entries.len()),
    };
    entries.push(Entry { name: name.clone(), routine, lowering });
    name
}

fn constant(abi: Abi) -> String {
    match abi {
        Abi::Llvm(major) => format!("AbiId::llvm({major})"),
        Abi::Gcc(major) => format!("AbiId::gcc({major})"),
        Abi::Julia(major, minor) => format!("AbiId::julia({major}, {minor})"),
        _ => format!("AbiId::{}", abi.to_string().to_uppercase()),
    }
}
