//! `halfrt explain`.

mod call;
mod notation;

use crate::report::{Outcome, Report, table};
use anyhow::{Context, Result, anyhow, bail, ensure};
use halfrt_abi::{Abi, Evidence, Routine, Target, julia_signature};
use serde_json::json;

const JULIAS_OWN: Evidence = Evidence::Read("Julia's runtime_intrinsics.c");

/// Show the registers of each runtime routine, or of any call
#[derive(clap::Args)]
pub struct Options {
    /// A Rust target triple
    #[arg(long, value_name = "TRIPLE", default_value = env!("HOST_TRIPLE"))]
    target: String,
    /// Whose convention to show: auto (the default), int, fp, llvm-N, gcc-N or julia-1.N
    #[arg(long, conflicts_with = "call")]
    abi: Option<Abi>,
    /// A signature, such as 'fn(f16, {f32x2, [f16x4; 2]}, ..., f64) -> bf16'
    ///
    /// Types are f16, bf16, f32, f64, i8 to i64, u8 to u64, ptr, vectors of 64 or 128 bits such as
    /// f16x4, arrays [T; N] and structs {T, U}. Arguments after ... are variadic.
    #[arg(long, value_name = "SIGNATURE", conflicts_with = "symbol")]
    call: Option<String>,
    /// CPU features that affect a call. Only fullfp16 does: Arm's half arithmetic
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "call")]
    features: Vec<String>,
    /// One routine, such as __truncdfhf2. The default is all of them
    symbol: Option<String>,
}

pub fn run(options: &Options) -> Result<Report> {
    let target =
        Target::find(&options.target).map_err(|error| anyhow!("{}: {error}", options.target))?;
    let Some(signature) = &options.call else {
        return routines(target, options.abi.unwrap_or_default(), options.symbol.as_deref());
    };
    let mut has_native_half = false;
    for feature in &options.features {
        match feature.trim().to_ascii_lowercase().as_str() {
            "fullfp16" | "+fullfp16" => has_native_half = true,
            "-fullfp16" => has_native_half = false,
            _ => bail!("unknown feature {feature:?}; the only one is fullfp16"),
        }
    }
    call::report(target, has_native_half, signature)
}

fn routines(target: &'static Target, abi: Abi, wanted: Option<&str>) -> Result<Report> {
    let conventions = target.resolve(abi)?;
    let standard = target.routines().map(|routine| {
        (
            routine.name,
            routine.operation.signature().to_string(),
            conventions.lower(routine),
            conventions.rule_for(routine).evidence,
        )
    });
    let julias = target.julia_routines(abi)?.map(|(name, variant)| {
        (name, julia_signature(variant).to_string(), Some(variant.lowering), JULIAS_OWN)
    });
    let bare = |name: &str| name.trim().trim_start_matches('_').to_ascii_lowercase();
    let mut rows = Vec::new();
    for (name, signature, lowering, evidence) in standard.chain(julias) {
        if wanted.is_none_or(|wanted| bare(wanted) == bare(name)) {
            let lowering = lowering.context(name)?;
            let arguments =
                Vec::from_iter(lowering.argument_places().map(|place| place.to_string()));
            let result = lowering.result_place().context(name)?.to_string();
            rows.push((name, signature, arguments, result, evidence.to_string()));
        }
    }
    ensure!(
        !rows.is_empty(),
        "{} has no routine {:?}; leave the name out to list them",
        target.triple,
        wanted.unwrap_or_default()
    );

    let cells = rows.iter().map(|(name, signature, arguments, result, evidence)| {
        [
            name.to_string(),
            arguments.join(", "),
            result.clone(),
            signature.clone(),
            evidence.clone(),
        ]
    });
    // Where the standard name is left out, the row describes this variant.
    let variant = |name: &str| {
        let routine =
            Routine::find(name).filter(|&one| !target.defined_routines(abi).any(|r| r == one))?;
        Some(target.variant(abi, routine)?.to_string())
    };
    let symbols = rows.iter().map(|(name, signature, arguments, result, evidence)| {
        json!({
            "symbol": name, "signature": signature, "arguments": arguments, "result": result,
            "evidence": evidence, "defined_as": variant(name).unwrap_or(name.to_string()),
        })
    });
    let left_out = String::from_iter(rows.iter().filter_map(|(name, ..)| {
        Some(format!(
            "\nCompilers disagree on {name}, so it is left out. Its row describes {}.\n",
            variant(name)?
        ))
    }));
    let note = abi.newest_known().map(|known| {
        format!("{abi} is newer than any version known, so these are the rules of {known}. `halfrt check` tests a real compiler.")
    });
    let convention = target.platform.convention.name;
    Ok(Report {
        text: format!(
            "{} ({convention}), ABI={abi}\n\n{}{left_out}{}",
            target.triple,
            table(["Symbol", "Arguments", "Result", "Type", "Evidence"], cells),
            note.as_ref().map(|note| format!("\n{note}\n")).unwrap_or_default()
        ),
        json: json!({ "target": target.triple, "convention": convention, "abi": abi.to_string(), "note": note, "symbols": Vec::from_iter(symbols) }),
        outcome: Outcome::Fine,
        unfinished: None,
    })
}
