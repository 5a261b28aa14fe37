//! The Rust source of the tables.

use crate::functions::FUNCTIONS;
use crate::math::piecewise::{Binade, Piece};
use crate::math::quadratics::Row;
use crate::math::unary::{Run, Unary};

/// The start of a function's file.
pub fn heading(name: &str) -> String {
    format!(
        "//! The tables of `{name}f16`, for `operations::math::unary`. Written by `make tables`.\n\n\
        use super::*;\n\npub const BOTH: [&Unary; 2] = [&F16, &BF16];\n"
    )
}

/// `tables/mod.rs`.
pub fn index() -> String {
    let modules = FUNCTIONS.iter().map(|function| format!("pub mod {};\n", function.name));
    let heading = "//! Written by `make tables`. Each module has one function, as `F16` and `BF16`.

use super::formula::{Base::*, Formula};
use super::reduction::Wave::*;
use super::unary::{Rule::*, Symmetry, Unary};
use super::{quadratics::Quadratics, stored::*};
use crate::format;

";
    heading.to_owned() + &String::from_iter(modules)
}

pub fn lines(items: impl Iterator<Item = String>, each: usize) -> String {
    let items = Vec::from_iter(items);
    String::from_iter(items.chunks(each).map(|line| format!("\n            {},", line.join(", "))))
}

/// The module of one function's quadratics.
fn quadratics(name: &str, rows: &[Row], blocks: usize) -> String {
    let (module, pieces) = (name.to_lowercase(), rows.len());
    let rows = lines(rows.iter().map(|row| format!("{row:?}")), 4);
    format!(
        "
mod quick_{module} {{
    use super::*;

    pub static DATA: QuadraticData<{pieces}, {blocks}> = QuadraticData::new(
        format::{name},
        [{rows}
        ],
    );
}}
"
    )
}

/// The data has a module of its own, and so an object file.
pub fn unary(
    &Unary { format, symmetry, table, runs, formula, has_proportional_runs, quadratics }: &Unary,
    rows: &[Row],
) -> String {
    let name = if format.is_bfloat() { "BF16" } else { "F16" };
    let module = name.to_lowercase();
    let sizes = [table.pieces.len(), runs.len(), table.binades.len(), table.slots.len()];
    let sizes = sizes.map(|size| size.to_string()).join(", ");
    let piece = |&Piece { constant, linear, quadratic, cubic, stride, exponent }| {
        format!("piece({constant}, {linear}, {quadratic}, {cubic}, {stride}, {exponent})")
    };
    let run = |&Run { last, rule, value }| {
        format!(
            "run({last:#06x}, {rule:?}, {}, {}, {:#x})",
            value.negative, value.exponent, value.significand
        )
    };
    let binade = |&Binade { slots, offset }| format!("binade({slots}, {offset})");
    let [pieces, runs, binades, slots] = [
        lines(table.pieces.iter().map(piece), 2),
        lines(runs.iter().map(run), 2),
        lines(table.binades.iter().map(binade), 6),
        lines(table.slots.iter().map(u8::to_string), 24),
    ];
    let (quick, quick_module) = match rows {
        [] => ("Quadratics::NONE".into(), String::new()),
        _ => (
            format!("quick_{module}::DATA.borrowed()"),
            self::quadratics(name, rows, quadratics.blocks.len()),
        ),
    };
    format!(
        "
pub const {name}: Unary = Unary {{
    format: format::{name},
    symmetry: Symmetry::{symmetry:?},
    quadratics: {quick},
    table: {module}::DATA.table(),
    runs: &{module}::DATA.runs,
    has_proportional_runs: {has_proportional_runs},
    formula: Formula::{formula:?},
}};
{quick_module}
mod {module} {{
    use super::*;

    pub static DATA: Data<{sizes}> = Data {{
        pieces: [{pieces}
        ],
        runs: [{runs}
        ],
        binades: [{binades}
        ],
        slots: [{slots}
        ],
    }};
}}
"
    )
}
