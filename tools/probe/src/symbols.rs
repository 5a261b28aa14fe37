//! The names in a compiler's objects.

use anyhow::{Context, Result};
use object::{Architecture, BinaryFormat, File, Object, ObjectSymbol};
use std::{fs, path::Path};

/// What an object puts before a name of C.
pub fn prefix(file: &File) -> &'static str {
    match (file.format(), file.architecture()) {
        (BinaryFormat::MachO, _) | (BinaryFormat::Coff, Architecture::I386) => "_",
        _ => "",
    }
}

/// A symbol's name as C spells it.
pub fn c_name<'a>(file: &File, symbol: &object::Symbol<'a, '_>) -> &'a str {
    let name = symbol.name().unwrap_or_default();
    name.strip_prefix(prefix(file)).unwrap_or(name)
}

/// Whether a compiler would call this name for a 16-bit float, whether or not halfrt has it.
pub fn is_16_bit_routine(name: &str) -> bool {
    name.starts_with("__")
        && !name.contains("halfrt")
        && ["hf", "bf", "h2f", "2h", "hc3", "bc3"].iter().any(|part| name.contains(part))
}

/// The global names that an object defines, or those that it leaves for others to define.
pub fn globals(object: &Path, are_defined: bool) -> Result<Vec<String>> {
    let data = fs::read(object).with_context(|| format!("cannot read {}", object.display()))?;
    let file = File::parse(&*data)?;
    let wanted = file.symbols().filter(|s| s.is_global() && s.is_undefined() != are_defined);
    Ok(wanted.map(|symbol| c_name(&file, &symbol).to_owned()).collect())
}
