//! How a 16-bit float reaches a runtime routine, by target, compiler version and symbol.
//!
//! rustc's [`Facts`] about a target resolve to a [`Platform`], which has a [`CallingConvention`]. An
//! [`Abi`] setting picks that convention's rules, and they give each routine its [`Lowering`].
//!
//! ```
//! use halfrt_abi::{Register, Routine, Target};
//!
//! let target = Target::find("x86_64-unknown-linux-gnu")?;
//! let widen = Routine::find("__extendbfsf2").unwrap();
//! let conventions = |abi: &str| target.resolve(abi.parse().unwrap()).unwrap();
//! let argument = |abi| conventions(abi).of_routine(widen).argument;
//! assert_eq!(argument("llvm-22"), Register::Integer);
//! assert_eq!(argument("gcc-16"), Register::Float);
//! # Ok::<(), halfrt_abi::Error>(())
//! ```
#![no_std]

mod architectures;
mod binding;
mod calling_convention;
pub mod choice;
mod conditions;
mod cores;
mod error;
mod exports;
mod facts;
mod float_helpers;
mod format;
mod julia;
mod lowering;
mod marks;
mod math;
mod operation;
#[cfg(feature = "passing")]
pub mod passing;
mod placement;
mod platform;
mod predefined;
#[rustfmt::skip]
mod recorded;
mod routine;
mod rule;
mod setting;
mod target;
mod variant;

pub use architectures::Architecture;
pub use binding::Binding;
pub use calling_convention::{
    CallingConvention, ComplexResult, HalfRegisters, IntegerRegisters, Location, Padding, Passed,
};
pub use cores::Core;
pub use error::Error;
pub use exports::{EXPORTS, Export, math_functions, routines};
pub use facts::{Facts, FloatAbi, InstructionSet, ObjectFormat};
pub use float_helpers::FloatHelper;
pub use format::Type;
pub use julia::{
    JULIA_FIRST_FP, JuliaName, julia_of_symbol_version, julia_settings, julia_signature,
};
pub use lowering::{Extension, Lowering, Operand, Place};
pub use math::{MathFunction, MathMethod, MathType};
pub use operation::{Operation, Value, conversions, plain_forms};
pub use placement::{Placement, Register, Returns, Wide};
pub use platform::{LandingPad, Platform, Refusal, System};
pub use predefined::{Cpu, Misfit, Predefined};
pub use routine::{Family, Routine, anchor};
pub use rule::{Evidence, Rule};
pub use setting::Abi;
pub use target::{RuleSet, TARGETS, Target};
pub use variant::Variant;
