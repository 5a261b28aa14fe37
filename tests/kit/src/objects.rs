//! The global symbols of object files and archives.

use halfrt_abi::{MathFunction, Routine};
use halfrt_probe::symbols::globals;
pub use halfrt_probe::symbols::{c_name, is_16_bit_routine};
use object::{File, Object, ObjectSymbol, read::archive::ArchiveFile};
use std::{fs, path::Path};

/// Names that a linker or a C runtime supplies to every program. The empty one is WebAssembly's
/// table of functions. This list is apart from abi/'s, so that the audit does not take its word.
pub const PLATFORM_NAMES: [&str; 11] = [
    "_GLOBAL_OFFSET_TABLE_",
    ".TOC.",
    "_gp_disp",
    "__gnu_local_gp",
    "__do_copy_data",
    "_fltused",
    "__stack_pointer",
    "__linear_memory",
    "__memory_base",
    "__table_base",
    "",
];

/// Whether a name is halfrt's own or Julia's, and not a standard one.
pub fn is_api(name: &str) -> bool {
    name.starts_with("halfrt_") || name.starts_with("julia_")
}

/// Whether a program may call it.
pub fn is_export(name: &str) -> bool {
    is_api(name) || Routine::find(name).is_some() || MathFunction::find(name).is_some()
}

pub fn defined(object: &Path) -> Vec<String> {
    globals(object, true).unwrap()
}

/// Local names too: a linker makes hidden symbols local.
pub fn all_names(object: &Path) -> Vec<String> {
    let data = fs::read(object).unwrap();
    let file = File::parse(&*data).unwrap();
    let symbols = file.symbols().filter(|symbol| symbol.kind() != object::SymbolKind::File);
    symbols.map(|symbol| c_name(&file, &symbol).to_owned()).collect()
}

/// The names that a shared library offers, in order.
pub fn exported(library: &Path) -> Vec<String> {
    let data = fs::read(library).unwrap();
    let file = File::parse(&*data).unwrap();
    let offered =
        file.dynamic_symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined());
    let mut names: Vec<_> = offered.map(|symbol| c_name(&file, &symbol).to_owned()).collect();
    // A linker defines a symbol for each version.
    names.retain(|name| !name.starts_with("HALFRT_"));
    names.sort();
    names
}

/// The same for a Windows DLL.
pub fn exported_by_dll(library: &Path) -> Vec<String> {
    let data = fs::read(library).unwrap();
    let exports = File::parse(&*data).unwrap().exports().unwrap();
    exports.iter().map(|export| String::from_utf8_lossy(export.name()).into_owned()).collect()
}

pub fn imports(program: &Path, name: &str) -> bool {
    let data = fs::read(program).unwrap();
    let file = File::parse(&*data).unwrap();
    file.dynamic_symbols().any(|symbol| symbol.is_undefined() && symbol.name() == Ok(name))
}

pub fn undefined(object: &Path) -> Vec<String> {
    globals(object, false).unwrap()
}

/// The names that a linker can find in an archive.
pub fn indexed(archive: &Path) -> Vec<String> {
    let data = fs::read(archive).unwrap();
    let index = ArchiveFile::parse(&*data).unwrap().symbols().unwrap().into_iter().flatten();
    index.map(|symbol| String::from_utf8_lossy(symbol.unwrap().name()).into_owned()).collect()
}
