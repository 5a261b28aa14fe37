//! Follows one register to or from a call, to learn whether it carries an operand.

use super::access::access;
use super::code::{Code, is_call};
use iced_x86::{FlowControl, Instruction, InstructionInfoFactory, Mnemonic, OpKind, Register};
use std::collections::HashSet;

/// Whether a register carries an operand of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Evidence {
    Impossible,
    Unlikely,
    Possible,
    /// As `Certain`, but seen in another function, which may be using the register for something else.
    Likely,
    Certain,
}

use Evidence::*;

/// The steps of one search, each taken once. A search that reaches the limit has learnt nothing for sure.
struct Search<Step> {
    pending: Vec<Step>,
    seen: HashSet<Step>,
}

impl<Step: Copy + Eq + std::hash::Hash> Search<Step> {
    const LIMIT: usize = 2000;

    fn from(steps: impl IntoIterator<Item = Step>) -> Self {
        let mut search = Self { pending: Vec::new(), seen: HashSet::new() };
        search.add(steps);
        search
    }

    fn add(&mut self, steps: impl IntoIterator<Item = Step>) {
        let room = Self::LIMIT - self.seen.len();
        self.pending.extend(steps.into_iter().filter(|&step| self.seen.insert(step)).take(room));
    }

    fn is_cut_short(&self) -> bool {
        self.seen.len() == Self::LIMIT
    }
}

/// Whether `register` holds an argument of `call`. The search walks backwards. A write that nothing else
/// reads must be for the call, since compilers emit no dead writes. A register that an earlier call
/// clobbered cannot be an argument, unless it holds that call's result.
pub fn fills(code: &Code, call: &Instruction, register: Register) -> Evidence {
    let (mut factory, mut found) = (InstructionInfoFactory::new(), None);
    let mut holds_address = false;
    // Each step holds an instruction's address, and how strong the evidence is if the instruction before it
    // writes the register.
    let mut search = Search::from([(call.ip(), Certain)]);
    while let Some((address, proof)) = search.pending.pop() {
        let before = code.before(address);
        let mut branches = code.branches_to(address).peekable();
        let is_padding = code.at(address).is_some_and(|one| one.mnemonic() == Mnemonic::Nop);
        if before.is_none() && branches.peek().is_none() && !is_padding {
            found = found.max(Some(Possible));
        }
        let is_entry = code.function_of(address) == address;
        search.add(branches.map(|branch| match branch.flow_control() {
            FlowControl::ConditionalBranch => (branch.ip(), Possible),
            _ if is_entry || is_call(&branch) => (branch.ip(), proof.min(Likely)),
            _ => (branch.ip(), proof),
        }));
        let Some(before) = before else { continue };
        let used = access(&mut factory, &before, register);
        let is_by_product = before.mnemonic() == Mnemonic::Pop || before.is_string_instruction();
        if is_call(&before) {
            found = found.max(Some(if register == Register::XMM0 { Possible } else { Impossible }));
        } else if used.writes
            && before.mnemonic() == Mnemonic::Lea
            && before.is_ip_rel_memory_operand()
        {
            holds_address = true;
        } else if used.writes {
            found = found.max(Some(if is_by_product { Possible } else { proof }));
        } else {
            // The evidence weakens here if an earlier write could have another purpose: this instruction
            // reads the register, or reads flags that the write may have set.
            let has_other_use = used.reads || before.rflags_read() != 0;
            search.add([(before.ip(), if has_other_use { Possible } else { proof })]);
        }
    }
    // An argument is set on every path to the call, and a float is never an address. So an address on any
    // path counts against the register, unless another path gave strong evidence.
    if holds_address && found <= Some(Possible) && !search.is_cut_short() {
        return Unlikely;
    }
    found.max(search.is_cut_short().then_some(Possible)).unwrap_or(Possible)
}

/// Whether the code after `call` takes its result from `register`.
pub fn reads(code: &Code, call: &Instruction, register: Register) -> Evidence {
    let (mut factory, mut found) = (InstructionInfoFactory::new(), Unlikely);
    let returns = |from: &Instruction| {
        let callers = code.branches_to(code.function_of(from.ip())).filter(is_call);
        callers.map(|caller| (caller.next_ip(), Likely))
    };
    // Each step holds an instruction's address, and how strong the evidence is if that instruction reads the
    // register.
    let mut search = Search::from(is_call(call).then_some((call.next_ip(), Certain)));
    if !is_call(call) {
        search.add(returns(call));
        found = Possible;
    }
    while let Some((address, proof)) = search.pending.pop() {
        let Some(next) = code.at(address) else { continue };
        let used = access(&mut factory, &next, register);
        let is_tail_call =
            |to| next.is_jmp_short_or_near() && code.function_of(to) != code.function_of(address);
        if used.reads {
            found = found.max(proof);
        } else if is_call(&next) || is_tail_call(next.near_branch_target()) {
            // The callee may take it as an argument.
            found = found.max(if register == Register::XMM0 { Possible } else { Unlikely });
        } else if next.flow_control() == FlowControl::Return {
            search.add(returns(&next));
            found = found.max(Possible);
        } else if next.flow_control() == FlowControl::IndirectBranch {
            found = found.max(Possible);
        } else if !used.writes {
            search.add(code.after(&next).map(|address| (address, proof)));
        }
    }
    found.max(if search.is_cut_short() { Possible } else { Unlikely })
}

/// The calls through the address that `load` puts in a register. `None` if it goes anywhere else.
pub fn calls_through(code: &Code, load: &Instruction) -> Option<Vec<Instruction>> {
    use Register::{R12, R13, R14, R15, RBP, RBX, RSP};
    let moved_to = |one: &Instruction| {
        let is_move = matches!(one.mnemonic(), Mnemonic::Mov | Mnemonic::Lea | Mnemonic::Add);
        (is_move && one.op0_kind() == OpKind::Register).then(|| one.op0_register().full_register())
    };
    let (mut factory, mut calls) = (InstructionInfoFactory::new(), Vec::new());
    let mut search = Search::from([(load.next_ip(), moved_to(load)?)]);
    while let Some((address, register)) = search.pending.pop() {
        let next = code.at(address)?;
        let used = access(&mut factory, &next, register);
        if used.reads && (next.is_call_near_indirect() || next.is_jmp_near_indirect()) {
            calls.push(next);
        } else if used.reads {
            search.add([(next.next_ip(), moved_to(&next)?)]);
        }
        let is_preserved = matches!(register, RBX | RBP | RSP | R12 | R13 | R14 | R15);
        if !used.writes && (is_preserved || !is_call(&next)) {
            search.add(code.after(&next).map(|address| (address, register)));
        }
    }
    Some(calls).filter(|calls| !calls.is_empty() && !search.is_cut_short())
}
