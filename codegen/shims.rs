//! Assembly for the operands that no Rust type reaches, and for landing pads.
//!
//! A shim moves such an operand to or from a place that Rust does reach, and leaves the work to an
//! ordinary function. In its lines, `{compute}` is that function and `NAME` is the shim's symbol.
//! Only Cortex-M's main conversions are assembly throughout.

use halfrt_abi::{Architecture, ComplexResult, Extension, InstructionSet, Location, Lowering};
use halfrt_abi::{ObjectFormat, Operand, Operation, Platform, Type, Value};

/// How an entry point is made.
pub enum Plan {
    /// As a Rust function.
    Function(Lowering),
    /// As a Rust function behind a naked one.
    Shim(Lowering, String),
    /// The same, where the Rust function gets the address of the caller's stack arguments.
    StackShim(Lowering, String),
    /// The same, where a function's symbol is a descriptor, which a naked function would lack.
    DescribedShim(Lowering, String),
    /// Wholly as the assembly that this macro call gives.
    Leaf(String),
}

const IN_INTEGER: Operand = Operand::InInteger(Extension::Zero);
const QUAD_IN_INTEGERS: Operand = Operand::AsInC(Value::Float(Type::F128), Location::Integers);

/// An operand that needs a shim and gets none here is refused by `operands`.
pub fn plan(platform: &Platform, lowering: Lowering) -> Plan {
    let pad = platform.landing_pad().map_or("", |pad| pad.text);
    match platform.architecture() {
        // Stable rustc cannot start a function with this pad.
        Architecture::Aarch64 if !pad.is_empty() => {
            Plan::Shim(lowering, with_unwind_table(&format!("{pad}\nb {{compute}}")))
        }
        Architecture::X86_64 if platform.object_format == ObjectFormat::Coff => win64(lowering),
        Architecture::X86_64 => x86_64(lowering, pad),
        Architecture::X86 => x86(lowering, platform.object_format, pad),
        Architecture::Arm => arm(lowering, platform.instruction_set),
        Architecture::PowerPc64 if platform.is_big_endian => big_endian_powerpc(lowering, platform),
        Architecture::PowerPc64 => little_endian_powerpc(lowering),
        _ => Plan::Function(lowering),
    }
}

fn taking(mut lowering: Lowering, argument: Operand) -> Lowering {
    lowering.argument = argument;
    lowering
}

fn giving(mut lowering: Lowering, result: Operand) -> Lowering {
    lowering.result = result;
    lowering
}

/// Changes the result to a float, which then goes onto the x87's stack. That float is exact, and is never
/// subnormal or signalling, so the load raises no flag.
fn as_float(mut lowering: Lowering) -> Lowering {
    let float = Value::Float(Type::F32);
    lowering.operation = Operation::Convert(lowering.operation.argument(), float);
    giving(lowering, Operand::AsInC(float, lowering.convention.single.result))
}

fn with_unwind_table(lines: &str) -> String {
    format!(".cfi_startproc\n{lines}\n.cfi_endproc")
}

fn x86_64(lowering: Lowering, pad: &str) -> Plan {
    let (inner, lines) = match (lowering.argument, lowering.result) {
        // The argument is above the return address. The jump is a tail call.
        (Operand::AsInC(_, Location::Stack), _) => (
            taking(lowering, Operand::Struct),
            "mov rdi, [rsp + 8]
            movzx esi, word ptr [rsp + 16]
            jmp {compute}",
        ),
        // The push aligns the stack. A pop would stall on the narrower store.
        (_, Operand::AsInC(_, Location::X87)) => (
            as_float(lowering),
            "push rax
            .cfi_adjust_cfa_offset 8
            call {compute}
            movss [rsp], xmm0
            fld dword ptr [rsp]
            add rsp, 8
            .cfi_adjust_cfa_offset -8
            ret",
        ),
        _ => return Plan::Function(lowering),
    };
    Plan::Shim(inner, with_unwind_table(&format!("{pad}\n{lines}")))
}

/// Returns in both eax and xmm0. The frame aligns the stack, and holds the callee's 32 bytes of
/// home space and 16 for a binary128.
fn win64(lowering: Lowering) -> Plan {
    let (inner, setup) = match (lowering.argument, lowering.result) {
        (Operand::Vector(_), _) => {
            (taking(lowering, Operand::Struct), "lea rcx, [rsp + 32]\nmovaps [rcx], xmm0")
        }
        (_, Operand::InBoth(_)) => (lowering, ""),
        _ => return Plan::Function(lowering),
    };
    let lines = format!(
        ".seh_proc NAME
        sub rsp, 56
        .seh_stackalloc 56
        .seh_endprologue
        {setup}
        call {{compute}}
        movd xmm0, eax
        add rsp, 56
        ret
        .seh_endproc"
    );
    Plan::Shim(giving(inner, IN_INTEGER), lines)
}

/// Returns in both eax and xmm0. The padding keeps the stack aligned.
fn x86(lowering: Lowering, format: ObjectFormat, pad: &str) -> Plan {
    let result = match lowering.result {
        Operand::InFloat(_) | Operand::InBoth(_) => IN_INTEGER,
        Operand::Complex(ComplexResult::PackedInFloat) => {
            Operand::Complex(ComplexResult::PackedInInteger)
        }
        Operand::AsInC(Value::Float(Type::F80), _) => return Plan::Function(as_float(lowering)),
        _ => return Plan::Function(lowering),
    };
    let lines = with_unwind_table(&format!(
        "{pad}
        lea ecx, [esp + 4]
        sub esp, 12
        .cfi_adjust_cfa_offset 12
        call {{compute}}
        add esp, 12
        .cfi_adjust_cfa_offset -12
        movd xmm0, eax
        ret"
    ));
    // 32-bit Windows has no unwind tables.
    let lines =
        lines.lines().filter(|line| format != ObjectFormat::Coff || !line.contains(".cfi_"));
    Plan::StackShim(giving(lowering, result), Vec::from_iter(lines).join("\n"))
}

