//! Hides symbols in Mach-O and WebAssembly, which the `object` crate cannot rewrite. In both that is
//! one bit of a symbol table entry. COFF has no visibility.

use anyhow::{Context, Result, bail};
use halfrt_probe::symbols::c_name;
use object::read::macho::{MachHeader, MachOFile64};
use object::{Endianness, File, Object, ObjectSection, ObjectSymbol, macho};
use std::mem::offset_of;
use wasmparser::{BinaryReader, Linking, LinkingSectionReader, SymbolFlags, SymbolInfo};

type Nlist = macho::Nlist64<Endianness>;

pub fn hiding_all_but(data: &[u8], visible: Option<&str>) -> Result<Vec<u8>> {
    let (file, mut copy) = (File::parse(data)?, data.to_vec());
    for symbol in file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined()) {
        match &file {
            _ if Some(c_name(&file, &symbol)) == visible => {}
            File::MachO64(file) => {
                let entry = macho_symbol_table(file, data)? + symbol.index().0 * size_of::<Nlist>();
                copy[entry + offset_of!(Nlist, n_type)] |= macho::N_PEXT;
            }
            // The flags follow the entry's first byte.
            File::Wasm(_) => {
                copy[wasm_entry(&file, symbol.name()?)? + 1] |=
                    SymbolFlags::VISIBILITY_HIDDEN.bits() as u8;
            }
            _ => {}
        }
    }
    Ok(copy)
}

/// A section's offset in the file, and its bytes.
pub fn section<'a>(file: &File<'a>, name: &str) -> Result<(usize, &'a [u8])> {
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
