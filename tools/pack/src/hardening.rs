//! The notes by which a linker learns that a member keeps to the CPU's control-flow protection.
//! One member without them turns that protection off for the whole program.
//!
//! Stable rustc writes none. `compile` and the shims put the landing pads in.

use crate::member::{Member, is_export};
use crate::sections::Editor;
use anyhow::{Result, ensure};
use halfrt_abi::{Architecture, Platform, System};
use object::{Endian, Object, ObjectSection, ObjectSymbol, SectionKind, elf};

const PROPERTIES: &str = ".note.gnu.property";
const GNU_PROPERTY_AARCH64_FEATURE_1_GCS: u32 = 4;

pub fn mark(member: &Member, platform: &Platform, mut editor: Editor) -> Result<()> {
    let file = member.file();
    // newlib's and libgcc's objects lack this note, and GNU ld warns of a mixture.
    if platform.architecture() == Architecture::Arm && platform.system == System::Firmware {
        editor.remove(".note.GNU-stack")?;
    }
    let Some(pad) = platform.landing_pad() else { return Ok(()) };
    // With the user's own -Z flags, the compiler has said what holds.
    if file.section_by_name(PROPERTIES).is_some() {
        return Ok(());
    }
    for symbol in file.symbols().filter(|symbol| symbol.name().is_ok_and(is_export)) {
        let Some(index) = symbol.section_index() else { continue };
        let start = file.section_by_index(index)?.data_range(symbol.address(), 4)?;
        ensure!(start == Some(&pad.bytes), "{} does not start with {}", symbol.name()?, pad.text);
    }
    let (property, features) = match platform.architecture() {
        Architecture::Aarch64 => {
            let pac = if saves_return_address(member)? {
                0
            } else {
                elf::GNU_PROPERTY_AARCH64_FEATURE_1_PAC
            };
            let always =
                elf::GNU_PROPERTY_AARCH64_FEATURE_1_BTI | GNU_PROPERTY_AARCH64_FEATURE_1_GCS;
            (elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND, always | pac)
        }
        _ => (
            elf::GNU_PROPERTY_X86_FEATURE_1_AND,
            elf::GNU_PROPERTY_X86_FEATURE_1_IBT | elf::GNU_PROPERTY_X86_FEATURE_1_SHSTK,
        ),
    };
    let owner = file.endianness().read_u32(*b"GNU\0");
    let size = if file.is_64() { 16 } else { 12 };
    editor
        .add_note(PROPERTIES, &[4, size, elf::NT_GNU_PROPERTY_TYPE_0, owner, property, 4, features])
}

/// Whether any AArch64 instruction stores x30. An address that stays in it needs no signing.
fn saves_return_address(member: &Member) -> Result<bool> {
    let stores_x30 = |bytes: &[u8; 4]| {
        let word = u32::from_le_bytes(*bytes);
        let (is_pair, is_single) =
            (word & 0xfe40_0000 == 0xa800_0000, word & 0xfec0_0000 == 0xf800_0000);
        (is_pair || is_single) && word & 31 == 30 || is_pair && word >> 10 & 31 == 30
    };
    for section in member.file().sections().filter(|section| section.kind() == SectionKind::Text) {
        if section.data()?.as_chunks().0.iter().any(stores_x30) {
            return Ok(true);
        }
    }
    Ok(false)
}
