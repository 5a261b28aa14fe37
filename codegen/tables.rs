//! The entry points and the lookup tables of the `jit` feature. No setting changes them.

use crate::entries;
use halfrt_abi::{Abi, Routine, Target, julia_settings};

#[derive(Default)]
pub struct Rendered {
    pub entries: String,
    pub tables: String,
    /// For each entry: its routine, its definition and its name.
    defined: Vec<(&'static str, String, String)>,
}

pub fn render(target: &'static Target) -> Rendered {
    let mut rendered = Rendered::default();
    let mut distinct: Vec<String> = Vec::new();
    let mut settings = String::new();
    // The plain conventions come first, so that the others share their entries.
    let others = target.distinct_settings().filter(|abi| ![Abi::Int, Abi::Fp].contains(abi));
    for abi in [Abi::Int, Abi::Fp].into_iter().chain(others).chain(julia_settings()) {
        let Ok(conventions) = target.resolve(abi) else { continue };
        let row = |routine: &'static Routine| {
            let entry = rendered.entry(
                abi,
                routine,
                entries::standard(routine, conventions.of_routine(routine)),
            );
            format!(
                "symbol!({entry}, c\"{}\", c\"{}\"),\n",
                routine.name,
                routine.operation.signature()
            )
        };
        let rows: String = target.routines().map(row).collect();
        let index = distinct.iter().position(|other| *other == rows).unwrap_or(distinct.len());
        if index == distinct.len() {
            rendered.tables += &format!("static TABLE_{index}: [Symbol; COUNT] = [\n{rows}];\n");
            distinct.push(rows);
        }
        settings += &format!("({}, &TABLE_{index}),\n", constant(abi));
    }
    let (count, length) = (target.routines().count(), settings.lines().count());
    rendered.tables += &format!("const COUNT: usize = {count};\n");
    rendered.tables +=
        &format!("static SETTINGS: [(Abi, &[Symbol; COUNT]); {length}] = [\n{settings}];\n");
    rendered
}

impl Rendered {
    /// The name of an entry with this definition. Only those of the plain conventions are public.
    fn entry(&mut self, abi: Abi, routine: &'static Routine, definition: String) -> String {
        let same =
            self.defined.iter().find(|(of, other, _)| *of == routine.name && *other == definition);
        let name = match (abi, same) {
            (Abi::Int | Abi::Fp, _) => format!("halfrt_{abi}{}", routine.name),
            (_, Some((.., name))) => return name.clone(),
            _ => format!("__halfrt_entry_{}", self.defined.len()),
        };
        self.entries += &entries::line(&name, &definition);
        self.defined.push((routine.name, definition, name.clone()));
        name
    }
}

fn constant(abi: Abi) -> String {
    match abi {
        Abi::Llvm(major) => format!("Abi::llvm({major})"),
        Abi::Gcc(major) => format!("Abi::gcc({major})"),
        Abi::Julia(major, minor) => format!("Abi::julia({major}, {minor})"),
        _ => format!("Abi::{}", abi.to_string().to_uppercase()),
    }
}
