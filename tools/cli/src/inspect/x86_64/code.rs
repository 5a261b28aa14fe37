//! A linked file's instructions, and the ways from each to the next.

use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};
use object::{File, Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};

struct Section<'a> {
    address: u64,
    bytes: &'a [u8],
    /// Whether an instruction starts at each byte, which lets a search walk backwards.
    starts: Vec<bool>,
}

pub struct Code<'a> {
    sections: Vec<Section<'a>>,
    /// The start of each function that has a symbol, in order.
    functions: Vec<u64>,
    /// The destination and the source of each direct branch or call, in order.
    branches: Vec<(u64, u64)>,
}

pub fn decoder(bytes: &[u8], address: u64) -> Decoder<'_> {
    Decoder::with_ip(64, bytes, address, DecoderOptions::NONE)
}

pub fn is_call(instruction: &Instruction) -> bool {
    instruction.mnemonic() == Mnemonic::Call
}

fn falls_through(instruction: &Instruction) -> bool {
    use FlowControl::{Call, ConditionalBranch, IndirectCall, Next};
    matches!(instruction.flow_control(), Next | ConditionalBranch | Call | IndirectCall)
}

impl<'a> Code<'a> {
    /// Decodes the whole file once, and shows `visit` each instruction.
    pub fn read(file: &File<'a>, mut visit: impl FnMut(&Instruction)) -> Self {
        let symbols = file.symbols().chain(file.dynamic_symbols());
        let mut functions =
            Vec::from_iter(symbols.filter(|s| s.kind() == SymbolKind::Text).map(|s| s.address()));
        functions.sort_unstable();
        let (mut sections, mut branches) = (Vec::new(), Vec::new());
        for section in file.sections().filter(|section| section.kind() == SectionKind::Text) {
            let (address, bytes) = (section.address(), section.data().unwrap_or_default());
            let mut starts = vec![false; bytes.len()];
            // Padding or data can put a decoder out of step, so each function starts afresh.
            let offsets = functions[functions.partition_point(|&start| start < address)..].iter();
            let ends = offsets.map(|start| (start - address) as usize);
            let (mut start, mut instruction) = (0, Instruction::default());
            for end in ends.take_while(|&end| end < bytes.len()).chain([bytes.len()]) {
                let mut decoder = decoder(&bytes[start..end], address.wrapping_add(start as u64));
                while decoder.can_decode() {
                    starts[start + decoder.position()] = true;
                    decoder.decode_out(&mut instruction);
                    if instruction.near_branch_target() != 0 {
                        branches.push((instruction.near_branch_target(), instruction.ip()));
                    }
                    visit(&instruction);
                }
                start = end;
            }
            sections.push(Section { address, bytes, starts });
        }
        branches.sort_unstable();
        Self { sections, functions, branches }
    }

    fn locate(&self, address: u64) -> Option<(&Section<'a>, usize)> {
        self.sections.iter().find_map(|section| {
            let offset = address.wrapping_sub(section.address) as usize;
            (offset < section.bytes.len()).then_some((section, offset))
        })
    }

    pub fn at(&self, address: u64) -> Option<Instruction> {
        let (section, offset) = self.locate(address)?;
        Some(decoder(&section.bytes[offset..], address).decode())
    }

    /// The start of the last function at or before `address`.
    pub fn function_of(&self, address: u64) -> u64 {
        let count = self.functions.partition_point(|&start| start <= address);
        self.functions[..count].last().copied().unwrap_or(0)
    }

    /// The direct branches and calls that lead to `address`.
    pub fn branches_to(&self, address: u64) -> impl Iterator<Item = Instruction> {
        let first = self.branches.partition_point(|&(to, _)| to < address);
        let branches = self.branches[first..].iter().take_while(move |&&(to, _)| to == address);
        branches.filter_map(|&(_, from)| self.at(from))
    }

    /// The instruction that runs into `address` from just before it, in the same function.
    pub fn before(&self, address: u64) -> Option<Instruction> {
        let (section, offset) = self.locate(address)?;
        let distance = section.starts[..offset].iter().rev().position(|&starts| starts)? + 1;
        let previous = self.at(address.wrapping_sub(distance as u64))?;
        Some(previous).filter(|one| falls_through(one) && self.function_of(address) != address)
    }

    /// Where control can go next, stepping over a call.
    pub fn after(&self, instruction: &Instruction) -> impl Iterator<Item = u64> + use<> {
        let (next, target) = (instruction.next_ip(), instruction.near_branch_target());
        // A call that never returns can be the last instruction of its function.
        let goes_on = falls_through(instruction) && self.function_of(next) != next;
        let branches = target != 0 && !is_call(instruction);
        goes_on.then_some(next).into_iter().chain(branches.then_some(target))
    }
}
