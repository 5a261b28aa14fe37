//! The notes by which a linker learns that a member keeps to the CPU's control-flow protection.
//! One member without them turns that protection off for the whole program.
//!
//! Stable rustc writes none. `compile` and the shims put the landing pads in.

use super::named;
use anyhow::{Result, ensure};
use halfrt_abi::LandingPad;
use object::build::elf::{Builder, Section, SectionData};
use object::{Endian, elf};

const PROPERTIES: &str = ".note.gnu.property";
const GNU_PROPERTY_AARCH64_FEATURE_1_GCS: u32 = 4;

pub fn mark(object: &mut Builder, export: Option<&str>, pad: LandingPad) -> Result<()> {
    // With the user's own -Z flags, the compiler has said what holds.
    if named(object, PROPERTIES).is_some() {
        return Ok(());
    }
    if let Some(name) = export {
        let symbol = object.symbols.iter().find(|symbol| *symbol.name == *name.as_bytes());
        let start = symbol.and_then(|symbol| {
            code(object.sections.get(symbol.section?)).get(symbol.st_value as usize..)
        });
        ensure!(
            start.is_some_and(|code| code.starts_with(&pad.bytes)),
            "{name} does not start with {}",
            pad.text
        );
    }
    let (property, features) = if object.header.e_machine == elf::EM_AARCH64 {
        let pac =
            if saves_return_address(object) { 0 } else { elf::GNU_PROPERTY_AARCH64_FEATURE_1_PAC };
        let always = elf::GNU_PROPERTY_AARCH64_FEATURE_1_BTI | GNU_PROPERTY_AARCH64_FEATURE_1_GCS;
        (elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND, always | pac)
    } else {
        let both = elf::GNU_PROPERTY_X86_FEATURE_1_IBT | elf::GNU_PROPERTY_X86_FEATURE_1_SHSTK;
        (elf::GNU_PROPERTY_X86_FEATURE_1_AND, both)
    };
    let (endian, size, alignment) =
        (object.endian, if object.is_64 { 16 } else { 12 }, if object.is_64 { 8 } else { 4 });
    let words = [
        4,
        size,
        elf::NT_GNU_PROPERTY_TYPE_0,
        endian.read_u32(*b"GNU\0"),
        property,
        4,
        features,
        0,
    ];
    let bytes = Vec::from_iter(
        words.into_iter().flat_map(|word| endian.write_u32(word)).take(16 + size as usize),
    );
    let note = object.sections.add();
    (note.name, note.sh_type, note.data) =
        (PROPERTIES.into(), elf::SHT_NOTE, SectionData::Note(bytes.into()));
    (note.sh_flags, note.sh_addralign) = (elf::SHF_ALLOC.into(), alignment);
    Ok(())
}

fn code<'a>(section: &'a Section) -> &'a [u8] {
    match &section.data {
        SectionData::Data(bytes) if section.sh_flags & u64::from(elf::SHF_EXECINSTR) != 0 => bytes,
        _ => &[],
    }
}

/// Whether any AArch64 instruction stores x30. An address that stays in it needs no signing.
fn saves_return_address(object: &Builder) -> bool {
    let stores_x30 = |bytes: &[u8; 4]| {
        let word = u32::from_le_bytes(*bytes);
        let (is_pair, is_single) =
            (word & 0xfe40_0000 == 0xa800_0000, word & 0xfec0_0000 == 0xf800_0000);
        (is_pair || is_single) && word & 31 == 30 || is_pair && word >> 10 & 31 == 30
    };
    object.sections.iter().any(|section| code(section).as_chunks().0.iter().any(stores_x30))
}
