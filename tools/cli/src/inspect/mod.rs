//! `halfrt inspect`.

mod branches;
mod calls;
mod contents;
mod judge;
mod machine;
mod x86_64;

use crate::input;
use crate::report::{BAD, GOOD, Outcome, Report, table};
use anyhow::{Context, Result, ensure};
use contents::{Contents, Provider, Use};
use halfrt_abi::{FloatAbi, Target};
use judge::{Verdict, judge};
use object::read::archive::ArchiveFile;
use serde_json::json;
use std::path::PathBuf;

/// Read a finished ELF file, and say who provides its half routines and whether their callers match
#[derive(clap::Args)]
pub struct Options {
    /// A program, a shared library, an object or an archive, of at most 2 GiB. It is not run
    file: PathBuf,
}

const REMEDY: &str = "Build halfrt with ABI=auto, then compile and link with the flags of \
    `pkg-config --cflags --libs halfrt`. They include halfrt_bind.h, which redirects or refuses such a call.";

fn contents(data: &[u8]) -> Result<Contents> {
    let Ok(archive) = ArchiveFile::parse(data) else { return Contents::of(data) };
    ensure!(
        !archive.is_thin(),
        "it is a thin archive, which holds only its members' paths; inspect those files"
    );
    let mut all: Option<Contents> = None;
    for member in archive.members() {
        let member = member?;
        let name = String::from_utf8_lossy(member.name());
        // Rust's archives hold this beside their code.
        if name.ends_with(".rmeta") {
            continue;
        }
        let next =
            Contents::of(member.data(data)?).with_context(|| format!("its member {name}"))?;
        match &mut all {
            Some(all) => all.merge(next),
            None => all = Some(next),
        }
    }
    all.context("it is an empty archive")
}

fn float_abi_name(abi: FloatAbi) -> &'static str {
    match abi {
        FloatAbi::Soft => "soft",
        FloatAbi::Single => "single",
        FloatAbi::Hard => "hard",
    }
}

/// The provider's name, and halfrt's setting.
fn provider(found: &Use) -> (Option<&'static str>, Option<String>) {
    match found.provider {
        Provider::Halfrt { abi, is_shared } => {
            (Some(if is_shared { "libhalfrt.so" } else { "halfrt" }), Some(abi.to_string()))
        }
        Provider::Libgcc { is_shared } => {
            (Some(if is_shared { "libgcc_s" } else { "libgcc" }), None)
        }
        Provider::Julia(abi) => (Some("Julia"), Some(abi.to_string())),
        Provider::Unmarked => (Some("another runtime"), None),
        Provider::Undecided => (None, None),
    }
}

pub fn run(options: &Options) -> Result<Report> {
    let name = options.file.display();
    let contents = contents(&input::read(&options.file)?)
        .with_context(|| format!("cannot read {name} as ELF"))?;
    let built_for: Vec<_> = contents
        .builds
        .iter()
        .filter_map(|build| Target::find(build.triple.as_ref()?).ok())
        .collect();
    let target = built_for.first().copied().or(contents.target);

    let mut faults = Vec::new();
    if let Some(recorded) = contents.float_abi {
        faults.extend(built_for.iter().filter(|target| target.facts.float_abi != Some(recorded)).map(|target| {
            format!("The file is {}-float, and its halfrt is for {}: build halfrt with the right TARGET.", float_abi_name(recorded), target.triple)
        }));
    }
    faults.extend(contents.refusals.iter().map(|symbol| {
        format!("halfrt's headers refused a call in it, so it will not link: {symbol}.")
    }));
    let (mut rows, mut symbols, mut open) = (Vec::new(), Vec::new(), 0);
    for ((symbol, address), found) in &contents.routines {
        let (verdict, detail) = match judge(&contents, target, symbol, found) {
            Verdict::Agrees => ("agrees", None),
            Verdict::NotCalled => ("not called", None),
            Verdict::Unsettled(why) => ("unsettled", Some(why)),
            Verdict::Disagrees(how) => {
                faults.push(format!("{symbol} does not match its caller: {how}. {REMEDY}"));
                ("disagrees", Some(how))
            }
        };
        open += usize::from(verdict == "unsettled");
        let (state, (provider, setting)) =
            (if found.is_defined { "defined" } else { "wanted" }, provider(found));
        let shown = [
            provider.unwrap_or("-").into(),
            setting.as_ref().map(|abi| format!(", ABI={abi}")).unwrap_or_default(),
        ]
        .concat();
        let explained =
            detail.as_ref().map_or(verdict.into(), |detail| format!("{verdict}: {detail}"));
        rows.push([symbol.clone(), state.into(), shown, explained]);
        symbols.push(json!({
            "symbol": symbol, "state": state, "called": found.is_called, "provider": provider,
            "address": (*address != 0).then_some(address), "abi": setting, "verdict": verdict, "detail": detail,
        }));
    }

    let mut remarks = Vec::from_iter(contents.blind_spot);
    let is_by_marks = contents.routines.values().any(|found| found.sites.is_none());
    remarks.extend((is_by_marks && contents.is_linked && contents.blind_spot.is_none()).then_some(
        "Only x86-64 code is decoded. These verdicts rest on the compilers' marks, which show no flags.",
    ));
    let compilers = Vec::from_iter(
        contents.compilers.iter().map(|(signature, _)| signature.escape_debug().to_string()),
    );
    let (float_abi, is_settled) =
        (contents.float_abi.map(float_abi_name), open == 0 && contents.blind_spot.is_none());
    let mut text = format!("{name}\nFloat ABI: {}\n", float_abi.unwrap_or("not recorded"));
    text.extend(compilers.iter().map(|signature| format!("Compiler: {signature}\n")));
    text.extend(built_for.iter().map(|target| format!("halfrt for: {}\n", target.triple)));
    text += &match rows.is_empty() {
        true => "\nIt has no half routine under a standard name.\n".into(),
        false => {
            format!("\n{}", table(["Symbol", "State", "Provider", "Verdict"], rows.into_iter()))
        }
    };
    text.extend(remarks.iter().map(|remark| format!("\nRemark: {remark}\n")));
    text += &match (&faults[..], is_settled) {
        ([], true) => format!("\n{GOOD}The callers and the providers agree.{GOOD:#}\n"),
        ([], false) => "\nNo disagreement shows, but the file does not settle everything.\n".into(),
        _ => format!("\n{BAD}Disagreements: {}.{BAD:#}\n{}\n", faults.len(), faults.join("\n")),
    };
    let json = json!({
        "file": name.to_string(), "float_abi": float_abi, "compilers": compilers, "symbols": symbols,
        "halfrt_targets": Vec::from_iter(built_for.iter().map(|target| target.triple)),
        "settled": is_settled, "remarks": remarks, "disagreements": faults,
    });
    let outcome = match (faults.is_empty(), is_settled) {
        (false, _) => Outcome::Fault,
        (true, false) => Outcome::Unsettled,
        (true, true) => Outcome::Fine,
    };
    Ok(Report { text, json, outcome, unfinished: None })
}
