//! Whether objects keep to IBT or BTI, and say so.

use object::read::archive::ArchiveFile;
use object::read::elf::{ElfFile, FileHeader, ProgramHeader, SectionHeader};
use object::{Architecture, File, FileFlags, Object, ObjectSection, ObjectSymbol, RelocationFlags};
use object::{RelocationTarget, SectionKind, SymbolKind, elf};
use std::{collections::BTreeSet, fs, path::Path};

/// Each architecture's pad, as its manual has it.
fn pad(file: &File) -> [u8; 4] {
    match file.architecture() {
        Architecture::X86_64 | Architecture::X86_64_X32 => 0xf30f_1efa_u32.to_be_bytes(),
        Architecture::I386 => 0xf30f_1efb_u32.to_be_bytes(),
        _ => 0xd503_245f_u32.to_le_bytes(),
    }
}

/// Whether it claims IBT and SHSTK, or BTI and GCS.
fn is_marked(file: &File) -> bool {
    fn features<H: FileHeader>(file: &ElfFile<H>) -> Option<(u32, u32)> {
        let section = file.section_by_name(".note.gnu.property")?;
        let mut notes = section.elf_section_header().notes(file.endian(), file.data()).unwrap()?;
        let property = notes.next().unwrap()?.gnu_properties(file.endian())?.next().unwrap()?;
        Some((property.pr_type(), property.data_u32(file.endian()).unwrap()))
    }
    let found = match file {
        File::Elf32(file) => features(file),
        File::Elf64(file) => features(file),
        _ => None,
    };
    matches!(
        found,
        Some(
            (elf::GNU_PROPERTY_X86_FEATURE_1_AND, 3)
                | (elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND, 5 | 7)
        )
    )
}

fn is_direct_branch(file: &File, code: &[u8], offset: usize, flags: RelocationFlags) -> bool {
    match (file.architecture(), flags) {
        (Architecture::Aarch64, RelocationFlags::Elf { r_type }) => {
            [elf::R_AARCH64_CALL26, elf::R_AARCH64_JUMP26].contains(&r_type)
        }
        _ => matches!(code[..offset], [.., 0xe8 | 0xe9] | [.., 0x0f, 0x80..0x90]),
    }
}

/// Each member without the note, and each function without a pad that is exported or has its
/// address taken.
pub fn findings(archive: &Path) -> Vec<String> {
    let data = fs::read(archive).unwrap();
    let (mut findings, mut taken, mut unpadded) = (Vec::new(), BTreeSet::new(), Vec::new());
    for member in ArchiveFile::parse(&*data).unwrap().members() {
        let member = member.unwrap();
        let (name, file) = (String::from_utf8_lossy(member.name()), member.data(&*data).unwrap());
        let file = File::parse(file).unwrap();
        if !is_marked(&file) {
            findings.push(format!("no property note: {name}"));
        }
        let has_pad = |section, offset| {
            file.section_by_index(section).unwrap().data_range(offset, 4).unwrap()
                == Some(&pad(&file))
        };
        for symbol in file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text) {
            if symbol.section_index().is_some_and(|section| !has_pad(section, symbol.address())) {
                unpadded.push(symbol.name().unwrap().to_owned());
                // A call from another member may come through a veneer, which jumps indirectly.
                if symbol.is_global() && file.architecture() == Architecture::Aarch64 {
                    taken.insert(symbol.name().unwrap().to_owned());
                }
            }
        }
        for section in file.sections().filter(|section| section.name() != Ok(".eh_frame")) {
            for (offset, relocation) in section.relocations() {
                let RelocationTarget::Symbol(target) = relocation.target() else { continue };
                let (code, target) =
                    (section.data().unwrap(), file.symbol_by_index(target).unwrap());
                let is_code = section.kind() == SectionKind::Text;
                if is_code && is_direct_branch(&file, code, offset as usize, relocation.flags()) {
                    continue;
                }
                taken.insert(target.name().unwrap().to_owned());
                // A local function is named by its section. Past its start is a jump table's case.
                let local = target.section_index().filter(|_| target.kind() == SymbolKind::Section);
                let local = local
                    .filter(|&at| file.section_by_index(at).unwrap().kind() == SectionKind::Text);
                if local.is_some_and(|at| !has_pad(at, relocation.addend().max(0) as u64)) {
                    findings.push(format!("no landing pad: a local target in {name}"));
                }
            }
        }
    }
    let is_reached =
        |name: &String| taken.contains(name) || !name.starts_with("_Z") && !name.starts_with("_R");
    findings.extend(
        unpadded.into_iter().filter(is_reached).map(|name| format!("no landing pad: {name}")),
    );
    findings
}

/// What a distribution's checks would hold against a shared library.
pub fn shared_findings(library: &Path, has_pads: bool) -> Vec<&'static str> {
    fn has_relro<H: FileHeader>(file: &ElfFile<H>) -> bool {
        file.elf_program_headers()
            .iter()
            .any(|header| header.p_type(file.endian()) == elf::PT_GNU_RELRO)
    }
    let data = fs::read(library).unwrap();
    let file = File::parse(&*data).unwrap();
    let has_relro = match &file {
        File::Elf32(file) => has_relro(file),
        File::Elf64(file) => has_relro(file),
        _ => false,
    };
    let is_in_text = |address| {
        let mut code = file.sections().filter(|section| section.kind() == SectionKind::Text);
        code.any(|section| {
            (section.address()..section.address() + section.size()).contains(&address)
        })
    };
    let mut relocations = file.dynamic_relocations().into_iter().flatten();
    let is_mips = matches!(file.architecture(), Architecture::Mips | Architecture::Mips64);
    let is_be32 = file.architecture() == Architecture::Arm
        && !file.is_little_endian()
        && matches!(file.flags(), FileFlags::Elf { e_flags, .. } if e_flags & elf::EF_ARM_BE8 == 0);
    let checks = [
        (!is_be32, "big-endian instructions"),
        // MIPS keeps its dynamic section read-only, and may have nothing else to protect.
        (has_relro || is_mips, "no RELRO"),
        (file.build_id().unwrap().is_some(), "no build ID"),
        (!relocations.any(|(address, _)| is_in_text(address)), "text relocations"),
        (!has_pads || is_marked(&file), "no property note"),
    ];
    checks.into_iter().filter(|(holds, _)| !holds).map(|(_, finding)| finding).collect()
}
