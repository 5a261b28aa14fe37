//! Hides symbols in the formats that the `object` crate cannot rewrite. In Mach-O and WebAssembly that
//! is one bit of a symbol table entry, and in COFF a directive to the linker.

use anyhow::{Context, Result, bail};
use halfrt_abi::{Platform, System};
use halfrt_probe::symbols::c_name;
use object::read::macho::{MachHeader, MachOFile64};
use object::{Endianness, File, LittleEndian as LE, Object, ObjectSection, ObjectSymbol, U32};
use object::{macho, pe, pod};
use std::mem::offset_of;
use wasmparser::{BinaryReader, Linking, LinkingSectionReader, SymbolFlags, SymbolInfo};

type Nlist = macho::Nlist64<Endianness>;

pub fn hiding_all_but(data: &[u8], visible: Option<&str>, platform: &Platform) -> Result<Vec<u8>> {
    let (file, mut copy, mut directives) = (File::parse(data)?, data.to_vec(), String::new());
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
            // MinGW's linkers export every name from a DLL that marks none. Microsoft's does not.
            File::Coff(_) if platform.system != System::Msvc => {
                directives += &format!(" -exclude-symbols:\"{}\"", c_name(&file, &symbol));
            }
            _ => {}
        }
    }
    if directives.is_empty() {
        return Ok(copy);
    }
    // GNU ld reads only one such section, so ours takes over the compiler's.
    let existing = file.section_by_name(DIRECTIVES).map(|section| section.data()).transpose()?;
    let text = [existing.unwrap_or_default(), directives.as_bytes()].concat();
    with_directives(copy, &text).ok().context("a member's headers are cut short")
}

const DIRECTIVES: &str = ".drectve";

/// A COFF object with `text` at its end, as its directives. If that takes a new section header, all that
/// follows the headers moves.
fn with_directives(mut data: Vec<u8>, text: &[u8]) -> Result<Vec<u8>, ()> {
    const HEADER: usize = size_of::<pe::ImageSectionHeader>();
    let end = data.len();
    let (file, rest) = pod::from_bytes_mut::<pe::ImageFileHeader>(&mut data)?;
    let count = file.number_of_sections.get(LE);
    let sections = pod::slice_from_bytes_mut::<pe::ImageSectionHeader>(rest, count.into())?.0;
    let header = |place: usize| pe::ImageSectionHeader {
        name: *b".drectve",
        size_of_raw_data: U32::new(LE, text.len() as u32),
        pointer_to_raw_data: U32::new(LE, place as u32),
        characteristics: U32::new(
            LE,
            pe::IMAGE_SCN_LNK_INFO | pe::IMAGE_SCN_LNK_REMOVE | pe::IMAGE_SCN_ALIGN_1BYTES,
        ),
        ..Default::default()
    };
    if let Some(existing) = sections.iter_mut().find(|one| one.name == DIRECTIVES.as_bytes()) {
        *existing = header(end);
        return Ok([&data, text].concat());
    }
    let offsets = sections
        .iter_mut()
        .flat_map(|one| [&mut one.pointer_to_raw_data, &mut one.pointer_to_relocations]);
    for offset in offsets.chain([&mut file.pointer_to_symbol_table]).filter(|one| one.get(LE) != 0)
    {
        offset.set(LE, offset.get(LE) + HEADER as u32);
    }
    file.number_of_sections.set(LE, count + 1);
    let (before, after) =
        data.split_at(size_of::<pe::ImageFileHeader>() + usize::from(count) * HEADER);
    Ok([before, pod::bytes_of(&header(end + HEADER)), after, text].concat())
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
