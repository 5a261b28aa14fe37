//! Float arithmetic that follows the FP environment.
//!
//! The compiler assumes the default environment, and may fold, hoist or drop its own FP operations.
//! So these are in `asm!`.
#![allow(unsafe_code)]

use crate::isa::float_instruction;

#[derive(Clone, Copy)]
pub struct Single(pub f32);

macro_rules! operators {
    ($($trait:ident::$method:ident),*) => {$(
        impl core::ops::$trait for Single {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                // SAFETY: the target has the instruction, which changes only its output and the flags.
                unsafe { float_instruction!($method, self.0, other.0) };
                self
            }
        }
    )*};
}

operators!(Mul::mul, Div::div);
#[cfg(float_paths)]
operators!(Add::add, Sub::sub);

#[cfg(float_paths)]
impl Single {
    #[inline(always)]
    pub fn of_integer(value: i32) -> Self {
        let float;
        // SAFETY: as for the operators.
        unsafe { float_instruction!(of_integer, float, value) };
        Self(float)
    }

    #[inline(always)]
    pub fn sqrt(mut self) -> Self {
        // SAFETY: as for the operators.
        unsafe { float_instruction!(sqrt, self.0) };
        self
    }

    /// Tests the bits, since a float comparison from the compiler might raise invalid.
    #[inline(always)]
    pub fn is_nan(self) -> bool {
        self.0.to_bits() << 1 > f32::INFINITY.to_bits() << 1
    }
}
