//! Copies an object file under a shorter name for its function.

use crate::visibility::section;
use anyhow::{Context, Result, ensure};
use object::File;

/// Names that hold the function's name change too, so that the copy links beside the original.
pub fn renamed(original: &[u8], from: &str, to: &str) -> Result<Vec<u8>> {
    ensure!(to.len() < from.len(), "{to} is too long to replace {from}");
    let (mut data, file) = (original.to_vec(), File::parse(original)?);
    if let File::Wasm(_) = file {
        return in_wasm(&file, data, from, to);
    }
    // In the other formats a name ends with a zero, so a shorter one fits in the same place.
    for start in places(original, from.as_bytes()) {
        if original.get(start + from.len()) == Some(&0) {
            data[start..][..from.len()].fill(0);
            data[start..][..to.len()].copy_from_slice(to.as_bytes());
        } else {
            // This is part of a mangled name, which must keep its length.
            data[start].make_ascii_uppercase();
        }
    }
    Ok(data)
}

fn places(data: &[u8], wanted: &[u8]) -> impl Iterator<Item = usize> {
    (0..data.len())
        .filter(move |&start| data[start] == wanted[0] && data[start..].starts_with(wanted))
}

/// Here a name follows its length, and the sizes of the `linking` section and of the symbol table that
/// starts it must shrink too. LLVM pads each size to five bytes of seven bits.
fn in_wasm(file: &File, mut data: Vec<u8>, from: &str, to: &str) -> Result<Vec<u8>> {
    let (start, linking) = section(file, "linking")?;
    let [old, new] = [from, to].map(|name| [&[name.len() as u8], name.as_bytes()].concat());
    let place = start
        + places(linking, &old).next().with_context(|| format!("no symbol is named {from}"))?;
    data.splice(place..place + old.len(), new);
    for field in [start - b"\x07linking".len() - 5, start + 2] {
        let bytes = &mut data[field..field + 5];
        let size = bytes.iter().rfold(0, |size, byte| size << 7 | usize::from(byte & 0x7f));
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = *byte & 0x80 | ((size + to.len() - from.len()) >> (7 * index) & 0x7f) as u8;
        }
    }
    Ok(data)
}
