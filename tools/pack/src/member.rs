//! One object file of the rlib.

use crate::visibility;
use anyhow::{Context, Result};
use halfrt_abi::{MathFunction, Platform, Routine};
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSymbol};

pub struct Member<'a> {
    data: &'a [u8],
    file: File<'a>,
    prefix: &'static str,
    pub defined: Vec<&'a str>,
    pub undefined: Vec<&'a str>,
}

pub type NameTest<'a> = &'a dyn Fn(&str) -> bool;

pub fn is_api(name: &str) -> bool {
    name.starts_with("halfrt_")
}

pub fn is_standard(name: &str) -> bool {
    Routine::find(name).is_some()
}

pub fn is_math(name: &str) -> bool {
    MathFunction::find(name).is_some()
}

pub fn is_julias(name: &str) -> bool {
    name.starts_with("julia_")
}

pub fn is_export(name: &str) -> bool {
    is_api(name) || is_standard(name) || is_math(name) || is_julias(name)
}

pub fn all<'a>(rlib: &'a [u8], platform: &Platform) -> Result<Vec<Member<'a>>> {
    let mut members = Vec::new();
    for entry in ArchiveFile::parse(rlib)?.members() {
        let entry = entry?;
        if entry.name().ends_with(b".o") {
            members.push(Member::read(entry.data(rlib)?, platform)?);
        }
    }
    Ok(members)
}

/// A symbol's name as C spells it.
fn c_name<'a>(prefix: &str, symbol: &object::Symbol<'a, '_>) -> Result<&'a str> {
    let name = symbol.name()?;
    Ok(name.strip_prefix(prefix).unwrap_or(name))
}

impl<'a> Member<'a> {
    fn read(data: &'a [u8], platform: &Platform) -> Result<Self> {
        let file = File::parse(data).context("a member is not machine code; is LTO forced on?")?;
        let (mut defined, mut undefined, prefix) =
            (Vec::new(), Vec::new(), platform.symbol_prefix());
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let names = if symbol.is_undefined() { &mut undefined } else { &mut defined };
            names.push(c_name(prefix, &symbol)?);
        }
        undefined.retain(|name| !platform.link_supplies(name));
        Ok(Self { data, file, prefix, defined, undefined })
    }

    pub fn file(&self) -> &File<'a> {
        &self.file
    }

    pub fn exports(&self) -> impl Iterator<Item = &'a str> {
        self.defined.iter().copied().filter(|name| is_export(name))
    }

    /// The object with every global hidden but those that are `visible`, which stable Rust cannot
    /// ask for. Other names would leak from a user's shared library and capture other code's calls.
    pub fn showing(&self, visible: NameTest) -> Result<Vec<u8>> {
        let mut data = self.data.to_vec();
        for symbol in
            self.file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined())
        {
            let name = c_name(self.prefix, &symbol)?;
            // A C library's own may share an object with another function that the program needs.
            if is_math(name) {
                visibility::weaken(&self.file, &symbol, &mut data)?;
            }
            match visible(name) {
                true => visibility::show(&self.file, &symbol, &mut data)?,
                false => visibility::hide(&self.file, self.data, &symbol, &mut data)?,
            }
        }
        Ok(data)
    }
}
