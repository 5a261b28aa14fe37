//! The registers that a compiler records for its calls: in LLVM's machine IR, and in GCC's RTL.

use crate::symbols::is_16_bit_routine;

/// The flags with which Clang prints its machine IR.
pub const CLANG_FLAGS: &[&str] = &["-mllvm", "-print-after=finalize-isel"];
/// Those with which GCC prints its RTL.
pub const GCC_FLAGS: &[&str] = &["-fdump-rtl-final=stderr"];

/// One call of a 16-bit routine.
#[derive(Debug)]
pub struct Observed {
    /// The routine.
    pub name: String,
    /// The registers that the call reads.
    pub arguments: Vec<String>,
    /// Those that it sets.
    pub results: Vec<String>,
}

/// Whether a compiler's name for a register is that of an FP one, other than the x87's. `machine` is
/// the start of a triple.
pub fn is_fp(register: &str, machine: &str) -> bool {
    let class = register.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    match class {
        _ if class == register => false,
        // MIPS calls its integer results v0 and v1.
        "v" => !machine.starts_with("mips"),
        "d" => !machine.starts_with("hexagon"),
        _ => ["xmm", "h", "s", "q", "f", "fa"].contains(&class),
    }
}

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect()
}

/// `CALL &__truncsfhf2, <regmask $rbx>, implicit $xmm0, implicit-def $ax`
pub fn in_machine_ir(text: &str) -> Vec<Observed> {
    let call = |lines: &[&str]| {
        let (_, call) = lines[0].split_once(['&', '@'])?;
        let registers = |defined| {
            let operands = call.split(',').filter(|operand| !operand.contains("regmask"));
            let operands = operands.filter(move |o| o.contains("implicit-def") == defined);
            operands.filter_map(|operand| Some(word(operand.split_once('$')?.1))).collect()
        };
        let mut results: Vec<_> = registers(true);
        // LLVM 14 and 15 show an Arm half result only where they copy it out.
        results.extend(lines[2].split_once("hpr = COPY $").map(|(_, register)| word(register)));
        Some(Observed { name: word(call), arguments: registers(false), results })
    };
    Vec::from_iter(text.lines())
        .windows(3)
        .filter_map(call)
        .filter(|call| is_16_bit_routine(&call.name))
        .collect()
}

/// `(call_insn (set (reg:HF 0 ax) (call (symbol_ref ("__truncsfhf2")))) (use (reg:SF 20 xmm0)))`
pub fn in_rtl(text: &str) -> Vec<Observed> {
    let call = |instruction: &str| {
        let (before, after) = instruction.strip_prefix("call_insn")?.split_once("(\"")?;
        let registers = |text: &str, marker| {
            let name = |rest: &str| rest.split_whitespace().nth(2).map(word);
            text.split(marker).skip(1).filter_map(name).collect()
        };
        let (arguments, results) =
            (registers(after, "(use (reg"), registers(before.split_once("(call ")?.0, "(reg"));
        Some(Observed { name: word(after), arguments, results })
    };
    text.split("\n(").filter_map(call).filter(|call| is_16_bit_routine(&call.name)).collect()
}
