//! `docs/reference/symbols.md`.

use halfrt_abi::{Abi, Lowering, Operand, Routine, TARGETS, Target, Value, plain_forms};
use halfrt_abi::{JULIA_FIRST_FP, julia_signature};
use std::collections::BTreeMap;

const INTRODUCTION: &str = "\
# Symbol reference

Written by `make generate` from the tables in `abi/`.

A cell reads *argument → result* under that [ABI setting](abi.md). A compiler's column holds from
that version up to its next column. `halfrt explain --target TRIPLE` names a target's convention.

| Word | Where the value travels |
| --- | --- |
| int | As a `uint16_t` does: in an integer register, or as a stack argument on 32-bit x86 |
| fp | In an FP register |
| both | In the two at once; on AVR, *int* and *float* |
| float | As the low bits of a `float`: on the x87 stack, or in r23:r22 on AVR |
| complex | Two halves, with the real part first or at the bottom |
| f32, f64, f80, f128 | As the target's C convention says, unless marked *core* (integer registers) or *vector* |
| C | An integer, as the target's C convention says |

`halfrt.h` declares the `uint16_t` forms, which no setting changes.
";

fn word(operand: Operand) -> String {
    match operand {
        Operand::InInteger(_) => "int".into(),
        Operand::InFloat(_) => "fp".into(),
        Operand::InBoth(_) | Operand::Doubled => "both".into(),
        Operand::AsFloat => "float".into(),
        Operand::Complex(_) => "complex".into(),
        Operand::AsInC(Value::Float(format), _) => format.name().into(),
        Operand::Bits(format) => format!("*core* {}", format.name()),
        Operand::Vector(_) => "*vector* f128".into(),
        Operand::AsInC(..) | Operand::Struct | Operand::BitInt | Operand::Comparison => "C".into(),
    }
}

fn cell(lowering: Lowering) -> String {
    let result = match (lowering.result, lowering.result_place()) {
        (Operand::Complex(_), Some(place)) => format!("{} in {place}", word(lowering.result)),
        (result, _) => word(result),
    };
    format!("{} → {result}", word(lowering.argument))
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
        let cells = conventions.flat_map(|all| all.lower(routine)).map(cell).collect();
        let name = format!("`{}`", routine.name);
        match rows.last_mut() {
            Some((names, last)) if *last == cells && names.len() < 12 => names.push(name),
            _ => rows.push((vec![name], cells)),
        }
    }
    text.extend(
        rows.into_iter().map(|(names, cells)| row([names.join(" ")].into_iter().chain(cells))),
    );
    let disputed = target.routines().filter(|routine| target.is_disputed(routine));
    let disputed = Vec::from_iter(disputed.map(|routine| format!("`{}`", routine.name))).join(" ");
    if !disputed.is_empty() {
        text += &format!(
            "\n[Disputed](abi.md#disputed-names), so `auto` has only the variants: {disputed}\n"
        );
    }
    text
}

fn names() -> String {
    let line = |routine: &Routine| {
        let plain = plain_forms().find(|&plain| plain == routine.operation);
        let plain = plain.map(|plain| format!("`halfrt_{plain}`")).unwrap_or_default();
        row([format!("`{}`", routine.name), format!("`{}`", routine.operation.signature()), plain])
    };
    let lines: String = halfrt_abi::routines().map(line).collect();
    format!("\n## Names\n\n| Symbol | Type | `uint16_t` form |\n| --- | --- | --- |\n{lines}")
}

fn julias_names() -> String {
    let target = Target::find("x86_64-unknown-linux-gnu").expect("it is a known target");
    let [before, from] = [JULIA_FIRST_FP.1 - 1, JULIA_FIRST_FP.1].map(|minor| {
        let names =
            target.julia_routines(Abi::Julia(JULIA_FIRST_FP.0, minor)).into_iter().flatten();
        Vec::from_iter(
            names.map(|(name, variant)| (name, format!("`{}`", julia_signature(variant)))),
        )
    });
    let line = |(name, signature): (&str, String)| {
        let earlier =
            before.iter().find(|(other, _)| *other == name).map(|(_, earlier)| earlier.clone());
        row([format!("`{name}`"), earlier.unwrap_or_default(), signature])
    };
    let (major, minor) = JULIA_FIRST_FP;
    format!(
        "\n## Julia's names\n\nA `julia-` setting adds these. Where a target has no FP convention, as on PowerPC, \
        every 16-bit float is a `uint16_t`.\n\n\
        | Symbol | Before Julia {major}.{minor} | From {major}.{minor} on |\n| --- | --- | --- |\n{}",
        String::from_iter(from.into_iter().map(line))
    )
}

pub fn render() -> String {
    let mut sections: Vec<(Vec<&str>, String)> = Vec::new();
    // Of the targets with one convention the map keeps the last, which here has the most disputed names.
    let mut targets = Vec::from_iter(TARGETS);
    targets.sort_by_key(|target| target.routines().filter(|r| target.is_disputed(r)).count());
    let conventions: BTreeMap<_, _> =
        targets.into_iter().map(|target| (target.platform.convention.name, target)).collect();
    for (name, table) in conventions.into_iter().map(|(name, target)| (name, table(target))) {
        match sections.iter_mut().find(|(_, other)| *other == table) {
            Some((names, _)) => names.push(name),
            None => sections.push((vec![name], table)),
        }
    }
    let section = |(names, table): (Vec<_>, _)| format!("\n## {}\n\n{table}", names.join("; "));
    let sections = String::from_iter(sections.into_iter().map(section));
    format!("{INTRODUCTION}{}{}{sections}", names(), julias_names())
}
