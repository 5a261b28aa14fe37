//! `halfrt-tables kernels|functions FOLDER`: writes `coefficients.rs` or `tables/` there.
//!
//! It runs the library's own code on every argument before it writes a table. That code has the kernels'
//! coefficients compiled in, so `make tables` writes those first and then builds this program again.
#![allow(unexpected_cfgs, reason = "the library's build script declares those of its modules")]

#[path = "../../../src"]
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
mod library {
    pub mod format;
    pub mod soft;
    pub mod math {
        pub mod approximate;
        #[rustfmt::skip]
        pub mod coefficients;
        pub mod exponential;
        pub mod formula;
        pub mod gamma;
        pub mod kernel;
        pub mod logarithm;
        pub mod piecewise;
        pub mod trigonometric;
        pub mod unary;
    }
}

mod cubic;
mod functions;
mod kernels;
mod mpfr;
mod render;
mod runs;
mod simplex;
mod table;
mod target;

use anyhow::{Context, Result, bail, ensure};
use format::{BF16, F16, Format};
use functions::{FUNCTIONS, Function};
use library::{format, math, soft};
use math::{formula::Formula, unary::Rule, unary::Unary};
use soft::{flags::Flags, round::Rounding};
use std::{env, fs, path::Path};
use target::Target;

/// The source of one function in one format.
fn generate(function: &Function, format: Format) -> Result<String> {
    let targets = Vec::from_iter(
        (0..=u16::MAX).map(|bits| Target::new((function.oracle)(target::value_of(bits, format)), format)),
    );
    let table = table::fit(function, format, &targets)?;
    let (symmetry, formula) = (function.symmetry, function.formula);
    let mut unary = Unary { format, symmetry, table: table.borrowed(), runs: &[], formula };
    let runs = runs::cover(&unary, &targets)?;
    unary.runs = &runs;
    // A formula that no run needs would only take up flash.
    if !matches!(formula, Formula::Root { .. }) && runs.iter().all(|run| run.rule != Rule::ByFormula) {
        unary.formula = Formula::None;
    }
    for (bits, target) in (0..=u16::MAX).zip(&targets) {
        let is_right = match unary.tabulated(bits) {
            Some(value) => target.accepts_scaled(value),
            None => target.accepts(unary.untabulated(bits)),
        };
        ensure!(is_right, "{bits:04x} would be wrong");
    }
    eprintln!("{} {} pieces {} runs {} slots {} = {}", function.name, format.fraction_bits, unary.table.pieces.len(), runs.len(), unary.table.slots.len(), unary.table.pieces.len()*16+runs.len()*12+unary.table.slots.len()+unary.table.binades.len()*4); //DEBUG
    Ok(render::unary(&unary))
}

fn tables() -> Result<Vec<(String, String)>> {
    let mut files = vec![("tables/mod.rs".to_owned(), render::index())];
    for function in FUNCTIONS {
        let [half, bfloat] = [F16, BF16].map(|format| generate(function, format).context(function.name));
        if half.is_err() || bfloat.is_err() { eprintln!("{:#?} {:#?}", half.err().map(|e| format!("{e:#}")), bfloat.err().map(|e| format!("{e:#}"))); continue; } //DEBUG
        files.push((format!("tables/{}.rs", function.name), render::HEADING.to_owned() + &half? + &bfloat?));
    }
    Ok(files)
}

fn main() -> Result<()> {
    let (files, folder) = match &Vec::from_iter(env::args())[1..] {
        [part, folder] if part == "kernels" => (vec![("coefficients.rs".into(), kernels::render()?)], folder.clone()),
        [part, folder] if part == "functions" => (tables()?, folder.clone()),
        _ => bail!("usage: halfrt-tables kernels|functions FOLDER"),
    };
    fs::create_dir_all(Path::new(&folder).join("tables"))?;
    files.iter().try_for_each(|(name, text)| Ok(fs::write(Path::new(&folder).join(name), text)?))
}
