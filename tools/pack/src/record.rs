//! Puts the build on record in an ELF member's `.comment`, which a linker and `strip` both keep.

use anyhow::{Context, Result};
use object::read::elf::FileHeader;
use object::{Endianness, File, Object, ObjectSection, elf};
use std::mem::offset_of;

/// Replaces that section of `data`, from which `file` was parsed, with these lines. They go at the
/// end of the file, so nothing else moves.
pub fn write(file: &File, lines: &[String], data: &mut Vec<u8>) -> Result<()> {
    type Header32 = elf::SectionHeader32<Endianness>;
    type Header64 = elf::SectionHeader64<Endianness>;
    let (table, entry, field, width) = match file {
        File::Elf32(elf) => (
            elf.elf_header().e_shoff(elf.endian()).into(),
            size_of::<Header32>(),
            offset_of!(Header32, sh_offset),
            4,
        ),
        File::Elf64(elf) => (
            elf.elf_header().e_shoff(elf.endian()),
            size_of::<Header64>(),
            offset_of!(Header64, sh_offset),
            8,
        ),
        _ => return Ok(()),
    };
    let comment = file.section_by_name(".comment").context("a member has no .comment")?;
    let text = format!("\0{}\0", lines.join("\0"));
    // The size follows the offset.
    let mut at = table as usize + comment.index().0 * entry + field;
    for value in [data.len(), text.len()] {
        data[at..at + width].copy_from_slice(&(value as u64).to_le_bytes()[..width]);
        if !file.is_little_endian() {
            data[at..at + width].reverse();
        }
        at += width;
    }
    data.extend(text.bytes());
    Ok(())
}
