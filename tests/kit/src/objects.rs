//! The global symbols of object files and archives.

use object::{File, Object, ObjectSymbol, read::archive::ArchiveFile};
use std::{fs, path::Path};

fn globals(object: &[u8], defined: bool) -> Vec<String> {
    let file = File::parse(object).unwrap();
    let wanted = file.symbols().filter(|s| s.is_global() && s.is_undefined() != defined);
    wanted.map(|symbol| symbol.name().unwrap().to_owned()).collect()
}

pub fn defined(object: &Path) -> Vec<String> {
    globals(&fs::read(object).unwrap(), true)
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
