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
        Found::Hexagon => Architecture::Hexagon,
        Found::I386 => Architecture::X86,
        Found::LoongArch32 => Architecture::LoongArch32,
        Found::LoongArch64 => Architecture::LoongArch64,
        Found::Mips => Architecture::Mips,
        Found::Mips64 => Architecture::Mips64,
        Found::Msp430 => Architecture::Msp430,
        Found::PowerPc => Architecture::PowerPc,
        Found::PowerPc64 => Architecture::PowerPc64,
        Found::Riscv32 => Architecture::Riscv32,
        Found::Riscv64 => Architecture::Riscv64,
        Found::S390x => Architecture::S390x,
        Found::Sparc | Found::Sparc32Plus => Architecture::Sparc,
        Found::Sparc64 => Architecture::Sparc64,
        Found::X86_64 | Found::X86_64_X32 => Architecture::X86_64,
        _ => return None,
    };
    let is_x86 = matches!(architecture, Architecture::X86 | Architecture::X86_64);
    let alike = TARGETS.iter().filter(|Target { platform, facts, .. }| {
        (platform.architecture(), platform.object_format) == (architecture, ObjectFormat::Elf)
            && platform.is_big_endian != file.is_little_endian()
            && (platform.instruction_set == InstructionSet::Sse2) == is_x86
            && (facts.pointer_bits == 64) == file.is_64()
    });
    // Where the file does not say, it is taken to be hard-float if the architecture has that.
    alike
        .filter(|target| float_abi.is_none() || target.facts.float_abi == float_abi)
        .min_by_key(|target| target.facts.float_abi != Some(FloatAbi::Hard))
}
