//! Follows one register to or from a call, to learn whether it carries an operand.

use super::access::{access, clears};
use super::code::{Code, is_call};
use super::search::findings;
use iced_x86::{FlowControl, Instruction, InstructionInfoFactory, Mnemonic, OpKind, Register};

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

impl Evidence {
    fn bit(self) -> u8 {
        1 << self as u8
    }

    fn strongest_of(findings: u8) -> Option<Self> {
        [Certain, Likely, Possible, Unlikely, Impossible]
            .into_iter()
            .find(|one| findings & one.bit() != 0)
    }
}

/// The finding that a register was last given an address or a zero. A float is never an address, and a compiler
/// converts a zero itself. It clears registers for other reasons, such as `-fzero-call-used-regs`.
const HOLDS_NO_OPERAND: u8 = 1 << 7;

/// For each of `ends`, whether `register` holds a value for it: an argument for a call, or a result for a return.
/// The search walks backwards. A write that nothing else reads must be for that, since compilers emit no dead
/// writes. A register that an earlier call clobbered holds nothing, unless it holds that call's result.
/// `is_incidental` tells the instructions whose writes may have no reader.
pub fn fills(
    code: &Code,
    ends: &[Instruction],
    register: Register,
    is_incidental: fn(&Instruction) -> bool,
) -> Vec<Evidence> {
    let mut factory = InstructionInfoFactory::new();
    // Each step holds an instruction's address, and how strong the evidence is if the instruction before it
    // writes the register.
    let found = findings(ends.iter().map(|end| (end.ip(), Certain)), |(address, proof), steps| {
        let is_entry = code.function_of(address) == address;
        steps.extend(code.branches_to(address).map(|branch| match branch.flow_control() {
            FlowControl::ConditionalBranch => (branch.ip(), Possible),
            _ if is_entry || is_call(&branch) => (branch.ip(), proof.min(Likely)),
            _ => (branch.ip(), proof),
        }));
        let Some(before) = code.before(address) else {
            let is_padding = code.at(address).is_some_and(|one| one.mnemonic() == Mnemonic::Nop);
            return if steps.is_empty() && !is_padding { Possible.bit() } else { 0 };
        };
        let used = access(&mut factory, &before, register);
        let is_address = before.mnemonic() == Mnemonic::Lea && before.is_ip_rel_memory_operand();
        if is_call(&before) {
            if register == Register::XMM0 { Possible } else { Impossible }.bit()
        } else if used.writes && (is_address || clears(&before)) {
            HOLDS_NO_OPERAND
        } else if used.writes {
            if is_incidental(&before) { Possible } else { proof }.bit()
        } else {
            // The evidence weakens here if an earlier write could have another purpose: this instruction
            // reads the register, or reads flags that the write may have set.
            let has_other_use = used.reads || before.rflags_read() != 0;
            steps.push((before.ip(), if has_other_use { Possible } else { proof }));
            0
        }
    });
    // An operand is set on every path. So one path without it counts against the register, unless another
    // gave strong evidence.
    let weigh = |found: u8| match Evidence::strongest_of(found) {
        strongest if found & HOLDS_NO_OPERAND != 0 && strongest <= Some(Possible) => Unlikely,
        strongest => strongest.unwrap_or(Possible),
    };
    found.into_iter().map(weigh).collect()
}

/// A step of the search that follows a result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Onward {
    /// An instruction, and how strong the evidence is if it reads the register.
    At(u64, Evidence),
    /// To the callers of the function that starts here.
    Returning(u64),
}

/// For each of `calls`, whether the code after it takes its result from `register`.
pub fn reads(code: &Code, calls: &[Instruction], register: Register) -> Vec<Evidence> {
    let mut factory = InstructionInfoFactory::new();
    let start = |call: &Instruction| match is_call(call) {
        true => Onward::At(call.next_ip(), Certain),
        false => Onward::Returning(code.function_of(call.ip())),
    };
    let found = findings(calls.iter().map(start), |step, steps| {
        let (address, proof) = match step {
            Onward::At(address, proof) => (address, proof),
            Onward::Returning(function) => {
                let callers = code.branches_to(function).filter(is_call);
                steps.extend(callers.map(|caller| Onward::At(caller.next_ip(), Likely)));
                return Possible.bit();
            }
        };
        let Some(next) = code.at(address) else { return 0 };
        let used = access(&mut factory, &next, register);
        let is_tail_call =
            |to| next.is_jmp_short_or_near() && code.function_of(to) != code.function_of(address);
        if used.reads {
            return proof.bit();
        } else if is_call(&next) || is_tail_call(next.near_branch_target()) {
            // The callee may take it as an argument.
            return if register == Register::XMM0 { Possible } else { Unlikely }.bit();
        } else if next.flow_control() == FlowControl::Return {
            steps.push(Onward::Returning(code.function_of(address)));
        } else if next.flow_control() == FlowControl::IndirectBranch {
            return Possible.bit();
        } else if !used.writes {
            steps.extend(code.after(&next).map(|address| Onward::At(address, proof)));
        }
        0
    });
    found.into_iter().map(|found| Evidence::strongest_of(found).unwrap_or(Unlikely)).collect()
}

/// The calls through the address that `load` puts in a register. `None` if it goes anywhere else.
pub fn calls_through(code: &Code, load: &Instruction) -> Option<Vec<Instruction>> {
    use Register::{R12, R13, R14, R15, RBP, RBX, RSP};
    /// Each load has a search of its own, so this keeps the total time linear.
    const LIMIT: usize = 2000;
    const LOST: u8 = 1;
    let moved_to = |one: &Instruction| {
        let is_move = matches!(one.mnemonic(), Mnemonic::Mov | Mnemonic::Lea | Mnemonic::Add);
        (is_move && one.op0_kind() == OpKind::Register).then(|| one.op0_register().full_register())
    };
    let (mut factory, mut calls, mut taken) = (InstructionInfoFactory::new(), Vec::new(), 0);
    let found = findings([(load.next_ip(), moved_to(load)?)], |(address, register), steps| {
        taken += 1;
        let Some(next) = code.at(address).filter(|_| taken < LIMIT) else { return LOST };
        let used = access(&mut factory, &next, register);
        if used.reads && (next.is_call_near_indirect() || next.is_jmp_near_indirect()) {
            calls.push(next);
        } else if used.reads {
            let Some(copy) = moved_to(&next) else { return LOST };
            steps.push((next.next_ip(), copy));
        }
        let is_preserved = matches!(register, RBX | RBP | RSP | R12 | R13 | R14 | R15);
        if !used.writes && (is_preserved || !is_call(&next)) {
            steps.extend(code.after(&next).map(|address| (address, register)));
        }
        0
    });
    Some(calls).filter(|calls| !calls.is_empty() && found != [LOST])
}
