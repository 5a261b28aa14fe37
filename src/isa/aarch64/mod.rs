//! AArch64 with an FPU.

#[cfg(simd)]
pub mod array;
#[cfg(c_symbols)]
pub mod environment;
#[cfg(c_symbols)]
pub mod scalar;

#[cfg(not(simd))]
pub use super::portable::array;

/// The float instruction of this name, which replaces its first operand.
#[cfg(c_symbols)]
macro_rules! float_instruction {
    (of_integer, $float:ident, $integer:expr) => {
        core::arch::asm!("scvtf {:s}, {:w}", out(vreg) $float, in(reg) $integer, options(nomem, nostack))
    };
    (sqrt, $value:expr) => {
        core::arch::asm!("fsqrt {0:s}, {0:s}", inout(vreg) $value, options(nomem, nostack))
    };
    ($name:ident, $first:expr, $second:expr) => {
        core::arch::asm!(concat!("f", stringify!($name), " {0:s}, {0:s}, {1:s}"),
            inout(vreg) $first, in(vreg) $second, options(nomem, nostack))
    };
}
#[cfg(c_symbols)]
pub(crate) use float_instruction;
