//! The math functions that are not exact, for both 16-bit formats. None computes in floats.
//!
//! A real function gives a [`Real`](crate::soft::real::Real) that rounds to 16 bits as the true result
//! does, in every mode and with the same flags. docs/reference/architecture.md explains the design.
#![forbid(unsafe_code)]

mod approximate;
mod exponential;
mod formula;
mod gamma;
mod kernel;
mod logarithm;
mod piecewise;
#[cfg_attr(not(all(math_forms, sse2)), allow(dead_code, reason = "only x86 uses them"))]
mod quadratics;
mod reduction;
mod stored;
mod trigonometric;
mod unary;

#[cfg(all(math_forms, sse2))]
pub mod angle_sums;
mod arctangent;
mod hypot;
mod long_float;
mod power;
pub mod quick_power;
mod result;
mod series;

// `make tables` writes these two.
#[rustfmt::skip]
#[cfg_attr(not(math_forms), allow(dead_code, unused_imports, reason = "the complex functions use the rest"))]
mod coefficients;
#[rustfmt::skip]
pub mod tables;

#[cfg(math_forms)]
pub mod complex;

#[cfg(c_symbols)]
pub use piecewise::Scaled;
pub use {arctangent::*, hypot::*, power::*, unary::Unary};
#[cfg(all(math_forms, sse2))]
pub use {formula::Formula, reduction::Wave, unary::Symmetry};
