//! The kernels of `soft`, for any machine.

pub mod array;
#[cfg(c_symbols)]
#[allow(dead_code, reason = "an instruction set with an FP environment has its own")]
pub mod environment;
pub mod saturation;
#[cfg(c_symbols)]
pub mod scalar;
pub mod sums;
