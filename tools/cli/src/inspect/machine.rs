//! The target of an ELF file that has no mark of halfrt's.

use halfrt_abi::{Architecture, FloatAbi, InstructionSet, ObjectFormat, TARGETS, Target};
use object::{File, Object};

/// A target with the file's convention. Only SSE2 code has a choice of convention on x86.
pub fn target_of(file: &File, float_abi: Option<FloatAbi>) -> Option<&'static Target> {
    use object::Architecture as Found;
    let architecture = match file.architecture() {
        Found::Aarch64 => Architecture::Aarch64,
        Found::Arm => Architecture::Arm,
        Found::Avr => Architecture::Avr,
        Found::I386 => Architecture::X86,
        Found::LoongArch64 => Architecture::LoongArch64,
        Found::Mips => Architecture::Mips,
        Found::Msp430 => Architecture::Msp430,
        Found::PowerPc => Architecture::PowerPc,
        Found::PowerPc64 => Architecture::PowerPc64,
        Found::Riscv32 => Architecture::Riscv32,
        Found::Riscv64 => Architecture::Riscv64,
        Found::S390x => Architecture::S390x,
        Found::X86_64 => Architecture::X86_64,
        _ => return None,
    };
    let is_x86 = matches!(architecture, Architecture::X86 | Architecture::X86_64);
    TARGETS.iter().find(|Target { platform, facts, .. }| {
        (platform.architecture(), platform.object_format) == (architecture, ObjectFormat::Elf)
            && platform.is_big_endian != file.is_little_endian()
            && (platform.instruction_set == InstructionSet::Sse2) == is_x86
            && facts.float_abi == float_abi.or(Some(FloatAbi::Hard))
    })
}
