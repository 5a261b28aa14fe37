//! Runs kernels in the FP environment, and helps an instruction set to describe its own.

use crate::Flags;
use crate::isa::environment;
use crate::soft::{context::Context, round::Mode};

#[inline(always)]
fn with_mode<Result>(mode: Mode, compute: impl FnOnce(&mut Context) -> Result) -> Result {
    let mut context = Context { tininess: environment::TININESS, ..Context::new(mode) };
    let result = compute(&mut context);
    environment::raise(context.flags);
    result
}

/// Runs a kernel in the current rounding mode, and raises its flags.
#[inline(always)]
pub fn rounding<Result>(compute: impl FnOnce(&mut Context) -> Result) -> Result {
    with_mode(environment::mode(), compute)
}

/// The same for a kernel that does not round, and so need not read the mode.
#[inline(always)]
pub fn signalling<Result>(compute: impl FnOnce(&mut Context) -> Result) -> Result {
    with_mode(Mode::NearestEven, compute)
}

/// Reads a rounding mode as PowerPC, IBM Z and LoongArch all encode it, from the low two bits.
#[inline(always)]
#[allow(dead_code, reason = "only those three use it")]
pub fn mode_of(field: u32) -> Mode {
    match field & 3 {
        0 => Mode::NearestEven,
        1 => Mode::TowardZero,
        2 => Mode::Up,
        _ => Mode::Down,
    }
}

/// Defines `raise` by the instructions that multiply and divide a double in a register of `$class`.
#[allow(unused_macros, reason = "x86 and RISC-V raise flags in other ways")]
macro_rules! raise_by {
    ($class:ident, $multiply:literal, $divide:literal) => {
        #[inline(always)]
        #[allow(unsafe_code)]
        pub fn raise(flags: $crate::Flags) {
            // SAFETY: it changes only its operand and the exception flags.
            let multiply = |a: f64, b: f64| unsafe {
                core::arch::asm!($multiply, inout($class) a => _, in($class) b, options(nomem, nostack));
            };
            // SAFETY: it changes only its operand and the exception flags.
            let divide = |a: f64, b: f64| unsafe {
                core::arch::asm!($divide, inout($class) a => _, in($class) b, options(nomem, nostack));
            };
            $crate::isa::shared::environment::raise_by_operations(flags, multiply, divide);
        }
    };
}

/// Defines `float_instruction` by the instructions that multiply and divide a float in a register of `$class`.
#[allow(unused_macros, reason = "a target with tuned paths needs more instructions")]
macro_rules! float_instructions_by {
    ($class:ident, $multiply:literal, $divide:literal) => {
        /// The float instruction of this name, which replaces its first operand.
        macro_rules! float_instruction_by_name {
            (mul, $first:expr, $second:expr) => {
                core::arch::asm!($multiply, inout($class) $first, in($class) $second, options(nomem, nostack))
            };
            (div, $first:expr, $second:expr) => {
                core::arch::asm!($divide, inout($class) $first, in($class) $second, options(nomem, nostack))
            };
        }
        pub(crate) use float_instruction_by_name as float_instruction;
    };
}

/// Raises flags by real operations, so that enabled traps fire. `multiply` and `divide` must be the
/// instructions themselves, which the compiler cannot fold away.
#[inline(always)]
#[allow(dead_code, reason = "x86 and RISC-V raise flags in other ways")]
pub fn raise_by_operations(flags: Flags, multiply: impl Fn(f64, f64), divide: impl Fn(f64, f64)) {
    if flags.contains(Flags::INVALID) {
        multiply(0.0, f64::INFINITY);
    }
    if flags.contains(Flags::DIVIDE_BY_ZERO) {
        divide(1.0, 0.0);
    }
    if flags.contains(Flags::INEXACT) {
        // An underflow that is flushed to zero does not raise inexact by itself.
        multiply(0.1, 0.1);
        if flags.contains(Flags::OVERFLOW) {
            multiply(f64::MAX, f64::MAX);
        }
        if flags.contains(Flags::UNDERFLOW) {
            multiply(f64::MIN_POSITIVE, f64::MIN_POSITIVE);
        }
    }
}
