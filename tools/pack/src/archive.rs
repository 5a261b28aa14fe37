//! Archives of the members that some exports need.

use crate::elf::{self, arm::is_personality};
use crate::exports::{Kind, Symbol};
use crate::{guard::error_symbol, member::Member, settings::Settings, visibility};
use anyhow::{Result, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use halfrt_abi::{Abi, ObjectFormat, Routine};
use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Cursor;

pub type Choice = fn(&Symbol) -> bool;

/// libhalfrt.a, and the same without its refusals if it has any. Its names are hidden, or they would
/// leak from a user's shared library and capture other code's calls. Julia's are there to be exported.
pub fn whole(members: &[Member], settings: &Settings) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let target = settings.target;
    let mut packed = pack(members, settings, |_| true, |one| one.kind == Kind::Julia)?;
    let plain = archived(&packed, settings)?;
    let is_refused = |routine: &&Routine| {
        target.refuses_disputed_names() && settings.abi == Abi::Auto && target.is_disputed(routine)
    };
    let refused = Vec::from_iter(target.routines().filter(is_refused));
    if refused.is_empty() {
        return Ok((plain, None));
    }
    for Routine { name, .. } in refused {
        let data = visibility::hiding_all_but(&refusal(name)?, None, &target.platform)?;
        packed.push(NewArchiveMember::new(
            data,
            &DEFAULT_OBJECT_READER,
            format!("refused{name}.o"),
        ));
    }
    Ok((archived(&packed, settings)?, Some(plain)))
}

/// A Win64 object that defines `name` and fails every link that calls it.
fn refusal(name: &str) -> Result<Vec<u8>> {
    use object::write::{Object, Relocation, StandardSection, Symbol, SymbolSection};
    use object::{RelocationEncoding, RelocationFlags, RelocationKind};
    let mut object = Object::new(
        object::BinaryFormat::Coff,
        object::Architecture::X86_64,
        object::Endianness::Little,
    );
    let text = object.section_id(StandardSection::Text);
    const JUMP: [u8; 5] = [0xe9, 0, 0, 0, 0];
    object.append_section_data(text, &JUMP, 16);
    let mut add = |name: &str, section| {
        object.add_symbol(Symbol {
            name: name.into(),
            value: 0,
            size: 0,
            kind: object::SymbolKind::Text,
            scope: object::SymbolScope::Linkage,
            weak: false,
            section,
            flags: object::SymbolFlags::None,
        })
    };
    add(name, SymbolSection::Section(text));
    let advice = format!(
        "compilers disagree on {}; compile its caller with the flags of pkg-config or CMake and without LTO",
        name.trim_start_matches('_')
    );
    let symbol = add(&error_symbol(&advice), SymbolSection::Undefined);
    let (kind, encoding) = (RelocationKind::Relative, RelocationEncoding::X86Branch);
    let flags = RelocationFlags::Generic { kind, encoding, size: 32 };
    object.add_relocation(text, Relocation { offset: 1, symbol, addend: -4, flags })?;
    Ok(object.write()?)
}

/// Holds the exports that are `wanted`, with every name hidden that is not `visible`.
pub fn write(
    members: &[Member],
    settings: &Settings,
    wanted: Choice,
    visible: Choice,
) -> Result<Vec<u8>> {
    archived(&pack(members, settings, wanted, visible)?, settings)
}

fn pack(
    members: &[Member],
    settings: &Settings,
    wanted: Choice,
    visible: Choice,
) -> Result<Vec<NewArchiveMember<'static>>> {
    let finished = |(index, member): (usize, &Member)| {
        let shown = member.export.filter(|(_, symbol)| visible(symbol)).map(|(name, _)| name);
        let data = match settings.target.platform.object_format {
            ObjectFormat::Elf => elf::finished(member, shown, settings)?,
            _ => visibility::hiding_all_but(&member.data, shown, &settings.target.platform)?,
        };
        let stem = member
            .name()
            .map_or(format!("halfrt_shared_{index}"), |name| name.trim_start_matches('_').into());
        Ok(NewArchiveMember::new(data, &DEFAULT_OBJECT_READER, stem + ".o"))
    };
    needed(members, wanted)?.into_iter().enumerate().map(finished).collect()
}

fn archived(packed: &[NewArchiveMember], settings: &Settings) -> Result<Vec<u8>> {
    let is_apple = settings.target.platform.object_format == ObjectFormat::MachO;
    let kind = if is_apple { ArchiveKind::Darwin } else { ArchiveKind::Gnu };
    let mut output = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut output, packed, kind, false, None)?;
    Ok(output.into_inner())
}

/// The members with a wanted export, and all that they refer to.
fn needed<'m, 'a>(members: &'m [Member<'a>], wanted: Choice) -> Result<Vec<&'m Member<'a>>> {
    let providers: HashMap<_, _> = members
        .iter()
        .flat_map(|member| member.defined.iter().map(move |name| (name, member)))
        .collect();
    let is_root = |member: &&Member| member.export.is_some_and(|(_, symbol)| wanted(symbol));
    let mut roots = Vec::from_iter(members.iter().filter(is_root));
    roots.sort_by_key(|member| member.name());
    let (mut kept, mut seen, mut queue) = (Vec::new(), HashSet::new(), VecDeque::from(roots));
    while let Some(member) = queue.pop_front() {
        // Names do not tell members apart: on COFF several define one `.refptr`.
        if !seen.insert(std::ptr::from_ref(member)) {
            continue;
        }
        kept.push(member);
        for name in &member.undefined {
            match providers.get(name) {
                Some(provider) => queue.push_back(provider),
                None if is_personality(name.as_bytes()) => {}
                None => bail!("{} needs {name}, which is not ours", member.defined[0]),
            }
        }
    }
    Ok(kept)
}
