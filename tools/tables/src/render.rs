//! The Rust source of the tables.

use crate::functions::FUNCTIONS;
use crate::math::piecewise::{Binade, Piece};
use crate::math::unary::{Run, Unary};

pub const HEADING: &str = "//! Written by `make tables`.\n\nuse super::*;\n\npub const BOTH: [&Unary; 2] = [&F16, &BF16];\n";

/// `tables/mod.rs`.
pub fn index() -> String {
    let modules = FUNCTIONS.iter().map(|function| format!("pub mod {};\n", function.name));
    include_str!("index.rs.in").to_owned() + &String::from_iter(modules)
}

fn lines(items: impl Iterator<Item = String>, each: usize) -> String {
    let items = Vec::from_iter(items);
    String::from_iter(items.chunks(each).map(|line| format!("\n            {},", line.join(", "))))
}

/// The data has a module of its own, and so an object file.
pub fn unary(&Unary { format, symmetry, table, runs, formula }: &Unary) -> String {
    let name = if format.is_bfloat() { "BF16" } else { "F16" };
    let module = name.to_lowercase();
    let sizes = [table.pieces.len(), runs.len(), table.binades.len(), table.slots.len()];
    let sizes = sizes.map(|size| size.to_string()).join(", ");
    let piece = |&Piece { constant, linear, quadratic, cubic, stride, exponent }| {
        format!("piece({constant}, {linear}, {quadratic}, {cubic}, {stride}, {exponent})")
    };
    let run = |&Run { last, rule, value }| {
        format!("run({last:#06x}, {rule:?}, {}, {}, {:#x})", value.negative, value.exponent, value.significand)
    };
    let binade = |&Binade { slots, offset }| format!("binade({slots}, {offset})");
    let [pieces, runs, binades, slots] = [
        lines(table.pieces.iter().map(piece), 2),
        lines(runs.iter().map(run), 2),
        lines(table.binades.iter().map(binade), 6),
        lines(table.slots.iter().map(u8::to_string), 24),
    ];
    format!(
        "
pub const {name}: Unary = {module}::DATA.unary(format::{name}, Symmetry::{symmetry:?}, Formula::{formula:?});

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
