//! `docs/symbols.md`.

use halfrt_abi::{Abi, Convention, Register, Returns, Symbol, TARGETS, Target, Type};
use halfrt_abi::{Wide, conversions};

const INTRODUCTION: &str = "\
# Symbol reference

Written by `make generate` from the tables in `abi/`.

A cell reads *argument → result* under that [ABI setting](abi.md). A compiler's column holds from
that version up to its next column.

| Word | Where the value travels |
| --- | --- |
| int | As a `uint16_t` does: in an integer register, or as a stack argument on 32-bit x86 |
| fp | In an FP register |
| both | In the two at once |
| st0 | On the x87 stack, as the low bits of a float |
| f32, f64, f80, f128 | As the target's C convention says, unless marked *core* (integer registers) or *vector* |

`halfrt.h` declares the plain forms, which no setting changes.
";

fn cell(symbol: &Symbol, convention: Convention) -> String {
    let place = |format: Type, place| match (place, convention.wide) {
        (_, Wide::AsInC) if format.bits() > 16 => format.name().to_owned(),
        (_, Wide::InIntegers) if format.bits() > 16 => format!("*core* {}", format.name()),
        (_, Wide::InVector) if format.bits() > 16 => format!("*vector* {}", format.name()),
        (Returns::In(Register::Integer), _) => "int".to_owned(),
        (Returns::In(Register::Float), _) => "fp".to_owned(),
        (Returns::Both, _) => "both".to_owned(),
        (Returns::AsFloat, _) => "st0".to_owned(),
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
        Abi::Llvm(1) => "`llvm-N`".to_owned(),
        Abi::Gcc(1) => "`gcc-N`".to_owned(),
        abi => format!("`{abi}`"),
    });
    let mut text = row(["Symbol".to_owned()].into_iter().chain(titles));
    text += &row(vec!["---".to_owned(); settings.len() + 1]);
    for symbol in target.symbols() {
        let conventions = settings.iter().flat_map(|&abi| target.resolve(abi));
        let cells = conventions.map(|all| cell(symbol, all.of(symbol)));
        text += &row([format!("`{}`", symbol.name)].into_iter().chain(cells));
    }
    text
}

fn names() -> String {
    let line = |symbol: &Symbol| {
        let plain = conversions().find(|plain| (plain.from, plain.to) == (symbol.from, symbol.to));
        let plain =
            plain.map(|plain| format!("`halfrt_{}`", plain.operation())).unwrap_or_default();
        row([
            format!("`{}`", symbol.name),
            symbol.from.name().into(),
            symbol.to.name().into(),
            plain,
        ])
    };
    let lines: String = halfrt_abi::SYMBOLS.iter().map(line).collect();
    format!("\n## Names\n\n| Symbol | From | To | Plain form |\n| --- | --- | --- | --- |\n{lines}")
}

pub fn render() -> String {
    let tables: Vec<_> = TARGETS.iter().map(|target| (target.triple, table(target))).collect();
    let section = |alike: &[(&str, String)]| {
        let triples: Vec<_> = alike.iter().map(|(triple, _)| *triple).collect();
        format!("\n## {}\n\n{}", triples.join(", "), alike[0].1)
    };
    let sections: String = tables.chunk_by(|a, b| a.1 == b.1).map(section).collect();
    format!("{INTRODUCTION}{}{sections}", names())
}
