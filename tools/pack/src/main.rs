//! `halfrt-pack DIRECTORY TARGET` builds the crate and writes `DIRECTORY/libhalfrt.a`.
//!
//! A staticlib would bring all of `core`, a panic handler and Rust's own builtins. The rlib holds
//! only our objects; this keeps those that the exports need, and hides all but the `halfrt_` API.

mod compile;
mod member;
mod visibility;

use anyhow::{Context, Result, anyhow, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use halfrt_abi::Target;
use member::Member;
use object::read::archive::ArchiveFile;
use std::{env, fs, io::Cursor, path::Path, process};

fn main() -> process::ExitCode {
    let Err(error) = run() else { return process::ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    process::ExitCode::FAILURE
}

fn run() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [directory, triple] = &arguments[..] else { bail!("usage: halfrt-pack DIRECTORY TARGET") };
    let (directory, triple) = (Path::new(directory), triple.to_string_lossy());
    let target = Target::find(&triple).map_err(|error| anyhow!("TARGET={triple}: {error}"))?;
    let rlib = compile::rlib(target, &directory.join("cargo"))?;
    let archive = directory.join("libhalfrt.a");
    let input = fs::read(&rlib).with_context(|| format!("cannot read {}", rlib.display()))?;
    let output = pack(&input, target).with_context(|| format!("cannot pack {}", rlib.display()))?;
    let partial = archive.with_extension(format!("{}.partial", process::id()));
    fs::write(&partial, output)
        .and_then(|()| fs::rename(&partial, &archive))
        .with_context(|| format!("cannot write {}", archive.display()))
}

fn pack(rlib: &[u8], target: &Target) -> Result<Vec<u8>> {
    let mut members = Vec::new();
    for entry in ArchiveFile::parse(rlib)?.members() {
        let entry = entry?;
        if entry.name().ends_with(b".o") {
            members.push(Member::read(entry.data(rlib)?)?);
        }
    }
    let mut packed = Vec::new();
    for (index, member) in needed(members)?.into_iter().enumerate() {
        let name = match member.exports().collect::<Vec<_>>().as_slice() {
            [] => format!("halfrt_shared_{index}.o"),
            [name] => format!("{}.o", name.trim_start_matches('_')),
            names => bail!("{} share an object; is codegen-units overridden?", names.join(", ")),
        };
        packed.push(NewArchiveMember::new(member.hidden()?, &DEFAULT_OBJECT_READER, name));
    }
    let is_apple = target.triple.contains("-apple-");
    let kind = if is_apple { ArchiveKind::Darwin } else { ArchiveKind::Gnu };
    let mut output = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut output, &packed, kind, false, None)?;
    Ok(output.into_inner())
}

/// The members that export something, followed by all that they refer to.
fn needed(members: Vec<Member<'_>>) -> Result<Vec<Member<'_>>> {
    let (mut kept, mut spare): (Vec<_>, Vec<_>) =
        members.into_iter().partition(|member| member.exports().next().is_some());
    kept.sort_by_key(|member| member.exports().next());
    while let Some(missing) = unresolved(&kept) {
        let provider = spare.iter().position(|member| member.defined.contains(&missing));
        let provider =
            provider.with_context(|| format!("it needs {missing}, which is not ours"))?;
        kept.push(spare.remove(provider));
    }
    Ok(kept)
}

fn unresolved<'a>(members: &[Member<'a>]) -> Option<&'a str> {
    let mut wanted = members.iter().flat_map(|member| member.undefined.iter().copied());
    wanted.find(|name| !members.iter().any(|member| member.defined.contains(name)))
}
