//! The operations as C callers get them: in the target's FP environment, on its best path.
//!
//! Each function is named after its operation, and its comment lists the C names that reach it.
//! `portable` has those that an architecture may replace with a tuned one, and `operations` the rest.
#![allow(unused, reason = "each feature and target uses its own part")]

mod bitint;
mod bits16;
mod dispatch;
mod environment;
#[cfg(any(feature = "export", math_forms))]
pub mod math;
mod operations;
mod portable;
mod stand_ins;

pub use {bitint::*, operations::*};

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => {
        mod by_float;
        mod single;
        mod x86;
        pub use x86::{Bits16, arithmetic::*, code_path, comparisons::*, conversions::*, integers::*};
    }
    all(target_arch = "aarch64", target_feature = "neon", not(target_abi = "softfloat")) => {
        mod aarch64;
        mod by_float;
        mod single;
        pub use {aarch64::*, bits16::Bits16};
    }
    all(any(target_arch = "riscv32", target_arch = "riscv64"), hard_float) => {
        mod by_float;
        mod riscv;
        mod single;
        pub use {bits16::Bits16, riscv::*};
    }
    all(cortex_m, hard_float) => {
        mod vfp;
        pub use {bits16::Bits16, vfp::*};
    }
    _ => {
        pub use {bits16::Bits16, portable::*};
    }
}

impl Bits16 {
    /// The 16 bits of a float from the place `shift` up.
    #[inline(always)]
    pub fn from_float(register: f32, shift: u32) -> Self {
        Self::from_bits((register.to_bits() >> shift) as u16)
    }

    /// A float with these bits from the place `shift` up, and `fill` around them.
    #[inline(always)]
    pub fn to_float(self, shift: u32, fill: u32) -> f32 {
        f32::from_bits(u32::from(self.bits()) << shift | fill)
    }
}

/// A real part and an imaginary part.
#[derive(Clone, Copy)]
pub struct Complex(pub Bits16, pub Bits16);

impl Complex {
    /// The reverse of `packed`.
    #[inline(always)]
    pub fn unpacked(bits: u32) -> Self {
        Self(Bits16::from_bits(bits as u16), Bits16::from_bits((bits >> 16) as u16))
    }

    /// Both parts, with the real one at the bottom.
    #[inline(always)]
    pub fn packed(self) -> u32 {
        u32::from(self.0.bits()) | u32::from(self.1.bits()) << 16
    }
}
