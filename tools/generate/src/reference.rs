//! `docs/symbols.md`.

use halfrt_abi::{Abi, Convention, Register, Returns, Routine, TARGETS, Target};
use halfrt_abi::{Value, Wide, plain_forms};

const INTRODUCTION: &str = "\
# Symbol reference

Written by `make generate` from the tables in `abi/`.

A cell reads *argument → result* under that [ABI setting](abi.md). A compiler's column holds from
that version up to its next column.

| Word | Where the value travels |
| --- | --- |
| int | As a `uint16_t` does: in an integer register, or as a stack argument on 32-bit x86. A complex result is a `uint32_t` with the real part at the bottom |
| fp | In an FP register. A complex result is where C returns a `_Complex _Float16` |
| both | In the two at once |
| st0 | On the x87 stack, as the low bits of a float |
| f32, f64, f80, f128 | As the target's C convention says, unless marked *core* (integer registers) or *vector* |
| C | An integer, as the target's C convention says |

`halfrt.h` declares the plain forms, which no setting changes.
";

fn cell(routine: &Routine, convention: Convention) -> String {
    let place = |value: Value, place| match (value, convention.wide) {
        _ if value.is_16_bit() => match place {
            Returns::In(Register::Integer) => "int".to_owned(),
            Returns::In(Register::Float) => "fp".to_owned(),
            Returns::Both => "both".to_owned(),
            Returns::AsFloat => "st0".to_owned(),
        },
        (Value::Float(_), Wide::InIntegers) => format!("*core* {value}"),
        (Value::Float(_), Wide::InVector) => format!("*vector* {value}"),
        (Value::Float(_), _) => value.to_string(),
        _ => "C".to_owned(),
    };
    let argument = place(routine.operation.argument(), Returns::In(convention.argument));
    format!("{argument} → {}", place(routine.operation.result(), convention.result))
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
    let mut rows: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for routine in target.routines() {
        let conventions = settings.iter().flat_map(|&abi| target.resolve(abi));
        let cells = conventions.map(|all| cell(routine, all.of_routine(routine))).collect();
        let name = format!("`{}`", routine.name);
        match rows.last_mut() {
            Some((names, last)) if *last == cells => names.push(name),
            _ => rows.push((vec![name], cells)),
        }
    }
    text.extend(
        rows.into_iter().map(|(names, cells)| row([names.join(" ")].into_iter().chain(cells))),
    );
    text
}

fn names() -> String {
    let line = |routine: &Routine| {
        let plain = plain_forms().find(|&plain| plain == routine.operation);
        let plain = plain.map(|plain| format!("`halfrt_{plain}`")).unwrap_or_default();
        row([format!("`{}`", routine.name), format!("`{}`", routine.operation.signature()), plain])
    };
    let lines: String = halfrt_abi::ROUTINES.iter().map(line).collect();
    format!("\n## Names\n\n| Symbol | Type | Plain form |\n| --- | --- | --- |\n{lines}")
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
