//! The entry points and the lookup tables of the `jit` feature. No setting changes them.

use crate::entry;
use halfrt_abi::{Abi, Lowering, Target};
use std::fmt::Display;

pub struct Rendered {
    pub entries: String,
    pub tables: String,
}

pub fn render(target: &'static Target) -> Result<Rendered, String> {
    let (mut variants, mut distinct) = (Vec::new(), Vec::new());
    let mut helpers: Vec<(String, Lowering)> = Vec::new();
    let (mut tables, mut settings) = (String::new(), String::new());
    for abi in target.table_settings() {
        let mut rows = String::new();
        for routine in target.routines() {
            let variant = crate::lowered(routine.name, target.variant(abi, routine))?;
            if !variants.contains(&variant) {
                variants.push(variant);
            }
            rows += &row(
                routine.name,
                &format!("export::{variant}::{variant}"),
                routine.operation.signature(),
            );
        }
        for helper in target.float_helpers() {
            let (name, mut function) = (helper.name, format!("__halfrt{}", helper.name));
            let mut module = "super::float_helpers";
            if let Some(lowering) = helper.lower(target, abi) {
                let known = helpers.iter().position(|&(_, other)| other == lowering);
                (module, function) =
                    ("export", format!("{function}_{}", known.unwrap_or(helpers.len())));
                helpers.extend(known.is_none().then(|| (function.clone(), lowering)));
            }
            rows += &row(name, &format!("{module}::{function}::{function}"), helper.signature);
        }
        let rule = target.resolve(abi).map_err(|error| error.to_string())?.of_math();
        for function in target.math_functions() {
            let (name, variant) =
                (function.standard_name().to_string(), function.variant_name(rule));
            rows +=
                &row(&name, &format!("export::{variant}::{variant}"), function.signature(false));
        }
        let index = distinct.iter().position(|other| *other == rows).unwrap_or(distinct.len());
        if index == distinct.len() {
            tables += &format!("static TABLE_{index}: [Entry; COUNT] = [\n{rows}];\n");
            distinct.push(rows);
        }
        settings += &format!("({}, &TABLE_{index}),\n", constant(abi));
    }
    let count = target.routines().count()
        + target.float_helpers().count()
        + target.math_functions().count();
    let length = settings.lines().count();
    tables += &format!("const COUNT: usize = {count};\n");
    tables += &format!("static SETTINGS: [(AbiId, &[Entry; COUNT]); {length}] = [\n{settings}];\n");
    let variants = variants.iter().map(|variant| entry::variant(&target.platform, variant));
    let helpers =
        helpers.iter().map(|(name, lowering)| entry::render(&target.platform, name, *lowering, ""));
    Ok(Rendered { entries: variants.chain(helpers).collect::<Result<_, _>>()?, tables })
}

fn row(name: &str, function: &str, signature: impl Display) -> String {
    format!("Entry::new(c\"{name}\", {function} as *const c_void, c\"{signature}\"),\n")
}

fn constant(abi: Abi) -> String {
    match abi {
        Abi::Llvm(major) => format!("AbiId::llvm({major})"),
        Abi::Gcc(major) => format!("AbiId::gcc({major})"),
        Abi::Julia(major, minor) => format!("AbiId::julia({major}, {minor})"),
        _ => format!("AbiId::{}", abi.to_string().to_uppercase()),
    }
}
