//! Finds each instruction that calls a routine, whether directly, by the PLT or by the GOT.

use super::code::{Code, decoder};
use super::flow::calls_through;
use iced_x86::{Instruction, Mnemonic, OpKind};
use object::{File, Object, ObjectKind, ObjectSection, ObjectSymbol, ObjectSymbolTable};
use object::{RelocationTarget, SectionKind, Symbol};
use std::collections::BTreeMap;

/// A routine's own address, or its name if another file defines it. Aliases share an address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee<'a> {
    At(u64),
    Named(&'a [u8]),
}

impl<'a> Callee<'a> {
    pub fn of(symbol: &Symbol<'a, '_>) -> Self {
        let mut name = symbol.name_bytes().unwrap_or_default().split(|&byte| byte == b'@');
        match symbol.is_undefined() {
            true => Self::Named(name.next().unwrap_or_default()),
            false => Self::At(symbol.address()),
        }
    }
}

#[derive(Default)]
pub struct References {
    pub calls: Vec<Instruction>,
    /// Whether its address also goes where it cannot be followed, such as into a table.
    pub escapes: bool,
}

type Addresses<'a> = BTreeMap<u64, Callee<'a>>;

/// The words of data that hold a routine's address once the file is loaded.
fn slots<'a>(file: &File<'a>, entries: &Addresses<'a>, wanted: &[Callee<'a>]) -> Addresses<'a> {
    let mut slots = Addresses::new();
    let table = file.dynamic_symbol_table();
    for (slot, relocation) in file.dynamic_relocations().into_iter().flatten() {
        let callee = match (relocation.target(), &table) {
            (RelocationTarget::Symbol(index), Some(table)) => {
                table.symbol_by_index(index).ok().map(|symbol| Callee::of(&symbol))
            }
            _ => Some(Callee::At(relocation.addend() as u64)),
        };
        slots.extend(callee.filter(|callee| wanted.contains(callee)).map(|callee| (slot, callee)));
    }
    // In position-independent code every stored address has a relocation, which was handled above. Only a
    // fixed-address program needs its data scanned.
    let is_fixed = file.kind() == ObjectKind::Executable;
    if is_fixed || file.section_by_name(".relr.dyn").is_some() {
        let may_hold_one =
            |kind| kind == SectionKind::Data || is_fixed && kind == SectionKind::ReadOnlyData;
        for section in file.sections().filter(|section| may_hold_one(section.kind())) {
            for (index, word) in section.data().unwrap_or_default().as_chunks().0.iter().enumerate()
            {
                let slot = section.address().wrapping_add(8 * index as u64);
                slots.extend(entries.get(&u64::from_le_bytes(*word)).map(|&callee| (slot, callee)));
            }
        }
    }
    slots
}

/// The PLT's stubs for those slots. With branch protection, a stub starts at its landing pad.
fn stubs<'a>(file: &File<'a>, slots: &Addresses<'a>) -> Addresses<'a> {
    let mut stubs = Addresses::new();
    for section in file.sections().filter(|s| s.name().is_ok_and(|name| name.starts_with(".plt"))) {
        let mut pad = None;
        for instruction in decoder(section.data().unwrap_or_default(), section.address()) {
            if instruction.is_ip_rel_memory_operand()
                && let Some(&callee) = slots.get(&instruction.ip_rel_memory_address())
            {
                stubs.extend(pad.into_iter().chain([instruction.ip()]).map(|at| (at, callee)));
            }
            pad = (instruction.mnemonic() == Mnemonic::Endbr64).then_some(instruction.ip());
        }
    }
    stubs
}

/// The addresses that an instruction's operands may stand for. The large code model gives one as
/// its distance from the GOT.
fn mentioned(instruction: &Instruction, got: u64, is_fixed: bool) -> [u64; 2] {
    match instruction.op1_kind() {
        _ if instruction.is_ip_rel_memory_operand() => [instruction.ip_rel_memory_address(), 0],
        OpKind::Immediate64 => {
            let value = instruction.immediate64();
            [got.wrapping_add(value), if is_fixed { value } else { 0 }]
        }
        OpKind::Immediate32 | OpKind::Immediate32to64 if is_fixed => [instruction.immediate(1), 0],
        _ => [instruction.near_branch_target(), 0],
    }
}

pub fn find<'a>(
    file: &File<'a>,
    wanted: &[Callee<'a>],
) -> (Code<'a>, BTreeMap<Callee<'a>, References>) {
    let mut entries = Addresses::from_iter(wanted.iter().filter_map(|&callee| match callee {
        Callee::At(address) => Some((address, callee)),
        Callee::Named(_) => None,
    }));
    entries.extend(stubs(file, &slots(file, &entries, wanted)));
    // A program that is not position-independent stores a stub's address for its routine's.
    let slots = slots(file, &entries, wanted);
    let gots = [".got.plt", ".got"].map(|name| file.section_by_name(name));
    let gots = Vec::from_iter(gots.iter().flatten().map(|got| (got.address(), got.size())));
    let (got, is_fixed) =
        (gots.first().map_or(0, |got| got.0), file.kind() == ObjectKind::Executable);

    let mut mentions = Vec::new();
    let code = Code::read(file, |instruction| {
        for address in mentioned(instruction, got, is_fixed).into_iter().filter(|&at| at != 0) {
            let callee = entries.get(&address).or_else(|| slots.get(&address));
            mentions.extend(callee.map(|&callee| (callee, *instruction)));
        }
    });

    let mut all = BTreeMap::<_, References>::new();
    for (&slot, &callee) in &slots {
        let is_in_the_got = gots.iter().any(|&(start, size)| slot.wrapping_sub(start) < size);
        all.entry(callee).or_default().escapes |= !is_in_the_got;
    }
    for (callee, instruction) in mentions {
        let found = all.entry(callee).or_default();
        let is_branch = instruction.near_branch_target() != 0
            || instruction.is_call_near_indirect()
            || instruction.is_jmp_near_indirect();
        // A stub's jump is no call of its own, and neither is a loop within the routine.
        let is_within = |address| entries.get(&address) == Some(&callee);
        if is_within(instruction.ip()) || is_within(code.function_of(instruction.ip())) {
            continue;
        }
        match if is_branch { Some(vec![instruction]) } else { calls_through(&code, &instruction) } {
            Some(calls) => found.calls.extend(calls),
            None => found.escapes = true,
        }
    }
    (code, all)
}
