//! x86 with SSE2.

pub mod array;
#[cfg_attr(not(f16c_dispatch), allow(dead_code, reason = "`HALFRT_HW=off` detects nothing"))]
mod cpu;
#[cfg(c_symbols)]
pub mod environment;
#[cfg(c_symbols)]
mod lane;
#[cfg(c_symbols)]
pub mod scalar;

#[cfg(c_symbols)]
pub use scalar::Bits16;

/// The float instruction of this name, which replaces its first operand.
#[cfg(c_symbols)]
macro_rules! float_instruction {
    (of_integer, $float:ident, $integer:expr) => {
        core::arch::asm!("xorps {0}, {0}", "cvtsi2ss {0}, {1:e}",
            out(xmm_reg) $float, in(reg) $integer, options(nomem, nostack))
    };
    (sqrt, $value:expr) => {
        core::arch::asm!("sqrtss {0}, {0}", inout(xmm_reg) $value, options(nomem, nostack))
    };
    ($name:ident, $first:expr, $second:expr) => {
        core::arch::asm!(concat!(stringify!($name), "ss {0}, {1}"),
            inout(xmm_reg) $first, in(xmm_reg) $second, options(nomem, nostack))
    };
}
#[cfg(c_symbols)]
pub(crate) use float_instruction;
