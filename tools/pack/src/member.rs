//! One object file of the rlib.

use anyhow::{Context, Result, bail};
use halfrt_abi::Symbol;
use object::{File, Object, ObjectSection, ObjectSymbol, elf};
use std::mem::offset_of;

pub struct Member<'a> {
    data: &'a [u8],
    file: File<'a>,
    pub defined: Vec<&'a str>,
    pub undefined: Vec<&'a str>,
}

fn is_api(name: &str) -> bool {
    name.starts_with("halfrt_")
}

impl<'a> Member<'a> {
    pub fn read(data: &'a [u8]) -> Result<Self> {
        let file = File::parse(data).context("a member is not machine code; is LTO forced on?")?;
        let (mut defined, mut undefined) = (Vec::new(), Vec::new());
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let names = if symbol.is_undefined() { &mut undefined } else { &mut defined };
            names.push(symbol.name()?);
        }
        Ok(Self { data, file, defined, undefined })
    }

    pub fn exports(&self) -> impl Iterator<Item = &'a str> {
        self.defined.iter().copied().filter(|name| is_api(name) || Symbol::find(name).is_some())
    }

    /// The object with every global hidden but the API, which stable Rust cannot ask for. Visible
    /// names would leak from a user's shared library and capture other code's calls.
    pub fn hidden(&self) -> Result<Vec<u8>> {
        type Entry = elf::Sym64<object::Endianness>;
        let (size, visibility) = match self.file {
            File::Elf64(_) => (size_of::<Entry>(), offset_of!(Entry, st_other)),
            _ => bail!("cannot hide symbols in a {:?} object", self.file.format()),
        };
        let table = self.file.section_by_name(".symtab").and_then(|table| table.file_range());
        let (table, _) = table.context("a member has no symbol table")?;
        let mut data = self.data.to_vec();
        for symbol in self.file.symbols().filter(ObjectSymbol::is_global) {
            if !is_api(symbol.name()?) {
                let byte = &mut data[table as usize + symbol.index().0 * size + visibility];
                *byte = *byte & !3 | elf::STV_HIDDEN;
            }
        }
        Ok(data)
    }
}
