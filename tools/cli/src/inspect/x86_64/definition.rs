//! Reads from a routine's own code where it takes its argument, and where it leaves its result.

use super::access::{access, copied_register, is_float_arithmetic, writes_by_the_way};
use super::code::{Code, is_call};
use super::flow::{Evidence, fills};
use super::search::findings;
use iced_x86::{FlowControl, Instruction, InstructionInfoFactory, Mnemonic, Register};

const FOUND: u8 = 1;

/// Whether the code at `entry`, or a function that it calls first, reads what `register` held.
pub fn takes(code: &Code, entry: u64, register: Register) -> bool {
    let mut factory = InstructionInfoFactory::new();
    let found = findings([entry], |address, steps| {
        let Some(next) = code.at(address) else { return 0 };
        let used = access(&mut factory, &next, register);
        if is_call(&next) {
            steps.push(next.near_branch_target());
        } else if !used.writes {
            steps.extend(code.after(&next));
        }
        if used.reads { FOUND } else { 0 }
    });
    found == [FOUND]
}

/// The instructions by which it returns, its own or those of a function that it jumps to.
pub fn returns(code: &Code, entry: u64) -> Vec<Instruction> {
    let mut all = Vec::new();
    findings([entry], |address, steps| {
        if let Some(next) = code.at(address) {
            all.extend((next.flow_control() == FlowControl::Return).then_some(next));
            steps.extend(code.after(&next));
        }
        0
    });
    all
}

/// Whether some path writes `register` for no other reader than the caller.
/// A routine that has a 16-bit result may do arithmetic only to raise a flag.
pub fn gives(code: &Code, returns: &[Instruction], register: Register, is_narrow: bool) -> bool {
    let or_for_flags = |one: &Instruction| writes_by_the_way(one) || is_float_arithmetic(one);
    fills(code, returns, register, if is_narrow { or_for_flags } else { writes_by_the_way })
        .contains(&Evidence::Certain)
}

/// Whether two registers hold the same 16 bits at every return. The search walks backwards, and follows each
/// value through its copies until the two meet.
pub fn are_copies(code: &Code, returns: &[Instruction], pair: [Register; 2]) -> bool {
    let mut factory = InstructionInfoFactory::new();
    let pair = pair.map(Register::full_register);
    let differences =
        findings(returns.iter().map(|one| (one.ip(), pair)), |(address, pair), steps| {
            if pair[0] == pair[1] {
                return 0;
            }
            let is_entry = code.function_of(address) == address;
            steps.extend(code.branches_to(address).map(|branch| (branch.ip(), pair)));
            let Some(before) = code.before(address) else {
                let is_padding =
                    code.at(address).is_some_and(|one| one.mnemonic() == Mnemonic::Nop);
                return if is_entry || steps.is_empty() && !is_padding { FOUND } else { 0 };
            };
            let sources =
                pair.map(|register| match access(&mut factory, &before, register).writes {
                    true => copied_register(&before),
                    false => Some(register).filter(|_| !is_call(&before)),
                });
            let [Some(first), Some(second)] = sources else { return FOUND };
            steps.push((before.ip(), [first, second]));
            0
        });
    !differences.contains(&FOUND)
}
