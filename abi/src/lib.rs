//! How a 16-bit float reaches a runtime routine, by target, compiler version and symbol.
//!
//! ```
//! use halfrt_abi::{Register, Symbol, Target};
//!
//! let target = Target::find("x86_64-unknown-linux-gnu")?;
//! let widen = Symbol::find("__extendbfsf2").unwrap();
//! let argument = |abi: &str| target.resolve(abi.parse().unwrap()).unwrap().of(widen).argument;
//! assert_eq!(argument("llvm-22"), Register::Integer);
//! assert_eq!(argument("gcc-16"), Register::Float);
//! # Ok::<(), halfrt_abi::Error>(())
//! ```
#![no_std]

mod convention;
mod error;
mod julia;
mod operation;
pub mod passing;
mod routine;
mod rule;
mod rules;
mod setting;
mod symbol;
mod target;

pub use convention::{Convention, Register, Returns, Wide};
pub use error::Error;
pub use julia::{JULIA_FIRST_FP, JuliaRoutine, julia_settings};
pub use operation::{Operation, Value, plain_forms};
pub use routine::{ROUTINES, Routine};
pub use setting::Abi;
pub use symbol::{Family, SYMBOLS, Symbol, Type, conversions};
pub use target::{Conventions, TARGETS, Target};
