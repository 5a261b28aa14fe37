//! The entry points and the lookup tables of the `jit` feature. No setting changes them.

use crate::entry;
use halfrt_abi::{Abi, Target, Twin};

pub struct Rendered {
    pub entries: String,
    pub tables: String,
}

pub fn render(target: &'static Target) -> Result<Rendered, String> {
    let (mut twins, mut distinct) = (Vec::new(), Vec::new());
    let (mut tables, mut settings) = (String::new(), String::new());
    for abi in target.table_settings() {
        let mut rows = String::new();
        for routine in target.routines() {
            let twin = crate::lowered(routine.name, target.twin(abi, routine))?;
            if !twins.contains(&twin) {
                twins.push(twin);
            }
            rows += &format!(
                "Entry::new(c\"{}\", export::{twin}::{twin} as *const c_void, c\"{}\"),\n",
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
    let source = |twin: &Twin| entry::render(&target.platform, &twin.to_string(), twin.lowering);
    Ok(Rendered { entries: twins.iter().map(source).collect::<Result<_, _>>()?, tables })
}

fn constant(abi: Abi) -> String {
    match abi {
        Abi::Llvm(major) => format!("AbiId::llvm({major})"),
        Abi::Gcc(major) => format!("AbiId::gcc({major})"),
        Abi::Julia(major, minor) => format!("AbiId::julia({major}, {minor})"),
        _ => format!("AbiId::{}", abi.to_string().to_uppercase()),
    }
}
