//! `halfrt explain --call`.

use super::notation::{self, Signature};
use crate::report::{Outcome, Report, table};
use anyhow::{Context, Result};
use halfrt_abi::passing::{Call, Compiler, Passing, Piece, Platform, Type};
use halfrt_abi::{Architecture, Target};
use serde_json::{Value, json};

pub fn report(target: &Target, has_native_half: bool, text: &str) -> Result<Report> {
    let platform = Platform::of(target, has_native_half).with_context(|| {
        format!(
            "there are no passing rules for {}; there are for Arm, and for ELF on AArch64 and x86-64",
            target.triple
        )
    })?;
    let Signature { mut arguments, named, result } = notation::parse(text, platform)?;
    arguments
        .iter_mut()
        .skip(named.unwrap_or(usize::MAX))
        .for_each(|extra| *extra = extra.promoted());

    let under = |compiler| -> Result<_> {
        let (mut call, returned) = Call::new(platform, compiler, result.as_ref(), named.is_some())?;
        let passed = arguments
            .iter()
            .map(|argument| call.argument(argument))
            .collect::<Result<Vec<_>, _>>()?;
        Ok((Vec::from_iter(passed.into_iter().chain(returned)), call.vector_count()))
    };
    let ((clang, vector_count), (gcc, _)) = (under(Compiler::Clang)?, under(Compiler::Gcc)?);
    let titles =
        (1..=arguments.len()).map(|number| format!("argument {number}")).chain(["result".into()]);
    let values = arguments.iter().chain(&result).zip(clang.iter().zip(&gcc));
    let rows: Vec<_> = titles
        .zip(values)
        .map(|(title, (value, (clang, gcc)))| Row { title, value, clang, gcc })
        .collect();

    let mut notes = Vec::from_iter(rows.iter().filter(|row| row.is_disputed()).map(|row| {
        format!(
            "GCC and Clang disagree on the {}. The table is Clang's; GCC uses {}.",
            row.title,
            places(row.gcc)
        )
        .replace("the argument", "argument")
    }));
    if gcc.iter().any(|passing| matches!(passing.pieces(), [a, b, ..] if a.place == b.place)) {
        notes.push(
            "That is a fault of GCC 12: it cannot return several halves in a struct there.".into(),
        );
    }
    notes.extend(
        vector_count.map(|count| format!("al holds {count}, the number of xmm registers used.")),
    );
    if rows.iter().any(|row| row.clang.ir.to_string().contains(" x bfloat>"))
        && target.platform.architecture() == Architecture::Arm
    {
        notes.push(
            "A vector of bfloat in IR needs Arm's bf16 extension. Without it, use a vector of i32."
                .into(),
        );
    }
    if rows.iter().any(|row| row.value.is_aggregate()) {
        notes.push("Any padding inside a struct is unspecified too.".into());
    }

    let titles = ["", "Type", "Travels in", "Unspecified bits", "LLVM IR"];
    let footer = String::from_iter(
        notes.iter().map(|note| format!("\n{note}")).chain(notes.first().map(|_| "\n".into())),
    );
    let (passed, returned) = rows.split_at(arguments.len());
    Ok(Report {
        text: format!(
            "{}\n\n{}{footer}",
            target.triple,
            table(titles, rows.iter().map(Row::cells))
        ),
        json: json!({
            "target": target.triple,
            "arguments": Vec::from_iter(passed.iter().map(Row::json)),
            "result": returned.first().map(Row::json),
            "notes": notes,
        }),
        outcome: Outcome::Fine,
        unfinished: None,
    })
}

struct Row<'a> {
    title: String,
    value: &'a Type<'a>,
    clang: &'a Passing<'a>,
    gcc: &'a Passing<'a>,
}

fn places(passing: &Passing) -> String {
    let places =
        Vec::from_iter(passing.pieces().iter().map(|piece| piece.place.to_string())).join(", ");
    if passing.is_indirect { format!("memory at {places}") } else { places }
}

fn unspecified(piece: &Piece) -> Option<[u64; 2]> {
    let bits = piece.unspecified_bits();
    (!bits.is_empty()).then(|| [bits.start, bits.end - 1])
}

fn locations(passing: &Passing) -> Value {
    let piece = |piece: &Piece| {
        json!({
            "place": piece.place.to_string(),
            "offset": piece.offset,
            "bytes": piece.size,
            "unspecified_bits": unspecified(piece),
        })
    };
    let pieces = Vec::from_iter(passing.pieces().iter().map(piece));
    json!({ "indirect": passing.is_indirect, "pieces": pieces })
}

impl Row<'_> {
    fn is_disputed(&self) -> bool {
        (self.clang.is_indirect, self.clang.pieces()) != (self.gcc.is_indirect, self.gcc.pieces())
    }

    fn cells(&self) -> [String; 5] {
        let range = |piece: &Piece| {
            unspecified(piece).map(|[first, last]| format!("{first}-{last} of {}", piece.place))
        };
        let ranges = Vec::from_iter(self.clang.pieces().iter().filter_map(range)).join(", ");
        let ranges = if ranges.is_empty() { "none".into() } else { ranges };
        [
            self.title.clone(),
            self.value.to_string(),
            places(self.clang),
            ranges,
            self.clang.ir.to_string(),
        ]
    }

    fn json(&self) -> Value {
        let mut row = locations(self.clang);
        row["type"] = self.value.to_string().into();
        row["llvm_ir"] = self.clang.ir.to_string().into();
        row["gcc_differs"] = self.is_disputed().then(|| locations(self.gcc)).into();
        row
    }
}
