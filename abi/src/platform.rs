//! From rustc's facts to a platform, or to the reason why there is none.

use crate::architectures::{self, Architecture};
use crate::{CallingConvention, Facts, InstructionSet, ObjectFormat};
use core::fmt;

/// All that halfrt needs to know in order to build for a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Platform {
    /// Where operands travel.
    pub convention: &'static CallingConvention,
    /// The format of its object files.
    pub object_format: ObjectFormat,
    /// How its programs are linked.
    pub system: System,
    /// The features that select hand-written code.
    pub instruction_set: InstructionSet,
    /// Whether the most significant byte comes first.
    pub is_big_endian: bool,
    /// Whether it is SGX. There CPUID faults, and Rust returns through an indirect jump, which neither
    /// IBT nor a shadow stack allows.
    pub is_enclave: bool,
    /// Whether a function's symbol names a descriptor and not its code, as under PowerPC's ELFv1.
    pub has_descriptors: bool,
}

/// A kind of system, as far as linking goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum System {
    /// Bare metal or a small RTOS, where every linked routine costs flash.
    Firmware,
    /// Linux or Android, for which halfrt has shared libraries too.
    Linux,
    /// Windows with Microsoft's linker and runtime.
    Msvc,
    /// A WebAssembly module.
    Wasm,
    /// Any other, with a Unix-style linker.
    Hosted,
}

/// The instruction with which the target of an indirect call must start, where the CPU checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LandingPad {
    /// As an assembler reads it.
    pub text: &'static str,
    /// As it lies in memory.
    pub bytes: [u8; 4],
}

/// Why halfrt has no platform for a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// There are no rules for the architecture.
    Architecture,
    /// There are rules for its other byte order only.
    ByteOrder,
    /// Its pointers are narrower than its registers.
    NarrowPointers,
    /// There are none for this float ABI on the architecture.
    FloatAbi,
    /// The float ABI cannot be told.
    UnknownFloatAbi,
    /// There are none for this object format on the architecture, and conventions differ with it.
    ObjectFormat,
    /// There are none for this `target_abi`.
    AbiVariant,
    /// C signs function pointers there, and Rust does not.
    SignedPointers,
    /// Rust's compiler generates wrong code for it.
    Miscompiled,
    /// Stable Rust cannot build `core` for it.
    NoCore,
    /// Its compilers convert inline or not at all, and call no runtime routine.
    NoLibraryCalls,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Architecture => "halfrt has no rules for its architecture",
            Self::ByteOrder => "halfrt has no rules for its architecture in its byte order",
            Self::NarrowPointers => "halfrt has no rules for AArch64 with 32-bit pointers",
            Self::FloatAbi => {
                "halfrt has no rules for its float ABI on its architecture and system"
            }
            Self::UnknownFloatAbi => {
                "stable rustc does not show its float ABI, and halfrt has no record of it; \
                 `make generate` records the targets of the installed rustc"
            }
            Self::ObjectFormat => {
                "halfrt has no rules for its architecture on a system with its object format"
            }
            Self::AbiVariant => "halfrt has no rules for its variant of the ABI, such as SPE",
            Self::SignedPointers => {
                "C signs its function pointers, and Rust would put unsigned ones in the JIT tables"
            }
            Self::Miscompiled => {
                "LLVM 22 miscompiles loops for m68k, so the routines would be wrong"
            }
            Self::NoCore => {
                "stable Rust cannot build `core` for it, as its LLVM rejects the data layout"
            }
            Self::NoLibraryCalls => {
                "its code cannot call a runtime library, so it has no use for halfrt"
            }
        })
    }
}

impl Platform {
    /// The one step from a target to what halfrt does for it.
    pub const fn resolve(facts: &Facts) -> Result<Self, Refusal> {
        let convention = match architectures::convention(facts) {
            Ok(convention) => convention,
            Err(refusal) => return Err(refusal),
        };
        if facts.pointer_bits != convention.pointer_bits {
            return Err(Refusal::NarrowPointers);
        }
        let system = match (facts.os.as_bytes(), facts.env.as_bytes()) {
            _ if matches!(facts.object_format, ObjectFormat::Wasm) => System::Wasm,
            (b"none" | b"espidf" | b"nuttx" | b"rtems" | b"solid_asp3" | b"zkvm", _) => {
                System::Firmware
            }
            (b"linux" | b"android", _) => System::Linux,
            (_, b"msvc") | (b"uefi", _) => System::Msvc,
            _ => System::Hosted,
        };
        let &Facts { object_format, instruction_set, is_big_endian, .. } = facts;
        let is_enclave = matches!(facts.env.as_bytes(), b"sgx");
        let has_descriptors = matches!(facts.abi.as_bytes(), b"elfv1");
        Ok(Self {
            convention,
            object_format,
            system,
            instruction_set,
            is_big_endian,
            is_enclave,
            has_descriptors,
        })
    }

    /// The architecture of its convention.
    pub const fn architecture(&self) -> Architecture {
        self.convention.architecture
    }

    /// `None` unless its programs can turn on IBT or BTI. Older CPUs run a pad as a no-op, but
    /// for the x86 ones before the Pentium Pro.
    pub const fn landing_pad(&self) -> Option<LandingPad> {
        let (text, bytes) = match (self.object_format, self.architecture(), self.instruction_set) {
            _ if self.is_enclave => return None,
            (ObjectFormat::Elf, Architecture::X86_64, _) => ("endbr64", [0xf3, 0x0f, 0x1e, 0xfa]),
            (ObjectFormat::Elf, Architecture::X86, InstructionSet::Sse2) => {
                ("endbr32", [0xf3, 0x0f, 0x1e, 0xfb])
            }
            (ObjectFormat::Elf, Architecture::Aarch64, _) => ("bti c", [0x5f, 0x24, 0x03, 0xd5]),
            _ => return None,
        };
        Some(LandingPad { text, bytes })
    }

    /// Whether lld can link its shared libraries. A cross build has no other linker.
    pub const fn suits_lld(&self) -> bool {
        use Architecture::*;
        !self.has_descriptors && !matches!(self.architecture(), Sparc | Sparc64)
    }

    /// What an object file puts before a name of C.
    pub const fn symbol_prefix(&self) -> &'static str {
        match (self.object_format, self.architecture()) {
            (ObjectFormat::MachO, _) | (ObjectFormat::Coff, Architecture::X86) => "_",
            _ => "",
        }
    }

    /// Whether every link defines `name` without a library of builtins, so that ours may use it.
    pub fn link_supplies(&self, name: &str) -> bool {
        let by_format: &[_] = match self.object_format {
            ObjectFormat::Elf => &["_GLOBAL_OFFSET_TABLE_"],
            // The C runtime's marker for code that uses floats.
            ObjectFormat::Coff => &["_fltused"],
            ObjectFormat::MachO | ObjectFormat::Xcoff | ObjectFormat::Wasm => &[],
        };
        by_format.contains(&name) || self.convention.linker_symbols.contains(&name)
    }
}
