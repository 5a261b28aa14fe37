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
        pub mod quadratics;
        pub mod reduction;
        pub mod trigonometric;
        pub mod unary;
    }
}

mod cubic;
mod functions;
mod intervals;
mod kernels;
mod mpfr;
mod quadratics;
mod render;
mod runs;
mod simplex;
mod table;
mod target;

use anyhow::{Context, Result, bail, ensure};
use format::{BF16, F16, Format};
use functions::{FUNCTIONS, Function};
use library::{format, math, soft};
use math::quadratics::{Quadratic, Quadratics};
use math::{formula::Formula, unary::Rule, unary::Unary};
use soft::{flags::Flags, round::Rounding};
use std::{env, fs, path::Path};
use target::Target;

/// The source of one function in one format.
fn generate(function: &Function, format: Format) -> Result<String> {
    let targets = Vec::from_iter(
        (0..=u16::MAX)
            .map(|bits| Target::new((function.oracle)(target::value_of(bits, format)), format)),
    );
    let table = table::fit(function, format, &targets)?;
    let (symmetry, formula) = (function.symmetry, function.formula);
    let mut unary = Unary {
        format,
        symmetry,
        table: table.borrowed(),
        runs: &[],
        formula,
        has_proportional_runs: true,
        quadratics: Quadratics::NONE,
    };
    let runs = runs::cover(&unary, &targets)?;
    unary.runs = &runs;
    unary.has_proportional_runs = runs.iter().any(|run| run.rule == Rule::Proportional);
    // A formula that no run needs would only take up flash.
    if !matches!(formula, Formula::Root { .. })
        && runs.iter().all(|run| run.rule != Rule::ByFormula)
    {
        unary.formula = Formula::None;
    }
    let quadratics = quadratics::fit(&unary, &targets);
    unary.quadratics = quadratics.borrowed();
    for (bits, &target) in (0..=u16::MAX).zip(&targets) {
        ensure!(is_right(&unary, bits, target), "{bits:04x} would be wrong");
    }
    Ok(render::unary(&unary, &quadratics.rows))
}

/// Runs each of the library's paths that serves this argument.
fn is_right(unary: &Unary, bits: u16, target: Target) -> bool {
    let (folded, flip) = unary.folded(bits);
    let accepts = |integer: i32, exponent| {
        target
            .accepts_integer(if flip == 0 { integer.into() } else { -f64::from(integer) }, exponent)
    };
    let by_quadratic =
        |piece: &Quadratic| accepts(piece.at(folded), libm::ilogbf(f32::from_bits(piece.unit)));
    unary.quadratics.piece(folded, unary.format).is_none_or(by_quadratic)
        && match unary.tabulated(bits) {
            Some(value) => accepts(value.integer, value.exponent) && target.accepts(value.real()),
            None => target.accepts(unary.untabulated(bits)),
        }
}

fn tables() -> Result<Vec<(String, String)>> {
    let mut files = vec![("tables/mod.rs".to_owned(), render::index())];
    for function in FUNCTIONS {
        let [half, bfloat] =
            [F16, BF16].map(|format| generate(function, format).context(function.name));
        files.push((
            format!("tables/{}.rs", function.name),
            render::heading(function.name) + &half? + &bfloat?,
        ));
    }
    Ok(files)
}

fn main() -> Result<()> {
    let (files, folder) = match &Vec::from_iter(env::args())[1..] {
        [part, folder] if part == "kernels" => {
            (vec![("coefficients.rs".into(), kernels::render()?)], folder.clone())
        }
        [part, folder] if part == "functions" => (tables()?, folder.clone()),
        _ => bail!("usage: halfrt-tables kernels|functions FOLDER"),
    };
    fs::create_dir_all(Path::new(&folder).join("tables"))?;
    files.iter().try_for_each(|(name, text)| Ok(fs::write(Path::new(&folder).join(name), text)?))
}