fn arm(lowering: Lowering, instruction_set: InstructionSet) -> Plan {
    use {InstructionSet::*, Operand::*, Type::*};
    let is_cortex_m = matches!(instruction_set, CortexMBaseline | CortexMMainline);
    let leaf = |lines: &str| Plan::Leaf(format!("with_cortex_m_macros!({lines:?})"));
    let in_core = |operand| match operand {
        AsInC(Value::Float(format), Location::Integers) => Bits(format),
        _ => operand,
    };
    let formats = match lowering.operation {
        Operation::Convert(Value::Float(from), Value::Float(to)) if is_cortex_m => Some((from, to)),
        _ => None,
    };
    match (formats, in_core(lowering.argument), in_core(lowering.result)) {
        (Some((F16, F32)), IN_INTEGER, Bits(_)) => leaf("halfrt_widen halfrt_return"),
        (Some((from @ (F32 | F64), F16)), Bits(_), InInteger(extension)) => {
            let fraction = if from == F32 { 23 } else { 20 };
            let shift = match extension {
                Extension::Zero => "lsrs",
                Extension::Sign => "asrs",
            };
            leaf(&format!("halfrt_narrow {fraction}, {shift}, halfrt_return"))
        }
        // These FPUs may lack doubles, but all can move one.
        (Some((F64, F16)), AsInC(_, Location::Float(_)), IN_INTEGER) => {
            leaf(".fpu fpv4-sp-d16\nvmov r0, r1, d0\nhalfrt_narrow 20, lsrs, halfrt_return")
        }
        // Pushing r4 keeps the stack aligned. No argument is on the stack.
        (.., InBoth(_)) => Plan::Shim(
            giving(lowering, IN_INTEGER),
            ".fpu vfpv2
            push {{r4, lr}}
            bl {compute}
            vmov s0, r0
            pop {{r4, pc}}"
                .into(),
        ),
        _ => Plan::Function(lowering),
    }
}

/// A binary128 moves between v2 and r3 and r4 through the red zone under the stack pointer.
fn big_endian_powerpc(lowering: Lowering, platform: &Platform) -> Plan {
    let (inner, lines) = match (lowering.argument, lowering.result) {
        // This is a tail call.
        (Operand::Vector(_), _) => (
            taking(lowering, QUAD_IN_INTEGERS),
            "addi 3, 1, -16
            stvx 2, 0, 3
            ld 3, -16(1)
            ld 4, -8(1)
            b {compute}",
        ),
        // The least frame that ELFv1 allows, with the link register saved in the caller's.
        (_, Operand::Vector(_)) => (
            giving(lowering, QUAD_IN_INTEGERS),
            "mflr 0
            std 0, 16(1)
            stdu 1, -112(1)
            .cfi_def_cfa_offset 112
            .cfi_offset lr, 16
            bl {compute}
            nop
            addi 1, 1, 112
            .cfi_def_cfa_offset 0
            std 3, -16(1)
            std 4, -8(1)
            addi 3, 1, -16
            lvx 2, 0, 3
            ld 0, 16(1)
            mtlr 0
            blr",
        ),
        _ => return Plan::Function(lowering),
    };
    if !platform.has_descriptors {
        return with_global_entry(inner, lines);
    }
    let descriptor = r#".pushsection .opd, "aw"
        .p2align 3
        .globl NAME
        .type NAME, @function
        NAME: .quad 1f, .TOC.@tocbase, 0
        .popsection
        .p2align 2
        1:"#;
    Plan::DescribedShim(inner, format!("{descriptor}\n{}", with_unwind_table(lines)))
}

/// A binary128 moves between v2, also known as vs34, and r3 and r4.
fn little_endian_powerpc(lowering: Lowering) -> Plan {
    let (inner, lines) = match (lowering.argument, lowering.result) {
        // This is a tail call.
        (Operand::AsInC(_, Location::Vector(_)), _) => (
            taking(lowering, QUAD_IN_INTEGERS),
            "mfvsrd 4, 34
            xxswapd 34, 34
            mfvsrd 3, 34
            b {compute}",
        ),
        // The least frame that the ABI allows, with the link register saved in the caller's.
        (_, Operand::AsInC(_, Location::Vector(_))) => (
            giving(lowering, QUAD_IN_INTEGERS),
            "mflr 0
            std 0, 16(1)
            stdu 1, -32(1)
            .cfi_def_cfa_offset 32
            .cfi_offset lr, 16
            bl {compute}
            nop
            mtvsrd 0, 4
            mtvsrd 1, 3
            xxmrghd 34, 0, 1
            addi 1, 1, 32
            .cfi_def_cfa_offset 0
            ld 0, 16(1)
            mtlr 0
            blr",
        ),
        _ => return Plan::Function(lowering),
    };
    with_global_entry(inner, lines)
}

/// Under ELFv2, a caller in another module enters with our address in r12, and we must set up r2.
fn with_global_entry(inner: Lowering, lines: &str) -> Plan {
    let global_entry = "addis 2, 12, .TOC.-NAME@ha
        addi 2, 2, .TOC.-NAME@l
        .localentry NAME, 8";
    Plan::Shim(inner, format!("{global_entry}\n{}", with_unwind_table(lines)))
}
