//! RISC-V with an FPU.

#[cfg(zfh)]
pub mod array;
#[cfg(c_symbols)]
pub mod environment;
#[cfg(c_symbols)]
pub mod scalar;

#[cfg(not(zfh))]
pub use super::portable::array;

/// The float instruction of this name, which replaces its first operand.
#[cfg(c_symbols)]
macro_rules! float_instruction {
    (of_integer, $float:ident, $integer:expr) => {
        core::arch::asm!("fcvt.s.w {}, {}", out(freg) $float, in(reg) $integer, options(nomem, nostack))
    };
    (sqrt, $value:expr) => {
        core::arch::asm!("fsqrt.s {0}, {0}", inout(freg) $value, options(nomem, nostack))
    };
    ($name:ident, $first:expr, $second:expr) => {
        core::arch::asm!(concat!("f", stringify!($name), ".s {0}, {0}, {1}"),
            inout(freg) $first, in(freg) $second, options(nomem, nostack))
    };
}
#[cfg(c_symbols)]
pub(crate) use float_instruction;
