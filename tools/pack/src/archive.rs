//! Archives of the members that some exports need.

use crate::arm_unwinding::{is_personality, without_personalities};
use crate::member::{Member, NameTest, is_api, is_julias};
use crate::{arm_attributes, compile, guard::error_symbol, hardening, sections::Editor, veneers};
use anyhow::{Result, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use halfrt_abi::{Abi, Architecture, ObjectFormat, Routine, Target, math_functions};
use halfrt_probe::symbols::is_helper;
use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Cursor;

/// libhalfrt.a.
pub fn whole(members: &[Member], target: &'static Target) -> Result<Vec<u8>> {
    let mut packed = pack(members, target, &|_| true, &|name| is_api(name) || is_julias(name))?;
    if target.refuses_disputed_names() && compile::abi()? == Abi::Auto {
        for routine in target.routines().filter(|routine| target.is_disputed(routine)) {
            let name = format!("refused{}.o", routine.name);
            packed.push(NewArchiveMember::new(
                refusal(routine.name)?,
                &DEFAULT_OBJECT_READER,
                name,
            ));
        }
    }
    archived(&packed, target)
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
    target: &'static Target,
    wanted: NameTest,
    visible: NameTest,
) -> Result<Vec<u8>> {
    archived(&pack(members, target, wanted, visible)?, target)
}

fn pack(
    members: &[Member],
    target: &'static Target,
    wanted: NameTest,
    visible: NameTest,
) -> Result<Vec<NewArchiveMember<'static>>> {
    let mut packed = Vec::new();
    for (index, member) in needed(members, wanted, target)?.into_iter().enumerate() {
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
        arm_attributes::suit_both_half_formats(member, &mut data)?;
        let abi = compile::abi()?;
        let routines = member.exports().filter_map(Routine::find);
        let marks = String::from_iter(routines.map(|routine| format!("{}\0", routine.mark(abi))));
        if let Some(mut editor) = Editor::new(member.file(), &mut data) {
            editor.replace(".comment", format!("\0{}\0{marks}", target.mark(abi)).as_bytes())?;
            hardening::mark(member, &target.platform, editor)?;
        }
        if let Some(pad) = target.platform.landing_pad()
            && target.platform.architecture() == Architecture::Aarch64
        {
            data = veneers::tolerate(&data, pad)?;
        }
        if member.undefined.iter().copied().any(is_personality) {
            data = without_personalities(data)?;
        }
        packed.push(NewArchiveMember::new(data, &DEFAULT_OBJECT_READER, name));
    }
    Ok(packed)
}

fn archived(packed: &[NewArchiveMember], target: &Target) -> Result<Vec<u8>> {
    let is_apple = target.platform.object_format == ObjectFormat::MachO;
    let kind = if is_apple { ArchiveKind::Darwin } else { ArchiveKind::Gnu };
    let mut output = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut output, packed, kind, false, None)?;
    Ok(output.into_inner())
}

/// The exports that may call the compiler's helpers: math in doubles, where no hardware does it.
pub fn needing_helpers(target: &'static Target) -> HashSet<String> {
    let mut names = HashSet::new();
    for function in math_functions().filter(|function| !target.is_self_contained(function)) {
        names.insert(function.standard_name().to_string());
        names.extend(
            function.plain_formats().iter().map(|&format| function.plain_name(format).to_string()),
        );
        names.extend(target.math_conventions().map(|rule| function.twin_name(rule).to_string()));
    }
    names
}

/// The members with a wanted export, and all that they refer to.
fn needed<'m, 'a>(
    members: &'m [Member<'a>],
    wanted: NameTest,
    target: &'static Target,
) -> Result<Vec<&'m Member<'a>>> {
    let providers: HashMap<_, _> = members
        .iter()
        .flat_map(|member| member.defined.iter().map(move |name| (name, member)))
        .collect();
    let with_helpers = needing_helpers(target);
    let (mut kept, mut seen) = (Vec::new(), HashSet::new());
    // What the strict exports reach is settled first, so that none of it is let off.
    for may_call_helpers in [false, true] {
        let is_root = |name: &str| wanted(name) && with_helpers.contains(name) == may_call_helpers;
        let mut roots: Vec<_> =
            members.iter().filter(|member| member.exports().any(is_root)).collect();
        roots.sort_by_key(|member| member.exports().next());
        let mut queue = VecDeque::from(roots);
        while let Some(member) = queue.pop_front() {
            // Names do not tell members apart: on COFF several define one `.refptr`.
            if !seen.insert(std::ptr::from_ref(member)) {
                continue;
            }
            kept.push(member);
            for name in &member.undefined {
                match providers.get(name) {
                    Some(provider) => queue.push_back(provider),
                    None if is_personality(name) || may_call_helpers && is_helper(name) => {}
                    None => bail!("{} needs {name}, which is not ours", member.defined[0]),
                }
            }
        }
    }
    Ok(kept)
}
