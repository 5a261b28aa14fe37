//! One object file of the rlib.

use anyhow::{Context, Result};
use halfrt_abi::Symbol;
use object::read::macho::{MachHeader, MachOFile64};
use object::{BinaryFormat, Endianness, File, Object, ObjectSection, ObjectSymbol, elf, macho};
use std::mem::offset_of;

/// Names that every link supplies: the linker's own, and the C runtime's marker for FP use.
const PLATFORM_NAMES: &[&str] =
    &["_GLOBAL_OFFSET_TABLE_", ".TOC.", "__stack_pointer", "__linear_memory", "_fltused"];

pub struct Member<'a> {
    data: &'a [u8],
    file: File<'a>,
    pub defined: Vec<&'a str>,
    pub undefined: Vec<&'a str>,
}

fn is_api(name: &str) -> bool {
    name.starts_with("halfrt_")
}

/// A symbol's name as C spells it.
fn c_name<'a>(file: &File<'a>, symbol: &object::Symbol<'a, '_>) -> Result<&'a str> {
    let prefix = if file.format() == BinaryFormat::MachO { "_" } else { "" };
    let name = symbol.name()?;
    Ok(name.strip_prefix(prefix).unwrap_or(name))
}

impl<'a> Member<'a> {
    pub fn read(data: &'a [u8]) -> Result<Self> {
        let file = File::parse(data).context("a member is not machine code; is LTO forced on?")?;
        let (mut defined, mut undefined) = (Vec::new(), Vec::new());
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let names = if symbol.is_undefined() { &mut undefined } else { &mut defined };
            names.push(c_name(&file, &symbol)?);
        }
        undefined.retain(|name| !PLATFORM_NAMES.contains(name));
        Ok(Self { data, file, defined, undefined })
    }

    pub fn exports(&self) -> impl Iterator<Item = &'a str> {
        self.defined.iter().copied().filter(|name| is_api(name) || Symbol::find(name).is_some())
    }

    /// The object with every global hidden but the API, which stable Rust cannot ask for. Visible
    /// names would leak from a user's shared library and capture other code's calls.
    pub fn hidden(&self) -> Result<Vec<u8>> {
        let mut data = self.data.to_vec();
        let Some(field) = self.visibility_field()? else { return Ok(data) };
        for symbol in self.file.symbols().filter(ObjectSymbol::is_global) {
            let name = c_name(&self.file, &symbol)?;
            if !symbol.is_undefined() && !is_api(name) {
                let byte = &mut data[field.first + symbol.index().0 * field.stride];
                *byte = *byte & !field.mask | field.hidden;
            }
        }
        Ok(data)
    }

    /// COFF has no visibility, and WebAssembly symbols are hidden already.
    fn visibility_field(&self) -> Result<Option<Field>> {
        let in_elf = |offset, stride| {
            let table = self.file.section_by_name(".symtab").and_then(|table| table.file_range());
            let (table, _) = table.context("a member has no symbol table")?;
            Ok(Some(Field {
                first: table as usize + offset,
                stride,
                mask: 3,
                hidden: elf::STV_HIDDEN,
            }))
        };
        type Sym32 = elf::Sym32<Endianness>;
        type Sym64 = elf::Sym64<Endianness>;
        match &self.file {
            File::Elf32(_) => in_elf(offset_of!(Sym32, st_other), size_of::<Sym32>()),
            File::Elf64(_) => in_elf(offset_of!(Sym64, st_other), size_of::<Sym64>()),
            File::MachO64(file) => self.private_extern_field(file),
            _ => Ok(None),
        }
    }

    fn private_extern_field(&self, file: &MachOFile64<'a>) -> Result<Option<Field>> {
        type Nlist = macho::Nlist64<Endianness>;
        let mut commands = file.macho_header().load_commands(file.endian(), self.data, 0)?;
        while let Some(command) = commands.next()? {
            if let Some(table) = command.symtab()? {
                let first = table.symoff.get(file.endian()) as usize + offset_of!(Nlist, n_type);
                let (mask, hidden) = (macho::N_PEXT, macho::N_PEXT);
                return Ok(Some(Field { first, stride: size_of::<Nlist>(), mask, hidden }));
            }
        }
        Ok(None)
    }
}

/// The byte of each symbol table entry that holds its visibility.
struct Field {
    first: usize,
    stride: usize,
    mask: u8,
    hidden: u8,
}
