//! `halfrt inspect`.

mod branches;
mod calls;
mod contents;
mod judge;

use crate::input;
use crate::report::{BAD, GOOD, Report, table};
use anyhow::{Context, Result};
use contents::{Contents, Provider, Use};
use halfrt_abi::{FloatAbi, Routine, Target};
use judge::{Verdict, judge, remedy};
use object::read::archive::ArchiveFile;
use serde_json::json;
use std::path::PathBuf;

/// Read a finished ELF file, and say who provides its half routines and whether that suits its compilers
#[derive(clap::Args)]
pub struct Options {
    /// A program, a shared library, an object or an archive, of at most 2 GiB. It is not run
    file: PathBuf,
}

fn contents(data: &[u8]) -> Result<Contents> {
    let Ok(archive) = ArchiveFile::parse(data) else { return Contents::of(data) };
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
        Provider::Unmarked => (Some("another runtime"), None),
        Provider::Undecided => (None, None),
    }
}

pub fn run(options: &Options) -> Result<Report> {
    let name = options.file.display();
    let contents = contents(&input::read(&options.file)?)
        .with_context(|| format!("cannot read {name} as ELF"))?;
    let built_for: Vec<_> =
        contents.builds.iter().filter_map(|build| Target::find(&build.triple).ok()).collect();
    let target = built_for
        .first()
        .copied()
        .or(contents.machine.nearest(contents.float_abi.unwrap_or(FloatAbi::Hard)));

    let mut faults = Vec::new();
    if let Some(recorded) = contents.float_abi {
        faults.extend(built_for.iter().filter(|target| target.facts.float_abi != Some(recorded)).map(|target| {
            format!("The file is {}-float, and its halfrt is for {}: build halfrt with the right TARGET.", float_abi_name(recorded), target.triple)
        }));
    }
    let (mut rows, mut symbols, mut open) = (Vec::new(), Vec::new(), 0);
    for (routine, found) in
        contents.routines.iter().filter_map(|(name, found)| Some((Routine::find(name)?, found)))
    {
        let (verdict, detail) = match judge(&contents, target, routine, found) {
            Verdict::Agrees => ("agrees", None),
            Verdict::NotCalled => ("not called", None),
            Verdict::Unsettled(why) => ("unsettled", Some(why)),
            Verdict::Disagrees(caller) => {
                let remedy =
                    target.map(|target| remedy(target, routine, caller)).unwrap_or_default();
                faults.push(format!(
                    "{} does not serve the code of {caller}: {remedy}.",
                    routine.name
                ));
                ("disagrees", Some(format!("{caller} passes its values elsewhere")))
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
        rows.push([routine.name.into(), state.into(), shown, explained]);
        symbols.push(json!({
            "symbol": routine.name, "state": state, "called": found.is_called, "provider": provider,
            "abi": setting, "verdict": verdict, "detail": detail,
        }));
    }

    let mut remarks = Vec::new();
    remarks.extend(
        contents.is_stripped.then_some(
            "It has no symbol table, so another runtime's routines may be in it unseen.",
        ),
    );
    remarks.extend((!contents.twins.is_empty()).then_some(
        "It names twins, as halfrt_bind.h and the lookup table do. Their names fix their convention.",
    ));
    remarks.extend(contents.compilers.is_empty().then_some("No compiler left its mark."));
    let compilers = Vec::from_iter(
        contents.compilers.iter().map(|(signature, _)| signature.escape_debug().to_string()),
    );
    let (float_abi, is_settled) =
        (contents.float_abi.map(float_abi_name), open == 0 && !contents.is_stripped);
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
        ([], true) => format!("\n{GOOD}The compilers on record and the providers agree.{GOOD:#}\n"),
        ([], false) => "\nNo disagreement shows, but the file does not settle everything.\n".into(),
        _ => format!("\n{BAD}Disagreements: {}.{BAD:#}\n{}\n", faults.len(), faults.join("\n")),
    };
    let json = json!({
        "file": name.to_string(), "float_abi": float_abi, "compilers": compilers, "symbols": symbols,
        "halfrt_targets": Vec::from_iter(built_for.iter().map(|target| target.triple)),
        "settled": is_settled, "remarks": remarks, "disagreements": faults,
    });
    Ok(Report { text, json, found_fault: !faults.is_empty(), unfinished: None })
}
