//! `docs/symbols.md`.

use halfrt_abi::{Abi, Convention, Register, Returns, Symbol, TARGETS, Target, Type};

const INTRODUCTION: &str = "\
# Symbol reference

Written by `make generate` from the tables in `abi/`.

A cell reads *argument → result*, and says where each 16-bit value travels under that
[ABI setting](abi.md): `int` in an integer register, `fp` in an FP register, `both` in the two at
once. Wider values follow the target's C convention. A compiler's column holds from that version
up to its next column.

`halfrt.h` declares the plain form of each conversion, which no setting changes.
";

fn cell(symbol: &Symbol, convention: Convention) -> String {
    let place = |format: Type, place| match place {
        _ if format.bits() > 16 => format.name(),
        Returns::In(Register::Integer) => "int",
        Returns::In(Register::Float) => "fp",
        Returns::Both => "both",
    };
    let argument = place(symbol.from, Returns::In(convention.argument));
    format!("{argument} → {}", place(symbol.to, convention.result))
}

fn row(cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().map(|cell| format!("| {cell} ")).collect::<String>() + "|\n"
}

fn table(target: &'static Target) -> String {
    let settings: Vec<_> = target.distinct_settings().collect();
    let titles = settings.iter().map(|abi| match abi {
        Abi::Llvm(1) => "older LLVM".to_owned(),
        abi => format!("`{abi}`"),
    });
    let mut text = format!("\n## {}\n\n", target.triple);
    text += &row(["Symbol".into(), "Plain form".into()].into_iter().chain(titles));
    text += &row(vec!["---".to_owned(); settings.len() + 2]);
    for symbol in target.symbols() {
        let names = [format!("`{}`", symbol.name), format!("`halfrt_{}`", symbol.operation())];
        let conventions = settings.iter().flat_map(|&abi| target.resolve(abi));
        text += &row(names.into_iter().chain(conventions.map(|all| cell(symbol, all.of(symbol)))));
    }
    text
}

pub fn render() -> String {
    INTRODUCTION.to_owned() + &TARGETS.iter().map(table).collect::<String>()
}
