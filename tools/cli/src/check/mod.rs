//! `halfrt check`.

mod casts;
mod conventions;
mod exchange;
mod inline;
mod judge;
mod machine;
mod process;
mod remedy;
mod samples;
mod toolchain;
mod unrun;

use crate::report::{BAD, GOOD, Outcome, Report, table};
use anyhow::{Result, anyhow, ensure};
use halfrt_abi::{Operation, Type, Value};
use halfrt_probe::casts::{Cast, Spellings};
use inline::{Fault, Finding};
use judge::{Judge, Row, Verdict};
use process::in_parallel;
use serde_json::json;
use std::{collections::BTreeSet, path::PathBuf};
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
    let mut tools = Toolchain::new(options)?;
    let ready = tools.prepare_to_run();
    let spellings = Spellings::find(&tools)?;
    let has = |format| spellings.of(Value::Float(format)).is_some();
    let (has_half, has_bfloat) = (has(Type::F16) || has(Type::F16Alt), has(Type::Bf16));
    if !has_half
        && !has_bfloat
        && let Err(error) = ready
    {
        return Err(error);
    }
    ensure!(
        has_half || has_bfloat,
        "the compiler has none of _Float16, __fp16 and __bf16; \
         it may need a flag such as -mfp16-format=ieee or -msse2"
    );

    let (casts, failed) = casts::compile(&tools, &spellings)?;
    let mut unfinished = ready.err();
    let (rows, findings) = if unfinished.is_none() {
        tested(&tools, &spellings, &casts)?
    } else {
        tools.has_fp_class = unrun::has_fp_class(&tools)?;
        (unrun::rows(&tools, &spellings, &casts)?, Vec::new())
    };
    let has_run = unfinished.is_none() && !(rows.is_empty() && findings.is_empty());
    let (mut remarks, mut wrong_casts) = (Vec::new(), Vec::new());
    for finding in findings {
        match finding {
            Finding::Right => {}
            Finding::Remark(remark) => remarks.push(remark),
            Finding::Fault(fault) => wrong_casts.push(fault),
        }
    }
    let is_basic = |operation: &Operation| {
        let has =
            |format| [operation.argument(), operation.result()].contains(&Value::Float(format));
        has(Type::F32) || has(Type::F64) && !has(Type::Bf16)
    };
    if unfinished.is_none() && (!has_run || failed.iter().any(is_basic)) {
        unfinished = Some(anyhow!(
            "the compiler refuses or crashes on the casts that matter most, so they were not tested"
        ));
    }
    if !failed.is_empty() {
        let names =
            Vec::from_iter(failed.iter().map(|operation| operation.to_string().replace('_', " ")));
        remarks.push(format!("The compiler refuses or crashes on these: {}.", names.join(", ")));
    }
    remarks.extend(tools.machine.target.is_none().then(|| {
        "halfrt has no rules for this machine, so an FP convention may go unrecognised.".into()
    }));
    remarks.extend((!has_half).then(|| "The compiler has no half type.".into()));
    remarks.extend((!has_bfloat).then(|| "The compiler cannot convert to __bf16.".into()));
    remarks.extend(
        (rows.is_empty() && has_run)
            .then(|| "The compiler converts inline, and calls no routine.".into()),
    );

    let wrong_routines =
        rows.iter().filter(|row| !matches!(row.verdict, Verdict::Ok | Verdict::NotRun)).count();
    let faults = wrong_routines + wrong_casts.len();
    let unfinished = unfinished.filter(|_| faults == 0);
    let needs_halfrt = wrong_routines > 0 || !has_run && !rows.is_empty();
    let cures = BTreeSet::from_iter(wrong_casts.iter().map(|fault| fault.cure.clone()));
    let remedies = Vec::from_iter(
        needs_halfrt.then(|| remedy::advice(&tools, &rows)).into_iter().chain(cures),
    );
    let remedy = (!remedies.is_empty()).then(|| remedies.join(" "));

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
    text.extend(wrong_casts.iter().map(|Fault { cast, failure, cure }| {
        format!(
            "\n{BAD}Wrong cast{BAD:#} from {cast}, which no runtime can mend: {failure}. {cure}\n"
        )
    }));
    text += &match (&remedy, &unfinished) {
        (None, None) if !failed.is_empty() => {
            format!("\n{GOOD}Sound{GOOD:#} in the casts that compiled. The rest were not tested.\n")
        }
        (None, None) => format!("\n{GOOD}Sound.{GOOD:#} No remedy is needed.\n"),
        (Some(remedy), None) => format!("\n{BAD}Faults: {faults}.{BAD:#}\nRemedy: {remedy}\n"),
        (Some(remedy), Some(_)) => format!(
            "\n{BAD}Not tested.{BAD:#} No provider was linked or run.\nTo serve these calls: {remedy}\n"
        ),
        (None, Some(_)) => format!("\n{BAD}Not tested.{BAD:#}\n"),
    };
    let mut json = json!({
        "sound": faults == 0 && unfinished.is_none(),
        "symbols": Vec::from_iter(rows.iter().map(as_json)),
        "wrong_casts": Vec::from_iter(wrong_casts.iter().map(|Fault { cast, failure, cure }| {
            json!({ "cast": cast, "failure": failure, "cure": cure })
        })),
        "remarks": remarks,
        "remedy": remedy,
    });
    if let Some(error) = &unfinished {
        json["error"] = format!("{error:#}").into();
    }
    Ok(Report {
        text,
        json,
        outcome: if faults > 0 { Outcome::Fault } else { Outcome::Fine },
        unfinished,
    })
}

/// A row for each routine, and a finding for each cast that no one routine does.
fn tested(
    tools: &Toolchain,
    spellings: &Spellings,
    casts: &[Cast],
) -> Result<(Vec<Row>, Vec<Finding>)> {
    let judge = Judge::new(tools, spellings, casts)?;
    let rows = in_parallel(&Vec::from_iter(0..judge.subjects.len()), |&index| judge.row(index))?;
    let is_right =
        |name: &String| rows.iter().any(|row| row.symbol == *name && row.verdict == Verdict::Ok);
    let composed =
        casts.iter().filter(|cast| cast.own_routine().is_none() && cast.calls.iter().all(is_right));
    let composed = Vec::from_iter(composed.filter(|cast| cast.operation.arity() == 1));
    let findings = in_parallel(&composed, |cast| inline::run(tools, spellings, cast))?;
    Ok((rows, findings.into_iter().flatten().collect()))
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
