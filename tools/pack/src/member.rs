//! One object file of the rlib.

use crate::visibility;
use anyhow::{Context, Result};
use halfrt_abi::Routine;
use object::{BinaryFormat, File, Object, ObjectSymbol};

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
        self.defined.iter().copied().filter(|name| is_api(name) || Routine::find(name).is_some())
    }

    /// The object with every global hidden but the API, which stable Rust cannot ask for. Visible
    /// names would leak from a user's shared library and capture other code's calls.
    pub fn hidden(&self) -> Result<Vec<u8>> {
        let mut data = self.data.to_vec();
        for symbol in self.file.symbols().filter(ObjectSymbol::is_global) {
            if !symbol.is_undefined() && !is_api(c_name(&self.file, &symbol)?) {
                visibility::hide(&self.file, self.data, &symbol, &mut data)?;
            }
        }
        Ok(data)
    }
}
