//! The global symbols of object files and archives.

use object::{BinaryFormat, File, Object, ObjectSymbol, read::archive::ArchiveFile};
use std::{fs, path::Path};

/// Names that a linker or a C runtime supplies to every program. The empty one is WebAssembly's
/// table of functions.
pub const PLATFORM_NAMES: [&str; 6] =
    ["_GLOBAL_OFFSET_TABLE_", ".TOC.", "__stack_pointer", "__linear_memory", "_fltused", ""];

/// A symbol's name without Mach-O's leading underscore.
pub fn c_name<'a>(file: &File, symbol: &object::Symbol<'a, '_>) -> &'a str {
    let name = symbol.name().unwrap();
    name.strip_prefix('_').filter(|_| file.format() == BinaryFormat::MachO).unwrap_or(name)
}

/// Whether a compiler would call this name for a 16-bit float, whether or not halfrt has it.
pub fn is_16_bit_routine(name: &str) -> bool {
    name.starts_with("__")
        && !name.contains("halfrt")
        && ["hf", "bf", "h2f", "2h", "hc3"].iter().any(|part| name.contains(part))
}

/// Whether a name is meant to be visible.
pub fn is_api(name: &str) -> bool {
    name.starts_with("halfrt_") || name.starts_with("julia_")
}

fn globals(object: &[u8], defined: bool) -> Vec<String> {
    let file = File::parse(object).unwrap();
    let wanted = file.symbols().filter(|s| s.is_global() && s.is_undefined() != defined);
    wanted.map(|symbol| c_name(&file, &symbol).to_owned()).collect()
}

pub fn defined(object: &Path) -> Vec<String> {
    globals(&fs::read(object).unwrap(), true)
}

/// Local names too: a linker makes hidden symbols local.
pub fn all_names(object: &Path) -> Vec<String> {
    let data = fs::read(object).unwrap();
    let file = File::parse(&*data).unwrap();
    file.symbols().map(|symbol| c_name(&file, &symbol).to_owned()).collect()
}

/// The names that a shared library offers, in order.
pub fn exported(library: &Path) -> Vec<String> {
    let data = fs::read(library).unwrap();
    let file = File::parse(&*data).unwrap();
    let offered =
        file.dynamic_symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined());
    let mut names: Vec<_> = offered.map(|symbol| c_name(&file, &symbol).to_owned()).collect();
    names.sort();
    names
}

pub fn imports(program: &Path, name: &str) -> bool {
    let data = fs::read(program).unwrap();
    let file = File::parse(&*data).unwrap();
    file.dynamic_symbols().any(|symbol| symbol.is_undefined() && symbol.name() == Ok(name))
}

pub fn undefined(object: &Path) -> Vec<String> {
    globals(&fs::read(object).unwrap(), false)
}

/// The names that a linker can find in an archive.
pub fn indexed(archive: &Path) -> Vec<String> {
    let data = fs::read(archive).unwrap();
    let index = ArchiveFile::parse(&*data).unwrap().symbols().unwrap().into_iter().flatten();
    index.map(|symbol| String::from_utf8_lossy(symbol.unwrap().name()).into_owned()).collect()
}
