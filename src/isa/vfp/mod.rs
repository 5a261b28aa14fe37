//! 32-bit Arm with an FPU for doubles. The routines ignore its environment. Only the complex math functions
//! compute in it.

#[cfg(not(cortex_m))]
pub use super::portable::{array, scalar};

pub mod environment {
    pub use crate::isa::portable::environment::{TININESS, mode, raise};

    default_environment!(u32, reg, 0, "vmrs {saved}, fpscr", "vmsr fpscr, {new}");
}
