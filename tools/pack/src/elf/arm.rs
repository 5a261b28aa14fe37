//! Lets a member link into any 32-bit Arm program of its float ABI.

use super::named;
use anyhow::{Result, ensure};
use halfrt_abi::{Platform, System};
use object::build::elf::{Builder, SectionData};
use object::elf;

/// Tag_ABI_FP_16bit_format with its value for IEEE. No tag is 1, so these bytes mean nothing else.
const IEEE_HALVES: [u8; 2] = [38, 1];

/// Rust's prebuilt `core` can unwind, so a function that inlines it gets an unwind table whatever the
/// flags say. An empty relocation then names the table's personality routine, only to load libgcc's
/// unwinder. An unwinder that is running has those routines, so the table works without the name.
pub fn is_personality(name: &[u8]) -> bool {
    name.starts_with(b"__aeabi_unwind_cpp_pr")
}

pub fn mend(object: &mut Builder, platform: &Platform) -> Result<()> {
    // LLVM marks every object as using IEEE halves, so a linker would refuse ours in a program that
    // uses the alternative format.
    if let Some(SectionData::Data(bytes)) =
        named(object, ".ARM.attributes").map(|found| &mut found.data)
        && let Some(tag) = bytes.windows(2).position(|pair| pair == IEEE_HALVES)
    {
        bytes.to_mut()[tag + 1] = 0;
    }
    // newlib's and libgcc's objects lack this note, and GNU ld warns of a mixture.
    if let Some(note) = named(object, ".note.GNU-stack") {
        note.delete = platform.system == System::Firmware;
    }
    for symbol in object.symbols.iter_mut() {
        symbol.delete = is_personality(&symbol.name);
    }
    for section in object.sections.iter_mut() {
        ensure!(section.sh_type != elf::SHT_GROUP, "cannot renumber the symbols of a group");
        let SectionData::Relocation(relocations) = &section.data else { continue };
        for relocation in relocations.iter().filter(|one| one.r_type != elf::R_ARM_NONE) {
            let is_deleted = relocation.symbol.is_some_and(|id| object.symbols.get(id).delete);
            ensure!(!is_deleted, "a member calls a personality routine");
        }
    }
    Ok(())
}
