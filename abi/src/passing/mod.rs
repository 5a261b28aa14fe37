//! Where the arguments and the result of a C call travel, and their types in LLVM IR.
//!
//! ```
//! use halfrt_abi::passing::{Call, Compiler, Platform, Scalar::*, Type::*};
//!
//! let pair = Struct(&[Vector(F32, 2), Vector(F16, 4)]);
//! let platform = Platform::ArmVfp { has_native_half: false };
//! let (mut call, _no_result) = Call::new(platform, Compiler::Clang, None, false)?;
//! let passing = call.argument(&pair)?;
//! assert_eq!(passing.ir.to_string(), "[2 x <2 x i32>]");
//! assert_eq!(Vec::from_iter(passing.pieces().iter().map(|p| p.place.to_string())), ["d0", "d1"]);
//! # Ok::<(), halfrt_abi::passing::TypeError>(())
//! ```

mod aarch64;
mod arm;
mod homogeneous;
mod ir;
mod place;
mod types;
mod x86_64;
mod x86_64_ir;

pub use ir::{Ir, Unit};
pub use place::{Bank, Passing, Piece, Place};
pub use types::{Layout, MAX_BYTES, MAX_DEPTH, Scalar, Type, TypeError};

use crate::{Architecture, ObjectFormat, Target};

/// A calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Platform {
    /// The base AAPCS, of soft-float Arm.
    ArmBase {
        /// Whether the CPU has half arithmetic, which LLVM calls `fullfp16`.
        has_native_half: bool,
    },
    /// AAPCS-VFP, of hard-float Arm.
    ArmVfp {
        /// Whether the CPU has half arithmetic, which LLVM calls `fullfp16`.
        has_native_half: bool,
    },
    /// AAPCS64. Apple's variant differs.
    Aarch64,
    /// x86-64 System V, as on Linux.
    X86_64,
}

impl Platform {
    /// The convention of a target, if there are rules for it.
    pub fn of(target: &Target, has_native_half: bool) -> Option<Self> {
        let platform = target.platform;
        let has_fp_class = platform.convention.halves.is_some();
        match (platform.architecture(), platform.object_format, has_fp_class) {
            (Architecture::Arm, _, true) => Some(Self::ArmVfp { has_native_half }),
            (Architecture::Arm, _, false) => Some(Self::ArmBase { has_native_half }),
            (Architecture::Aarch64, ObjectFormat::Elf, true) => Some(Self::Aarch64),
            (Architecture::X86_64, ObjectFormat::Elf, true) => Some(Self::X86_64),
            _ => None,
        }
    }

    const fn is_arm(self) -> bool {
        matches!(self, Self::ArmBase { .. } | Self::ArmVfp { .. })
    }
}

/// Whose reading of the convention to follow, where the two differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compiler {
    /// Clang 22.
    Clang,
    /// GCC 12, and on x86-64 GCC 16. An IR type then only describes the registers.
    Gcc,
}

/// One call, whose arguments are placed in order.
#[derive(Clone, Debug)]
pub struct Call {
    platform: Platform,
    compiler: Compiler,
    is_variadic: bool,
    next_integer: u8,
    next_float: u8,
    /// On Arm, a bit for each s register that is taken.
    taken_singles: u16,
    stack: u64,
}

impl Call {
    /// Starts a call, and places its result.
    pub fn new<'a>(
        platform: Platform,
        compiler: Compiler,
        result: Option<&'a Type<'a>>,
        is_variadic: bool,
    ) -> Result<(Self, Option<Passing<'a>>), TypeError> {
        let mut call = Self {
            platform,
            compiler,
            is_variadic,
            next_integer: 0,
            next_float: 0,
            taken_singles: 0,
            stack: 0,
        };
        let result =
            result.map(|result| call.place(result, [arm::result, aarch64::result, x86_64::result]));
        let result = result.transpose()?;
        Ok((call, result))
    }

    /// Places the next argument. One that matches `...` must be [promoted](Type::promoted).
    pub fn argument<'a>(&mut self, argument: &'a Type<'a>) -> Result<Passing<'a>, TypeError> {
        self.place(argument, [arm::argument, aarch64::argument, x86_64::argument])
    }

    /// For a variadic call on x86-64: what al must hold, after the last argument.
    pub fn vector_count(&self) -> Option<u8> {
        (self.is_variadic && self.platform == Platform::X86_64).then_some(self.next_float)
    }

    fn place<'a>(
        &mut self,
        value: &'a Type<'a>,
        [arm, aarch64, x86_64]: [Rule; 3],
    ) -> Result<Passing<'a>, TypeError> {
        let layout = value.layout(self.platform)?;
        let rule = match self.platform {
            Platform::ArmBase { .. } | Platform::ArmVfp { .. } => arm,
            Platform::Aarch64 => aarch64,
            Platform::X86_64 => x86_64,
        };
        Ok(rule(self, value, layout))
    }

    /// Takes whole slots of the stack, and returns where they start.
    fn push(&mut self, bytes: u64, alignment: u64, slot: u64) -> Place {
        let start = self.stack.next_multiple_of(alignment.max(slot));
        self.stack = start + bytes.next_multiple_of(slot);
        Place::Stack(start)
    }
}

type Rule = for<'a> fn(&mut Call, &'a Type<'a>, Layout) -> Passing<'a>;
