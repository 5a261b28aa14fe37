//! Which routines a linked file's code reaches, on the architectures that have no full decoder here.
//!
//! The pkg-config flags link every routine, so being there does not show that one is called. This
//! looks for the bit patterns of direct branches at every offset, and for stored addresses. It may
//! find one that is not there, which errs toward a warning.

use super::branches;
use object::{
    Architecture, File, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, RelocationTarget,
    SectionKind, Symbol,
};
use std::collections::BTreeSet;

pub struct Calls<'a> {
    file: &'a File<'a>,
    /// The source and the destination of each branch to a symbol of interest.
    branches: Vec<(u64, u64)>,
    stored: BTreeSet<u64>,
    /// Whether every form that a call takes on this architecture is read here.
    is_complete: bool,
}

/// Where a symbol's code starts. Bit 0 marks Thumb.
fn start(file: &File, symbol: &Symbol) -> u64 {
    symbol.address() & !u64::from(file.architecture() == Architecture::Arm)
}

fn branches(file: &File, wanted: &BTreeSet<u64>) -> Vec<(u64, u64)> {
    let is_little = file.is_little_endian();
    let mut found = Vec::new();
    let is_code = |kind| kind == SectionKind::Text && !wanted.is_empty();
    for section in file.sections().filter(|section| is_code(section.kind())) {
        let code = [section.data().unwrap_or_default(), &[0; 7]].concat();
        for &(step, decode) in branches::decoders(file.architecture()) {
            for (offset, window) in code.array_windows().enumerate().step_by(step) {
                let (here, mut bytes) = (section.address().wrapping_add(offset as u64), *window);
                // AArch64's code is little-endian in either order of data.
                if step == 4 && !is_little && file.architecture() != Architecture::Aarch64 {
                    bytes[..4].reverse();
                }
                let to = decode(here, bytes).map(|distance| here.wrapping_add_signed(distance));
                found.extend(to.filter(|to| wanted.contains(to)).map(|to| (here, to)));
            }
        }
    }
    found
}

/// The addresses that stand in a GOT or in a relocation.
fn stored(file: &File, wanted: &BTreeSet<u64>) -> BTreeSet<u64> {
    let tables = [".got", ".got.plt", ".rela.dyn"].map(|name| file.section_by_name(name));
    let words = tables.iter().flatten().flat_map(|table| {
        table.data().unwrap_or_default().chunks_exact(if file.is_64() { 8 } else { 4 })
    });
    let append = |word: u64, &byte: &u8| word << 8 | u64::from(byte);
    let value = |bytes: &[u8]| match file.is_little_endian() {
        true => bytes.iter().rfold(0, append),
        false => bytes.iter().fold(0, append),
    };
    words.map(value).filter(|address| wanted.contains(address)).collect()
}

impl<'a> Calls<'a> {
    /// Looks for the ways to each symbol whose name is `wanted`.
    pub fn find(file: &'a File<'a>, wanted: impl Fn(&str) -> bool) -> Self {
        let symbols = file.symbols().chain(file.dynamic_symbols());
        let symbols = symbols.filter(|s| !s.is_undefined() && s.name().is_ok_and(&wanted));
        let wanted = symbols.map(|symbol| start(file, &symbol)).collect();
        use Architecture::{Aarch64, I386, Riscv32, Riscv64};
        Self {
            file,
            branches: branches(file, &wanted),
            stored: stored(file, &wanted),
            is_complete: matches!(file.architecture(), I386 | Aarch64 | Riscv32 | Riscv64),
        }
    }

    /// `None` if no call shows, but one could be made in another way or from another file.
    pub fn is_called(&self, symbol: &Symbol) -> Option<bool> {
        let (file, start) = (self.file, start(self.file, symbol));
        let exported = file.dynamic_symbol_table().and_then(|table| {
            Some(table.symbols().find(|other| other.name() == symbol.name())?.index())
        });
        let is_in_the_plt =
            exported.zip(file.dynamic_relocations()).is_some_and(|(index, mut all)| {
                all.any(|(_, relocation)| relocation.target() == RelocationTarget::Symbol(index))
            });
        let is_called = is_in_the_plt
            || self.stored.contains(&start)
            || self.branches.iter().any(|&(_, to)| to == start);
        (is_called || self.is_complete && exported.is_none()).then_some(is_called)
    }

    /// Whether the code of `caller` branches to `callee`.
    pub fn leads(&self, caller: &Symbol, callee: &Symbol) -> bool {
        self.branches.iter().any(|&(from, to)| {
            to == callee.address() && from.wrapping_sub(caller.address()) < caller.size()
        })
    }
}
