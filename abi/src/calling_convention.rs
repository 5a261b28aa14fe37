//! What a calling convention decides. Each architecture's file fills this in.

use crate::routine::Scope;
use crate::{Architecture, Predefined, rule::Conflict, rule::Rule};

/// A C calling convention as far as the routines use it, and each compiler's reading of it.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallingConvention {
    /// Such as "x86-64 System V".
    pub name: &'static str,
    /// The architecture that it is for.
    pub architecture: Architecture,
    /// How C code tells that its compiler follows this convention.
    pub predefined: Predefined,
    /// The width of a pointer.
    pub pointer_bits: u32,
    /// Where integers travel.
    pub integers: IntegerRegisters,
    /// Where a 16-bit float travels in the FP convention, if there is one.
    pub halves: Option<HalfRegisters>,
    /// `float`.
    pub single: Passed,
    /// `double`.
    pub double: Passed,
    /// The x87 format, if the architecture has it.
    pub extended: Option<Passed>,
    /// binary128.
    pub quad: Passed,
    /// Where a binary128 is if a rule puts it in a vector register and C does not.
    pub quad_vector: Option<&'static str>,
    /// `__int128`.
    pub int128: Passed,
    /// Where C returns a `_Complex _Float16`, if it has that type.
    pub complex: Option<ComplexResult>,
    /// Where GCC returns a complex bfloat16, if that is elsewhere.
    pub complex_bf16: Option<ComplexResult>,
    /// Whether stable Rust has assembly for the architecture.
    pub has_stable_assembly: bool,
    /// Where the caller puts the address of a result in memory, if that is not its first argument.
    pub(crate) result_address: Option<&'static str>,
    pub(crate) linker_symbols: &'static [&'static str],
    /// The last rule that matches decides. Rules for one setting stand together, and a compiler's
    /// versions ascend. A setting with no rule for `All` is impossible.
    pub rules: &'static [Rule],
    pub(crate) conflicts: &'static [Conflict],
    /// The groups of names that only some conventions have.
    pub(crate) scopes: &'static [Scope],
    /// Routines that are left out here. The architecture's file says why.
    pub(crate) lacks: &'static [&'static str],
}

impl CallingConvention {
    /// The width of the integer that carries a 16-bit float or a comparison's result.
    pub const fn word_bits(&self) -> u32 {
        match self.architecture {
            Architecture::Wasm32 | Architecture::Wasm64 => 32,
            _ => self.integers.bits,
        }
    }
}

/// The registers for integers, or the stack slots that stand in for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntegerRegisters {
    /// The width of each.
    pub bits: u32,
    /// Those of the arguments, in order. An argument that does not fit is on the stack.
    pub arguments: &'static [&'static str],
    /// Those of a result.
    pub results: &'static [&'static str],
}

/// The FP registers for 16-bit floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HalfRegisters {
    /// Those of the arguments, in order. With none, an argument is where an integer would be.
    pub arguments: &'static [&'static str],
    /// That of a result.
    pub result: &'static str,
    /// What else is in the register.
    pub padding: Padding,
    /// Whether an integer argument uses up the FP register of its position, as on Windows.
    pub are_positional: bool,
    /// Whether C returns a struct of an integer and a float in one register of each class.
    pub split_structs: bool,
}

/// What fills an FP register beside a 16-bit float.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Padding {
    /// The value is in the low bits, and the rest are unspecified.
    Unspecified,
    /// The value is in the low bits. The rest are ones in a result, and unspecified in an argument.
    NanBoxed,
    /// The value is in the high bits, and the rest are unspecified.
    LeftAligned,
}

impl Padding {
    /// The place of the value's lowest bit, if the register is read as a `float`.
    pub const fn shift(self) -> u32 {
        match self {
            Self::Unspecified | Self::NanBoxed => 0,
            Self::LeftAligned => 16,
        }
    }

    /// The other bits of that `float`, in a result.
    pub const fn fill(self) -> u32 {
        match self {
            Self::Unspecified | Self::LeftAligned => 0,
            Self::NanBoxed => 0xffff_0000,
        }
    }
}

/// Where a value that is wider than 16 bits travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// As an integer of its size, in as many integer registers as it needs.
    Integers,
    /// Split into integers, in the places that the text names.
    Split(&'static str),
    /// In this FP register, or for a binary128 in this pair of them.
    Float(&'static str),
    /// In the whole of this 128-bit register.
    Vector(&'static str),
    /// On the stack, by value.
    Stack,
    /// In memory, at an address that the caller passes first.
    Indirect,
    /// On top of the x87's stack.
    X87,
}

/// Where C passes and returns one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passed {
    /// As the only argument.
    pub argument: Location,
    /// As the result.
    pub result: Location,
}

impl Passed {
    pub(crate) const INTEGERS: Self = Self::both(Location::Integers);
    pub(crate) const INDIRECT: Self = Self::both(Location::Indirect);
    pub(crate) const RETURNED_INDIRECTLY: Self =
        Self { result: Location::Indirect, ..Self::INTEGERS };

    pub(crate) const fn both(location: Location) -> Self {
        Self { argument: location, result: location }
    }

    pub(crate) const fn float(register: &'static str) -> Self {
        Self::both(Location::Float(register))
    }
}

/// Where the two parts of a complex half are returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComplexResult {
    /// In the first integer register, with the real part at the bottom.
    PackedInInteger,
    /// In that register as a big-endian machine loads it: the real part at the top, then the other.
    PackedAtTop,
    /// In the FP register of a 16-bit result, with the real part at the bottom.
    PackedInFloat,
    /// In the first two FP registers, each as a 16-bit result is.
    TwoFloats,
    /// In memory, at an address that the caller passes first.
    Indirect,
}
