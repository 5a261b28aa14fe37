//! Gives an ELF member what stable rustc cannot.

pub mod arm;
mod hardening;
mod veneers;

use crate::{exports::Kind, member::Member, settings::Settings};
use anyhow::{Context, Result};
use halfrt_abi::{Architecture, Routine};
use object::build::elf::{Builder, Section, SectionData};
use object::read::elf::{ElfFile, FileHeader, SectionHeader};
use object::{Endian, File, elf};

/// The member with its marks and notes, and with every global hidden but `visible`.
pub fn finished(member: &Member, visible: Option<&str>, settings: &Settings) -> Result<Vec<u8>> {
    let Settings { target, abi, .. } = *settings;
    let mut data = member.data.clone();
    let disguised = match File::parse(&*member.data)? {
        File::Elf32(file) => disguise(&file, &mut data),
        File::Elf64(file) => disguise(&file, &mut data),
        _ => Vec::new(),
    };
    let mut object = Builder::read(&*data)?;
    for (index, kind) in disguised {
        // The builder does not count the null section.
        object.sections.iter_mut().nth(index - 1).context("a section is lost")?.sh_type = kind;
    }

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
        member.name().and_then(Routine::find).map(|routine| format!("{}\0", routine.mark(abi)));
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
    // LLVM keeps the sections' names with the symbols', and the builder wants them apart.
    let names = object.sections.add();
    (names.name, names.sh_type, names.data) =
        (".shstrtab".into(), elf::SHT_STRTAB, SectionData::SectionString);
    let mut written = Vec::new();
    object.write(&mut written)?;
    Ok(written)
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
