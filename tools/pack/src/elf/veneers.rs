//! Makes AArch64 code safe under BTI when a linker reaches it through a veneer.
//!
//! A branch of more than 128 MB goes through a veneer, which ends in an indirect jump. GNU ld before
//! 2.41 lets that jump land on the function itself, so the function needs a landing pad even if its
//! address is never taken. Stable rustc cannot write one.

use halfrt_abi::LandingPad;
use object::build::elf::{Builder, SectionData, SectionId};
use object::elf;

/// Puts a pad before each function that another member can call.
pub fn tolerate(object: &mut Builder, pad: LandingPad) {
    let callable = object
        .symbols
        .iter()
        .filter(|symbol| symbol.st_type() == elf::STT_FUNC && symbol.st_bind() != elf::STB_LOCAL);
    // Each function has a section of its own.
    for section in Vec::from_iter(callable.filter_map(|symbol| symbol.section)) {
        start_with(object, section, &pad.bytes);
    }
    // A linker moves `.text.unlikely` far from other code. Under one name, a member's functions stay
    // together, so the calls among them need no veneer and no pad.
    let is_code = |flags: u64| flags & u64::from(elf::SHF_EXECINSTR) != 0;
    for section in object.sections.iter_mut().filter(|section| is_code(section.sh_flags)) {
        section.name = ".text.halfrt".into();
    }
}

fn start_with(object: &mut Builder, padded: SectionId, pad: &[u8]) {
    match &mut object.sections.get_mut(padded).data {
        SectionData::Data(code) if !code.starts_with(pad) => *code = [pad, code].concat().into(),
        _ => return,
    }
    // The function starts at the pad. All else in the section moves, and so does its unwind entry.
    let shift = pad.len() as u64;
    for symbol in object.symbols.iter_mut().filter(|symbol| symbol.section == Some(padded)) {
        match symbol.st_type() {
            elf::STT_FUNC => symbol.st_size += shift,
            _ if symbol.st_value != 0 => symbol.st_value += shift,
            _ => {}
        }
    }
    for section in object.sections.iter_mut() {
        let SectionData::Relocation(relocations) = &mut section.data else { continue };
        for relocation in relocations {
            if section.sh_info_section == Some(padded) {
                relocation.r_offset += shift;
            }
            let target = relocation.symbol.map(|symbol| object.symbols.get(symbol));
            if target.is_some_and(|s| s.st_type() == elf::STT_SECTION && s.section == Some(padded))
            {
                relocation.r_addend += shift as i64;
            }
        }
    }
}
