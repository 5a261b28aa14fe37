//! libhalfrt_anchors.a, which makes halfrt's routines win in any link order.
//!
//! Despite its name it is one object file, which a linker loads whenever `-l` finds it. It holds only
//! references to the anchor of each standard name. Those load our members, so our routine is used, or
//! else the link fails with two definitions. No code refers to them, so `--gc-sections` drops the rest.

use crate::exports::{Kind, Symbols};
use crate::{bindings, elf, member::Member, settings::Settings};
use anyhow::{Context, Result};
use halfrt_abi::{
    Abi, Architecture, Family, ObjectFormat, Routine, System, Target, Type, Value, anchor,
    plain_forms,
};
use object::write::{self, Relocation, StandardSection, SymbolSection};
use object::{File, Object, RelocationEncoding, RelocationFlags, RelocationKind};
use std::collections::BTreeSet;

/// A small member that every target has. The object takes its architecture and its attributes from it.
const MODEL: &str = "halfrt_code_path";

/// Without `--gc-sections` firmware pays for every routine that is loaded, so only those for a float
/// or a double are. On Arm they are the six of libgcc's one member and the three that Clang calls.
fn is_forced_on_firmware(target: &Target, routine: &Routine) -> bool {
    let has = |format| {
        [routine.operation.argument(), routine.operation.result()].contains(&Value::Float(format))
    };
    match (target.platform.architecture(), routine.family) {
        (Architecture::Arm, family) => {
            family == Family::Gnu || family == Family::Aeabi && has(Type::F16)
        }
        (_, family) => family == Family::Modes && (has(Type::F32) || has(Type::F64)),
    }
}

/// The anchors, and on a hosted system the other scalar functions and the variants that halfrt_bind.h
/// names. MSVC's and WebAssembly's linkers go back to an archive by themselves, and need none.
fn names(target: &'static Target, abi: Abi, symbols: &Symbols) -> BTreeSet<String> {
    match target.platform.system {
        System::Linux | System::Hosted => {
            let anchored =
                symbols.iter().filter(|(_, one)| matches!(one.kind, Kind::Builtin | Kind::Julia));
            let of_setting = anchored.map(|(name, _)| anchor(name).to_string());
            let plain = plain_forms().map(|plain| format!("halfrt_{plain}")).chain([MODEL.into()]);
            of_setting.chain(plain).chain(bindings::variants(target, abi)).collect()
        }
        System::Firmware => {
            let forced =
                target.defined_routines(abi).filter(|one| is_forced_on_firmware(target, one));
            forced.map(|routine| anchor(routine.name).to_string()).collect()
        }
        _ => BTreeSet::new(),
    }
}

/// `None` on a target that needs none.
pub fn object(
    members: &[Member],
    settings: &Settings,
    symbols: &Symbols,
) -> Result<Option<Vec<u8>>> {
    let names = names(settings.target, settings.abi, symbols);
    if names.is_empty() {
        return Ok(None);
    }
    let model = members.iter().find(|member| member.name() == Some(MODEL));
    let model = model.with_context(|| format!("the crate does not define {MODEL}"))?;
    Ok(Some(match settings.target.platform.object_format {
        ObjectFormat::Elf => elf::references(&elf::finished(model, None, settings)?, &names)?,
        _ => in_coff_or_mach_o(&File::parse(&*model.data)?, &names)?,
    }))
}

fn in_coff_or_mach_o(model: &File, names: &BTreeSet<String>) -> Result<Vec<u8>> {
    let mut object = write::Object::new(model.format(), model.architecture(), model.endianness());
    let mut table = None;
    if let File::MachO64(file) = model {
        object.set_subsections_via_symbols();
        table = Some(object.section_id(StandardSection::ReadOnlyDataWithRel));
        if let Some(build) = file.build_version()? {
            let mut version = write::MachOBuildVersion::default();
            (version.platform, version.minos) =
                (build.platform.get(file.endian()), build.minos.get(file.endian()));
            object.set_macho_build_version(version);
        }
    }
    for name in names {
        let symbol = object.add_symbol(write::Symbol {
            name: name.as_bytes().into(),
            value: 0,
            size: 0,
            kind: object::SymbolKind::Data,
            scope: object::SymbolScope::Dynamic,
            weak: false,
            section: SymbolSection::Undefined,
            flags: object::SymbolFlags::None,
        });
        // Apple's linker looks only for a symbol that something refers to.
        if let Some(table) = table {
            let offset = object.append_section_data(table, &[0; 8], 8);
            let (kind, encoding) = (RelocationKind::Absolute, RelocationEncoding::Generic);
            let flags = RelocationFlags::Generic { kind, encoding, size: 64 };
            object.add_relocation(table, Relocation { offset, symbol, addend: 0, flags })?;
        }
    }
    Ok(object.write()?)
}
