//! Hides, shows or weakens a symbol. In each object format that is one byte of its symbol table entry.

use anyhow::{Context, Result, bail};
use object::read::macho::{MachHeader, MachOFile64};
use object::{Endianness, File, Object, ObjectSection, ObjectSymbol, Symbol, elf, macho};
use std::mem::offset_of;
use wasmparser::{BinaryReader, Linking, LinkingSectionReader, SymbolFlags, SymbolInfo};

type Sym32 = elf::Sym32<Endianness>;
type Sym64 = elf::Sym64<Endianness>;
type Nlist = macho::Nlist64<Endianness>;

/// Edits `copy`, which holds the same bytes as `data`, from which `file` was parsed.
pub fn hide(file: &File, data: &[u8], symbol: &Symbol, copy: &mut [u8]) -> Result<()> {
    let index = symbol.index().0;
    match file {
        File::Elf32(_) | File::Elf64(_) => set_in_elf(file, symbol, elf::STV_HIDDEN, copy)?,
        File::MachO64(file) => {
            let entry = macho_symbol_table(file, data)? + index * size_of::<Nlist>();
            copy[entry + offset_of!(Nlist, n_type)] |= macho::N_PEXT;
        }
        // The flags follow the entry's first byte.
        File::Wasm(_) => {
            copy[wasm_entry(file, symbol.name()?)? + 1] |=
                SymbolFlags::VISIBILITY_HIDDEN.bits() as u8;
        }
        // COFF has no visibility.
        _ => {}
    }
    Ok(())
}

/// Only in ELF does the crate hide any name itself.
pub fn show(file: &File, symbol: &Symbol, copy: &mut [u8]) -> Result<()> {
    match file {
        File::Elf32(_) | File::Elf64(_) => set_in_elf(file, symbol, elf::STV_DEFAULT, copy),
        _ => Ok(()),
    }
}

/// Only in ELF, where a weak definition still loads its member.
pub fn weaken(file: &File, symbol: &Symbol, copy: &mut [u8]) -> Result<()> {
    if let File::Elf32(_) | File::Elf64(_) = file {
        let fields = [offset_of!(Sym32, st_info), offset_of!(Sym64, st_info)];
        let byte = &mut copy[elf_field(file, symbol, fields)?];
        *byte = *byte & 15 | elf::STB_WEAK << 4;
    }
    Ok(())
}

fn set_in_elf(file: &File, symbol: &Symbol, visibility: u8, copy: &mut [u8]) -> Result<()> {
    let fields = [offset_of!(Sym32, st_other), offset_of!(Sym64, st_other)];
    let byte = &mut copy[elf_field(file, symbol, fields)?];
    *byte = *byte & !3 | visibility;
    Ok(())
}

/// Where a field of a symbol is in the file, given its offsets in the 32-bit and the 64-bit entry.
fn elf_field(file: &File, symbol: &Symbol, fields: [usize; 2]) -> Result<usize> {
    let class = usize::from(file.is_64());
    let size = [size_of::<Sym32>(), size_of::<Sym64>()][class];
    Ok(section(file, ".symtab")?.0 + symbol.index().0 * size + fields[class])
}

/// A section's offset in the file, and its bytes.
fn section<'a>(file: &File<'a>, name: &str) -> Result<(usize, &'a [u8])> {
    let found = |section: object::Section<'a, '_>| {
        Some((section.file_range()?.0 as usize, section.data().ok()?))
    };
    file.section_by_name(name).and_then(found).with_context(|| format!("a member has no {name}"))
}

fn macho_symbol_table(file: &MachOFile64, data: &[u8]) -> Result<usize> {
    let mut commands = file.macho_header().load_commands(file.endian(), data, 0)?;
    while let Some(command) = commands.next()? {
        if let Some(table) = command.symtab()? {
            return Ok(table.symoff.get(file.endian()) as usize);
        }
    }
    bail!("a member has no symbol table")
}

fn wasm_entry(file: &File, symbol: &str) -> Result<usize> {
    let (offset, bytes) = section(file, "linking")?;
    for part in LinkingSectionReader::new(BinaryReader::new(bytes, offset))? {
        let Linking::SymbolTable(table) = part? else { continue };
        for entry in table.into_iter_with_offsets() {
            if let (
                offset,
                SymbolInfo::Func { name: Some(name), .. } | SymbolInfo::Data { name, .. },
            ) = entry?
                && name == symbol
            {
                return Ok(offset);
            }
        }
    }
    bail!("{symbol} is neither a function nor data")
}
