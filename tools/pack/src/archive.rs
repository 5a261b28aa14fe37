//! Archives of the members that some exports need.

use crate::member::{Member, NameTest, is_standard};
use crate::{compile, hardening, sections::Editor};
use anyhow::{Context, Result, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use halfrt_abi::{ObjectFormat, Target};
use halfrt_probe::marks::Build;
use std::{collections::HashSet, io::Cursor};

/// Holds the exports that are `wanted`, with every name hidden that is not `visible`.
pub fn write(
    members: &[Member],
    target: &Target,
    wanted: NameTest,
    visible: NameTest,
) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    for (index, member) in needed(members, wanted)?.into_iter().enumerate() {
        let name = match member.exports().collect::<Vec<_>>().as_slice() {
            [] => format!("halfrt_shared_{index}.o"),
            [name] => format!("{}.o", name.trim_start_matches('_')),
            names => bail!(
                "{} share an object. halfrt relies on rustc making an object of each module; \
                 either codegen-units is overridden, or this rustc splits a crate otherwise",
                names.join(", ")
            ),
        };
        let mut data = member.showing(visible)?;
        let routines =
            member.exports().filter(|name| is_standard(name)).map(String::from).collect();
        let build = Build { triple: target.triple.into(), abi: compile::abi()?, routines };
        if let Some(mut editor) = Editor::new(member.file(), &mut data) {
            // A linker and `strip` both keep this section, so the build stays on record.
            editor
                .replace(".comment", format!("\0{}\0", build.comments().join("\0")).as_bytes())?;
            hardening::mark(member, &target.platform, editor)?;
        }
        packed.push(NewArchiveMember::new(data, &DEFAULT_OBJECT_READER, name));
    }
    let is_apple = target.platform.object_format == ObjectFormat::MachO;
    let kind = if is_apple { ArchiveKind::Darwin } else { ArchiveKind::Gnu };
    let mut output = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut output, &packed, kind, false, None)?;
    Ok(output.into_inner())
}

/// The members with a wanted export, followed by all that they refer to.
fn needed<'m, 'a>(members: &'m [Member<'a>], wanted: NameTest) -> Result<Vec<&'m Member<'a>>> {
    let mut kept: Vec<_> = members.iter().filter(|member| member.exports().any(wanted)).collect();
    kept.sort_by_key(|member| member.exports().next());
    let mut defined: HashSet<_> = kept.iter().flat_map(|member| &member.defined).collect();
    let mut next = 0;
    while let Some(&member) = kept.get(next) {
        for name in &member.undefined {
            if !defined.contains(name) {
                let provider = members.iter().find(|other| other.defined.contains(name));
                let provider = provider.with_context(|| {
                    format!("{} needs {name}, which is not ours", member.defined.join(", "))
                })?;
                defined.extend(&provider.defined);
                kept.push(provider);
            }
        }
        next += 1;
    }
    Ok(kept)
}
