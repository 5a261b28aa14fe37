//! `halfrt check`.

mod casts;
mod conventions;
mod exchange;
mod judge;
mod machine;
mod process;
mod remedy;
mod samples;
mod toolchain;

use crate::report::{BAD, GOOD, Report, table};
use anyhow::{Result, ensure};
use halfrt_abi::{Type, Value};
use halfrt_probe::casts::{Cast, Spellings};
use judge::{Judge, Row, Verdict};
use process::in_parallel;
use serde_json::json;
use std::path::PathBuf;
use toolchain::Toolchain;

/// Test a toolchain's half and bfloat16 routines, and name the cause of any fault
#[derive(clap::Args)]
pub struct Options {
    /// The compiler and its flags. Quotes group words, but no shell is involved
    #[arg(long, value_name = "COMMAND", default_value = "cc")]
    cc: String,
    /// An archive to link before the compiler's own runtime, such as libhalfrt.a
    #[arg(long, value_name = "ARCHIVE")]
    lib: Option<PathBuf>,
    /// What runs the compiler's programs, such as 'qemu-arm -L /usr/arm-linux-gnueabihf'
    #[arg(long, value_name = "COMMAND")]
    runner: Option<String>,
    /// How long a probe may run before it counts as hung
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

pub fn run(options: &Options) -> Result<Report> {
    process::catch_interruptions()?;
    let tools = Toolchain::new(options)?;
    let spellings = Spellings::find(&tools)?;
    let has = |format| spellings.of(Value::Float(format)).is_some();
    let (has_half, has_bfloat) = (has(Type::F16) || has(Type::F16Alt), has(Type::Bf16));
    ensure!(
        has_half || has_bfloat,
        "the compiler has none of _Float16, __fp16 and __bf16; \
         it may need a flag such as -mfp16-format=ieee or -msse2"
    );

    let (casts, failed) = casts::compile(&tools, &spellings)?;
    let judge = Judge::new(&tools, &spellings, &casts)?;
    let rows = in_parallel(&Vec::from_iter(0..judge.subjects.len()), |&index| judge.row(index))?;

    let is_right =
        |name: &String| rows.iter().any(|row| row.symbol == *name && row.verdict == Verdict::Ok);
    let composed =
        casts.iter().filter(|cast| cast.own_routine().is_none() && cast.calls.iter().all(is_right));
    let narrows =
        |cast: &&Cast| cast.operation.arity() == 1 && !cast.operation.argument().is_16_bit();
    let rounding: Vec<_> = composed.filter(narrows).collect();
    let mut remarks: Vec<_> =
        in_parallel(&rounding, |cast| judge.inline_remark(cast))?.into_iter().flatten().collect();
    if !failed.is_empty() {
        let names =
            Vec::from_iter(failed.iter().map(|operation| operation.to_string().replace('_', " ")));
        remarks.push(format!("The compiler refuses or crashes on these: {}.", names.join(", ")));
    }
    remarks.extend((!tools.machine.is_known()).then(|| {
        "halfrt has no rules for this machine, so an FP convention may go unrecognised.".into()
    }));
    remarks.extend((!has_half).then(|| "The compiler has no half type.".into()));
    remarks.extend((!has_bfloat).then(|| "The compiler cannot convert to __bf16.".into()));
    remarks.extend(
        rows.is_empty().then(|| "The compiler converts inline, and calls no routine.".into()),
    );

    let faults = rows.iter().filter(|row| row.verdict != Verdict::Ok).count();
    let remedy = (faults > 0).then(|| remedy::advice(&tools, &rows));

    let mut text = table(
        ["Symbol", "Caller", "Provider", "Its convention", "Verdict"],
        rows.iter().map(cells),
    );
    text.extend(
        remarks
            .iter()
            .map(|remark| format!("\nRemark: {remark}"))
            .chain(remarks.first().map(|_| "\n".into())),
    );
    text += &match &remedy {
        Some(remedy) => format!("\n{BAD}Faults: {faults}.{BAD:#}\nRemedy: {remedy}\n"),
        None => format!("\n{GOOD}Sound.{GOOD:#} No remedy is needed.\n"),
    };
    let symbols = Vec::from_iter(rows.iter().map(as_json));
    let json =
        json!({ "sound": faults == 0, "symbols": symbols, "remarks": remarks, "remedy": remedy });
    Ok(Report { text, json, found_fault: faults > 0 })
}

fn provides(row: &Row) -> Vec<String> {
    row.provides.iter().map(ToString::to_string).collect()
}

fn cells(row: &Row) -> [String; 5] {
    let or_dash = |text: String| if text.is_empty() { "-".into() } else { text };
    let style = if row.verdict == Verdict::Ok { GOOD } else { BAD };
    let details =
        Vec::from_iter(row.failure.as_deref().into_iter().chain(row.remarks.iter().copied()))
            .join("; ");
    [
        row.symbol.clone(),
        row.caller.map_or("unknown".into(), |way| way.to_string()),
        or_dash(row.provider.clone().unwrap_or_default()),
        or_dash(provides(row).join(", ")),
        format!(
            "{style}{}{style:#}{}{details}",
            row.verdict.name(),
            if details.is_empty() { "" } else { ": " }
        ),
    ]
}

fn as_json(row: &Row) -> serde_json::Value {
    json!({
        "symbol": row.symbol,
        "caller_convention": row.caller.map(|way| way.to_string()),
        "provider": row.provider,
        "provider_conventions": provides(row),
        "verdict": row.verdict.name(),
        "failure": row.failure,
        "remarks": row.remarks,
    })
}
