//! Half-precision (binary16) and bfloat16: types, slice conversions and runtime builtins.
//!
//! ```
//! use halfrt::{F16, Flags, Rounding};
//!
//! const THIRD: F16 = F16::from_f32(1.0 / 3.0, Rounding::NearestEven);
//! assert_eq!(THIRD.to_bits(), 0x3555);
//!
//! let (up, flags) = F16::from_f32_with_flags(1.0 / 3.0, Rounding::Up);
//! assert!(up > THIRD && flags == Flags::INEXACT);
//! ```
//!
//! [`F16`] and [`Bf16`] hold values, [`array`](mod@array) converts slices of them, and [`soft`] has
//! the kernels on plain bits.
//!
//! | Feature | Adds |
//! |---|---|
//! | `half` | Slices of the `half` crate's types in `array`, and `From` in both directions |
//! | `serde`, `bytemuck`, `num-traits`, `rand`, `zerocopy` | Those crates' traits. The stored form is that of the `half` crate, and `as_number` gives another |
//! | `export` | The standard C symbols, such as `__truncsfhf2`, in the convention that `HALFRT_ABI` selects at build time, and their plain `halfrt_` forms |
//! | `math` | The C math functions on plain bits, such as `halfrt_f16_exp`; with `export`, their standard names too |
//! | `jit` | The `jit` module and its C functions, which look routines up in any convention |
//! | `storage` | The C functions for loads, stores, arrays and text |
#![no_std]

// Each module imports only from those above it. Only the `archive` feature uses every operation, so
// only it is checked for dead code.
mod format;

pub mod soft;

mod math;

mod text;

mod types;

#[macro_use]
#[cfg_attr(not(feature = "archive"), allow(dead_code))]
mod isa;

pub mod array;

#[cfg(c_symbols)]
#[cfg_attr(not(feature = "archive"), allow(dead_code))]
mod operations;

#[cfg(c_symbols)]
#[macro_use]
mod export;

#[cfg(feature = "jit")]
pub mod jit;

pub use soft::{flags::Flags, round::Rounding};
#[cfg(feature = "serde")]
pub use types::as_number;
pub use types::{Bf16, F16};
