//! Float arithmetic that follows MXCSR. It is in `asm!` for the reason that `lane` gives.
#![allow(unsafe_code)]

use core::arch::asm;
use core::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Single(pub f32);

macro_rules! instruction {
    ($($operands:tt)*) => {
        // SAFETY: an SSE instruction that changes only its output and the exception flags.
        unsafe { asm!($($operands)*, options(nomem, nostack)) }
    };
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $template:literal;)*) => {$(
        impl $trait for Single {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                instruction!($template, inout(xmm_reg) self.0, in(xmm_reg) other.0);
                self
            }
        }
    )*};
}

operators! {
    Add::add = "addss {}, {}";
    Sub::sub = "subss {}, {}";
    Mul::mul = "mulss {}, {}";
    Div::div = "divss {}, {}";
}

impl Single {
    #[inline(always)]
    pub fn sqrt(mut self) -> Self {
        instruction!("sqrtss {0}, {0}", inout(xmm_reg) self.0);
        self
    }

    #[inline(always)]
    pub fn truncate(self) -> i32 {
        let whole;
        instruction!("cvttss2si {:e}, {}", out(reg) whole, in(xmm_reg) self.0);
        whole
    }
}
