//! The object files of a build.

use crate::exports::{Symbol, Symbols};
use crate::rename::renamed;
use anyhow::{Context, Result, ensure};
use halfrt_abi::Platform;
use halfrt_probe::symbols::c_name;
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSymbol};

pub struct Member<'a> {
    pub data: Vec<u8>,
    pub defined: Vec<String>,
    pub undefined: Vec<String>,
    /// `None` for code and data that the exports share.
    pub export: Option<(&'a str, &'a Symbol)>,
}

/// The compiled objects, and the copies that have the names of a setting.
pub fn all<'a>(rlib: &[u8], symbols: &'a Symbols, platform: &Platform) -> Result<Vec<Member<'a>>> {
    let mut members = Vec::new();
    for entry in ArchiveFile::parse(rlib)?.members() {
        let entry = entry?;
        if entry.name().ends_with(b".o") {
            members.push(Member::read(entry.data(rlib)?.into(), symbols, platform)?);
        }
    }
    for (name, symbol) in symbols {
        let compiled = symbol.original.as_ref().unwrap_or(name);
        let original = members.iter().find(|member| member.name() == Some(compiled));
        let original = original.with_context(|| format!("the crate does not define {compiled}"))?;
        if symbol.original.is_some() {
            let copy = Member::read(renamed(&original.data, compiled, name)?, symbols, platform)?;
            // Linkers merge the copies of LLVM's thunks, and on Windows those of constants and addresses.
            let clashes = |name: &String| {
                original.defined.contains(name)
                    && !name.contains(['@', '.'])
                    && !name.starts_with("__llvm_")
            };
            ensure!(
                copy.name() == Some(name)
                    && copy.undefined == original.undefined
                    && !copy.defined.iter().any(clashes),
                "cannot copy {compiled} as {name}"
            );
            members.push(copy);
        }
    }
    Ok(members)
}

impl<'a> Member<'a> {
    fn read(data: Vec<u8>, symbols: &'a Symbols, platform: &Platform) -> Result<Self> {
        let file =
            File::parse(&*data).context("a member is not machine code; is LTO forced on?")?;
        let (mut defined, mut undefined) = (Vec::new(), Vec::new());
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let names = if symbol.is_undefined() { &mut undefined } else { &mut defined };
            names.push(c_name(&file, &symbol).to_owned());
        }
        undefined.retain(|name| !platform.link_supplies(name));
        let exports = Vec::from_iter(defined.iter().filter_map(|name| symbols.get_key_value(name)));
        ensure!(
            exports.len() < 2,
            "{} share an object. halfrt relies on rustc making an object of each module; \
             either codegen-units is overridden, or this rustc splits a crate otherwise",
            defined.join(", ")
        );
        let export = exports.first().map(|&(name, symbol)| (name.as_str(), symbol));
        Ok(Self { data, defined, undefined, export })
    }

    pub fn name(&self) -> Option<&'a str> {
        self.export.map(|(name, _)| name)
    }
}
