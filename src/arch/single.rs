//! Float arithmetic that follows the FP environment.
//!
//! The compiler assumes the default environment, and may fold, hoist or drop its own FP operations.
//! So these are in `asm!`.
#![allow(unsafe_code)]

use core::arch::asm;
use core::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Single(pub f32);

/// Runs the instruction that `$name` names, which replaces its first operand.
macro_rules! instruction {
    ($name:ident, $first:expr, $second:expr) => {
        // SAFETY: the target has the instruction, which changes only its output and the flags.
        unsafe {
            cfg_select! {
                target_arch = "aarch64" => {
                    asm!(concat!("f", stringify!($name), " {0:s}, {0:s}, {1:s}"),
                        inout(vreg) $first, in(vreg) $second, options(nomem, nostack))
                }
                any(target_arch = "riscv32", target_arch = "riscv64") => {
                    asm!(concat!("f", stringify!($name), ".s {0}, {0}, {1}"),
                        inout(freg) $first, in(freg) $second, options(nomem, nostack))
                }
                _ => {
                    asm!(concat!(stringify!($name), "ss {0}, {1}"),
                        inout(xmm_reg) $first, in(xmm_reg) $second, options(nomem, nostack))
                }
            }
        }
    };
}

macro_rules! operators {
    ($($trait:ident::$method:ident),*) => {$(
        impl $trait for Single {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                instruction!($method, self.0, other.0);
                self
            }
        }
    )*};
}

operators!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Single {
    #[inline(always)]
    pub fn sqrt(mut self) -> Self {
        // SAFETY: as in `instruction`.
        unsafe {
            cfg_select! {
                target_arch = "aarch64" => {
                    asm!("fsqrt {0:s}, {0:s}", inout(vreg) self.0, options(nomem, nostack))
                }
                any(target_arch = "riscv32", target_arch = "riscv64") => {
                    asm!("fsqrt.s {0}, {0}", inout(freg) self.0, options(nomem, nostack))
                }
                _ => { asm!("sqrtss {0}, {0}", inout(xmm_reg) self.0, options(nomem, nostack)) }
            }
        }
        self
    }

    /// Reads the bits, since the compiler is free to make its own test signal.
    #[inline(always)]
    pub fn is_nan(self) -> bool {
        self.0.to_bits() << 1 > f32::INFINITY.to_bits() << 1
    }
}
