//! Half-precision (binary16) and bfloat16 runtime builtins.
//!
//! [`soft`] holds the portable kernels. The `export` feature adds the C symbols, such as
//! `__truncsfhf2`, in the calling convention that `HALFRT_ABI` selects at build time. The `jit`
//! feature adds a module that looks routines up in any convention at run time.
//!
//! ```
//! use halfrt::{Flags, Rounding, soft};
//!
//! let third = (1.0f32 / 3.0).to_bits();
//! assert_eq!(soft::f32_to_f16(third, Rounding::NearestEven), (0x3555, Flags::INEXACT));
//! assert_eq!(soft::f32_to_f16(third, Rounding::Up), (0x3556, Flags::INEXACT));
//! ```
#![no_std]

mod format;
pub mod soft;

#[cfg(any(feature = "export", feature = "jit"))]
#[macro_use]
mod arch;
#[cfg(any(feature = "export", feature = "jit"))]
mod export;
#[cfg(feature = "jit")]
pub mod jit;

pub use soft::{flags::Flags, round::Rounding};
