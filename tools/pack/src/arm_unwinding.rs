//! Keeps Arm's unwinder out of the link.
//!
//! Rust's prebuilt `core` can unwind, so a function that inlines it gets an unwind table whatever the
//! flags say. An empty relocation then names the table's personality routine, only to load libgcc's
//! unwinder. An unwinder that is running has those routines, so the table works without the name.

use crate::sections::Editor;
use anyhow::{Context, Result, bail, ensure};
use object::elf::{R_ARM_NONE, Rel32, SHT_GROUP, SHT_REL, Sym32};
use object::read::elf::SectionHeader;
use object::{File, Object, ObjectSection, ObjectSymbol, pod};

pub fn is_personality(name: &str) -> bool {
    name.starts_with("__aeabi_unwind_cpp_pr")
}

/// The object without those names.
pub fn without_personalities(mut data: Vec<u8>) -> Result<Vec<u8>> {
    loop {
        let file = File::parse(&*data)?;
        match file.symbols().find(|symbol| symbol.name().is_ok_and(is_personality)) {
            Some(symbol) => data = without_symbol(&file, symbol.index().0)?,
            None => return Ok(data),
        }
    }
}

fn without_symbol(file: &File, index: usize) -> Result<Vec<u8>> {
    let File::Elf32(elf) = file else { bail!("an Arm member is not 32-bit ELF") };
    let (endian, mut data) = (elf.endian(), elf.data().to_vec());
    let mut editor = Editor::new(file, &mut data).expect("it is ELF");
    for section in elf.sections() {
        let header = section.elf_section_header();
        ensure!(header.sh_type(endian) != SHT_GROUP, "cannot renumber the symbols of a group");
        if header.sh_type(endian) != SHT_REL {
            continue;
        }
        let mut kept = Vec::new();
        for mut entry in header.data_as_array::<Rel32<_>, _>(endian, elf.data())?.iter().copied() {
            let (symbol, kind) = (entry.r_sym(endian), entry.r_type(endian));
            if symbol as usize == index {
                ensure!(kind == R_ARM_NONE, "a member calls a personality routine");
                continue;
            }
            entry.set_r_info(endian, symbol - u32::from(symbol as usize > index), kind.try_into()?);
            kept.push(entry);
        }
        editor.fill(section.index().0, pod::bytes_of_slice(&kept));
    }
    let table = elf.section_by_name(".symtab").context("a member has no symbols")?;
    let (mut symbols, size) = (table.data()?.to_vec(), size_of::<Sym32<object::Endianness>>());
    symbols.drain(index * size..(index + 1) * size);
    editor.fill(table.index().0, &symbols);
    Ok(data)
}
