//! What an object file is for, and the supported target that is nearest to that.

use halfrt_abi::{Architecture, FloatAbi, InstructionSet, Location, ObjectFormat, Padding};
use halfrt_abi::{CallingConvention, TARGETS, Target};
use object::{BinaryFormat, File, Object};

#[derive(Default)]
pub struct Machine {
    /// Its `-dumpmachine`, which names the system but overlooks flags such as `-m32`.
    pub name: String,
    architecture: Option<Architecture>,
    object_format: Option<ObjectFormat>,
    pub is_big_endian: bool,
    has_sse2: bool,
}

impl Machine {
    pub fn new(name: &str, object: &File, has_sse2: bool) -> Self {
        use object::Architecture as Found;
        let architecture = match object.architecture() {
            Found::Aarch64 => Some(Architecture::Aarch64),
            Found::Arm => Some(Architecture::Arm),
            Found::Avr => Some(Architecture::Avr),
            Found::I386 => Some(Architecture::X86),
            Found::LoongArch64 => Some(Architecture::LoongArch64),
            Found::Mips => Some(Architecture::Mips),
            Found::Msp430 => Some(Architecture::Msp430),
            Found::PowerPc => Some(Architecture::PowerPc),
            Found::PowerPc64 => Some(Architecture::PowerPc64),
            Found::Riscv32 => Some(Architecture::Riscv32),
            Found::Riscv64 => Some(Architecture::Riscv64),
            Found::S390x => Some(Architecture::S390x),
            Found::Wasm32 => Some(Architecture::Wasm32),
            Found::X86_64 => Some(Architecture::X86_64),
            _ => None,
        };
        let object_format = match object.format() {
            BinaryFormat::Elf => Some(ObjectFormat::Elf),
            BinaryFormat::MachO => Some(ObjectFormat::MachO),
            BinaryFormat::Coff => Some(ObjectFormat::Coff),
            BinaryFormat::Wasm => Some(ObjectFormat::Wasm),
            _ => None,
        };
        let (name, is_big_endian) = (name.trim().into(), !object.is_little_endian());
        Self { name, architecture, object_format, is_big_endian, has_sse2 }
    }

    /// The targets whose objects are like this one.
    fn targets(&self) -> impl Iterator<Item = &'static Target> {
        TARGETS.iter().filter(|Target { platform, .. }| {
            Some(platform.architecture()) == self.architecture
                && Some(platform.object_format) == self.object_format
                && platform.is_big_endian == self.is_big_endian
                && (platform.instruction_set == InstructionSet::Sse2) == self.has_sse2
        })
    }

    fn conventions(&self) -> impl Iterator<Item = &'static CallingConvention> {
        self.targets().map(|target| target.platform.convention)
    }

    pub fn is_known(&self) -> bool {
        self.targets().next().is_some()
    }

    /// Whether floats are passed on the stack with the integers, whatever the FPU.
    pub fn stacks_arguments(&self) -> bool {
        self.conventions().any(|convention| convention.single.argument == Location::Stack)
    }

    /// The macros that operands.h needs. With no FP convention on record, the probes still try a half
    /// at the bottom of a float's register.
    pub fn macros(&self) -> String {
        let halves = self.conventions().find_map(|convention| convention.halves);
        let padding = halves.map_or(Padding::NanBoxed, |halves| halves.padding);
        let stacks = self.stacks_arguments();
        format!(
            "#define HALF_SHIFT {}\n#define HALF_FILL {}u\n\
             #define HALF_ARGUMENT_AS_INTEGER {}\n#define HALF_RESULT_IN_VECTOR {}\n",
            padding.shift(),
            padding.fill(),
            u8::from(stacks),
            u8::from(stacks && halves.is_some()),
        )
    }

    pub fn is_mips(&self) -> bool {
        self.architecture == Some(Architecture::Mips)
    }

    /// Of the targets with the right convention, the one whose system and name are most alike.
    pub fn nearest(&self, float_abi: FloatAbi) -> Option<&'static Target> {
        let name = self.name.replace("mingw32", "windows-gnu");
        let suits = |target: &&Target| {
            self.stacks_arguments()
                || (target.facts.float_abi == Some(FloatAbi::Soft)) == (float_abi == FloatAbi::Soft)
        };
        let likeness = |Target { triple, facts, .. }: &&Target| {
            let spelling = (1000.0 * strsim::sorensen_dice(triple, &name)) as u32;
            (
                facts.float_abi == Some(float_abi),
                name.contains(facts.os),
                name.contains(facts.env),
                spelling,
            )
        };
        self.targets().filter(suits).max_by_key(likeness)
    }
}
