//! What one instruction does to the value at the bottom of a register.

use iced_x86::{Instruction, InstructionInfoFactory, Mnemonic::*, OpAccess, OpKind, Register};

#[derive(Clone, Copy)]
pub struct Access {
    pub reads: bool,
    pub writes: bool,
}

/// The index of an operand that the instruction reads, but whose value does not matter to the compiler. Such
/// a read is no evidence.
fn ignored_operand(instruction: &Instruction) -> Option<u32> {
    let has_register = |operand| instruction.op_kind(operand) == OpKind::Register;
    let is_first_lane = instruction.immediate8() == 0;
    match instruction.mnemonic() {
        // These replace the bottom of a vector, and keep the rest.
        Cvtsi2ss | Cvtsi2sd | Cvtss2sd | Cvtsd2ss | Sqrtss | Sqrtsd | Roundss | Roundsd | Rcpss
        | Rsqrtss | Movhlps => Some(0),
        Movss | Movsd | Movlps | Movlpd if has_register(0) => Some(0),
        Pinsrb | Pinsrw if is_first_lane => Some(0),
        Vcvtsi2ss | Vcvtsi2sd | Vcvtusi2ss | Vcvtusi2sd | Vcvtss2sd | Vcvtsd2ss | Vsqrtss
        | Vsqrtsd | Vroundss | Vroundsd | Vrcpss | Vrsqrtss => Some(1),
        Vmovss | Vmovsd | Vmovsh if instruction.op_count() == 3 => Some(1),
        Vpinsrb | Vpinsrw if is_first_lane => Some(1),
        // Compilers align the stack by pushing any register.
        Push => Some(0),
        // These are short ways to load a constant.
        Or if instruction.try_immediate(1).ok() == Some(u64::MAX) => Some(0),
        And if instruction.try_immediate(1).ok() == Some(0) => Some(0),
        _ => None,
    }
}

/// Whether the result is the same whatever the source registers hold.
fn cancels_its_sources(instruction: &Instruction) -> bool {
    matches!(instruction.mnemonic(), Sbb | Pcmpeqb | Pcmpeqw | Pcmpeqd | Vpcmpeqd)
        && has_one_source_twice(instruction)
}

fn has_one_source_twice(instruction: &Instruction) -> bool {
    let [first, second] = [2, 1].map(|back| instruction.op_register(instruction.op_count() - back));
    first == second && first != Register::None
}

/// Whether it sets its destination to zero.
pub fn clears(instruction: &Instruction) -> bool {
    match instruction.mnemonic() {
        Xor | Pxor | Xorps | Xorpd | Vpxor | Vpxord | Vxorps | Vxorpd => {
            has_one_source_twice(instruction)
        }
        Vzeroall => true,
        _ => false,
    }
}

/// Whether a register that it writes may be only a by-product, which nothing need read.
pub fn writes_by_the_way(instruction: &Instruction) -> bool {
    matches!(instruction.mnemonic(), Pop | Mul | Div | Idiv | Xchg | Cpuid | Xgetbv)
        || instruction.mnemonic() == Imul && instruction.op_count() == 1
        || instruction.is_string_instruction()
}

pub fn is_float_arithmetic(instruction: &Instruction) -> bool {
    matches!(
        instruction.mnemonic(),
        Addss
            | Addsd
            | Subss
            | Subsd
            | Mulss
            | Mulsd
            | Divss
            | Divsd
            | Cvtsd2ss
            | Vaddss
            | Vaddsd
            | Vsubss
            | Vsubsd
            | Vmulss
            | Vmulsd
            | Vdivss
            | Vdivsd
            | Vcvtsd2ss
    )
}

/// The register whose low 16 bits it copies to the bottom of its destination.
pub fn copied_register(instruction: &Instruction) -> Option<Register> {
    let last = instruction.op_count().checked_sub(1)?;
    let source = match instruction.mnemonic() {
        Mov | Movzx | Movsx | Movd | Movq | Movss | Movsd | Movaps | Movapd | Movdqa | Vmovd
        | Vmovq | Vmovw | Vmovss | Vmovsd | Vmovaps | Vmovapd | Vmovdqa => last,
        Pextrw | Pinsrw | Vpextrw | Vpinsrw if instruction.immediate8() == 0 => last - 1,
        _ => return None,
    };
    let source = instruction.op_register(source);
    (source.size() >= 2 && instruction.op0_register().size() >= 2).then(|| source.full_register())
}

pub fn access(
    factory: &mut InstructionInfoFactory,
    instruction: &Instruction,
    register: Register,
) -> Access {
    let is_it = |other: Register| other.full_register() == register.full_register();
    let (mut reads, mut writes) = (false, false);
    for used in factory.info(instruction).used_registers().iter().filter(|u| is_it(u.register())) {
        reads |= !matches!(used.access(), OpAccess::Write | OpAccess::CondWrite);
        writes |= !matches!(used.access(), OpAccess::Read | OpAccess::CondRead);
    }
    if let Some(ignored) = ignored_operand(instruction) {
        let mut sources = (ignored + 1..instruction.op_count()).map(|n| instruction.op_register(n));
        reads &= sources.any(is_it)
            || [instruction.memory_base(), instruction.memory_index()].into_iter().any(is_it);
    }
    // It clears the upper halves alone.
    if instruction.mnemonic() == Vzeroupper {
        (reads, writes) = (false, false);
    }
    Access { reads: reads && !cancels_its_sources(instruction), writes }
}
