//! Gives an ELF member what stable rustc cannot.

pub mod arm;
mod hardening;
mod veneers;

use crate::{exports::Kind, member::Member, settings::Settings};
use anyhow::{Context, Result};
use halfrt_abi::Architecture;
use object::build::elf::{Builder, Section, SectionData};
use object::read::elf::{ElfFile, FileHeader, SectionHeader};
use object::{Endian, File, elf};
use std::collections::BTreeSet;

/// The member with its marks and notes, and with every global hidden but `visible`.
pub fn finished(member: &Member, visible: Option<&str>, settings: &Settings) -> Result<Vec<u8>> {
    let Settings { target, abi, .. } = *settings;
    let mut copy = member.data.clone();
    let mut object = read(&member.data, &mut copy)?;

    let globals = object.symbols.iter_mut().filter(|symbol| symbol.st_bind() != elf::STB_LOCAL);
    for symbol in globals.filter(|symbol| symbol.section.is_some()) {
        let is = |name: Option<&str>| name.is_some_and(|name| *symbol.name == *name.as_bytes());
        let visibility = if is(visible) { elf::STV_DEFAULT } else { elf::STV_HIDDEN };
        // A C library's own may share an object with another function that the program needs.
        if is(member.name()) && member.export.is_some_and(|(_, export)| export.kind == Kind::Math) {
            symbol.set_st_info(elf::STB_WEAK, symbol.st_type());
        }
        symbol.st_other = symbol.st_other & !3 | visibility;
    }
    let routine =
        member.export.filter(|(_, export)| matches!(export.kind, Kind::Builtin | Kind::Julia));
    let routine = routine.map(|(name, _)| format!("{}\0", abi.mark(name)));
    let marks = format!("\0{}\0{}", target.mark(abi), routine.unwrap_or_default());
    named(&mut object, ".comment").context("a member has no .comment")?.data =
        SectionData::Data(marks.into_bytes().into());

    let platform = &target.platform;
    if platform.architecture() == Architecture::Arm {
        arm::mend(&mut object, platform)?;
    }
    if let Some(pad) = platform.landing_pad() {
        hardening::mark(&mut object, member.name(), pad)?;
        if platform.architecture() == Architecture::Aarch64 {
            veneers::tolerate(&mut object, pad);
        }
    }
    // A linker copies the name of each loaded member's source, even if it drops all of its code. A group
    // names its symbol by number, which the builder does not adjust.
    if !object.sections.iter().any(|section| section.sh_type == elf::SHT_GROUP) {
        let sources = object.symbols.iter_mut().filter(|symbol| symbol.st_type() == elf::STT_FILE);
        sources.for_each(|symbol| symbol.delete = true);
    }
    // LLVM keeps the sections' names with the symbols', and the builder wants them apart.
    let names = object.sections.add();
    (names.name, names.sh_type, names.data) =
        (".shstrtab".into(), elf::SHT_STRTAB, SectionData::SectionString);
    written(object)
}

/// An object that only refers to `names`. It keeps the header, the attributes and the notes of a
/// `finished` member, so that it suits every link that the members do.
pub fn references(model: &[u8], names: &BTreeSet<String>) -> Result<Vec<u8>> {
    let mut copy = model.to_vec();
    let mut object = read(model, &mut copy)?;
    for section in object.sections.iter_mut() {
        let is_description =
            matches!(section.sh_type, elf::SHT_NOTE | elf::SHT_SYMTAB | elf::SHT_STRTAB)
                || *section.name == *b".note.GNU-stack"
                || section.name.ends_with(b".attributes")
                || [&b".MIPS.abiflags"[..], b".MIPS.options", b".reginfo"]
                    .contains(&&*section.name);
        section.delete = !is_description;
    }
    object.symbols.iter_mut().for_each(|symbol| symbol.delete = true);
    for name in names {
        let symbol = object.symbols.add();
        symbol.name = name.as_str().into();
        symbol.set_st_info(elf::STB_GLOBAL, elf::STT_NOTYPE);
    }
    written(object)
}

/// `copy` starts with the bytes of `data`, and holds those of the result.
fn read<'a>(data: &[u8], copy: &'a mut [u8]) -> Result<Builder<'a>> {
    let disguised = match File::parse(data)? {
        File::Elf32(file) => disguise(&file, copy),
        File::Elf64(file) => disguise(&file, copy),
        _ => Vec::new(),
    };
    let mut object = Builder::read(&*copy)?;
    for (index, kind) in disguised {
        // The builder does not count the null section.
        object.sections.iter_mut().nth(index - 1).context("a section is lost")?.sh_type = kind;
    }
    Ok(object)
}

fn written(object: Builder) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    object.write(&mut bytes)?;
    Ok(bytes)
}

fn named<'o, 'a>(object: &'o mut Builder<'a>, name: &str) -> Option<&'o mut Section<'a>> {
    object.sections.iter_mut().find(|section| *section.name == *name.as_bytes())
}

/// The builder refuses groups, and the sections of some processors. This labels them as plain data in
/// `copy`, so that it keeps their bytes. It returns each one's index and true type.
fn disguise<Header: FileHeader>(file: &ElfFile<Header>, copy: &mut [u8]) -> Vec<(usize, u32)> {
    let mut disguised = Vec::new();
    for (index, header) in file.elf_section_table().enumerate() {
        let kind = header.sh_type(file.endian());
        if kind == elf::SHT_GROUP || kind >= elf::SHT_LOPROC {
            // In both classes of ELF, sh_type is a header's second word.
            let place = std::ptr::from_ref(header).addr() - file.data().as_ptr().addr() + 4;
            copy[place..place + 4].copy_from_slice(&file.endian().write_u32(elf::SHT_PROGBITS));
            disguised.push((index.0, kind));
        }
    }
    disguised
}
