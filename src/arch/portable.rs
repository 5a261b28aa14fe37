//! The portable kernels, tied to the FP environment. Tuned paths leave their rare inputs here.

use super::operations::{rounding, signalling};
use super::{Complex, environment};
use crate::format::{BF16, F16};
use crate::soft::integer::{Integer, Truncated};
use crate::{Flags, Rounding, soft};
use core::{convert::identity, ffi::CStr};

/// A 16-bit float in an integer register.
#[derive(Clone, Copy)]
pub struct Half(u16);

impl Half {
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0
    }
}

#[inline(always)]
pub fn code_path() -> &'static CStr {
    c"portable"
}

macro_rules! widenings {
    ($($name:ident -> $to:ty = $from_bits:path;)*) => {$(
        #[inline(always)]
        pub fn $name(half: super::Half) -> $to {
            let (bits, flags) = soft::$name(half.bits());
            environment::raise(flags);
            $from_bits(bits)
        }
    )*};
}

widenings! {
    f16_to_f32 -> f32 = f32::from_bits;
    f16_to_f64 -> f64 = f64::from_bits;
    f16_to_f80 -> u128 = identity;
    f16_to_f128 -> u128 = identity;
    f16alt_to_f32 -> f32 = f32::from_bits;
    bf16_to_f32 -> f32 = f32::from_bits;
    bf16_to_f64 -> f64 = f64::from_bits;
}

macro_rules! narrowings {
    ($($name:ident($from:ty) = $to_bits:path;)*) => {$(
        #[inline(always)]
        pub fn $name(value: $from) -> super::Half {
            let (bits, mut flags) = soft::$name($to_bits(value), environment::rounding());
            if environment::TINY_BEFORE_ROUNDING {
                // Rounding toward zero never lifts a tiny value to the least normal.
                let (_, truncated) = soft::$name($to_bits(value), Rounding::TowardZero);
                flags = flags | Flags::UNDERFLOW.when(truncated.contains(Flags::UNDERFLOW));
            }
            environment::raise(flags);
            super::Half::from_bits(bits)
        }
    )*};
}

narrowings! {
    f32_to_f16(f32) = f32::to_bits;
    f64_to_f16(f64) = f64::to_bits;
    f80_to_f16(u128) = identity;
    f128_to_f16(u128) = identity;
    f32_to_f16alt(f32) = f32::to_bits;
    f64_to_f16alt(f64) = f64::to_bits;
    f16_to_bf16(super::Half) = super::Half::bits;
    f32_to_bf16(f32) = f32::to_bits;
    f64_to_bf16(f64) = f64::to_bits;
    f80_to_bf16(u128) = identity;
    f128_to_bf16(u128) = identity;
}

#[inline(always)]
pub fn f16_truncated(half: super::Half, is_signed: bool) -> Truncated {
    signalling(|context| context.truncate(half.bits(), is_signed))
}

#[inline(always)]
pub fn integer_to_f16(value: Integer) -> super::Half {
    super::Half::from_bits(rounding(|context| context.pack(value.real(), F16)))
}

#[inline(always)]
pub fn integer_to_bf16(value: Integer) -> super::Half {
    super::Half::from_bits(rounding(|context| context.pack(value.real(), BF16)))
}

macro_rules! arithmetic {
    ($($name:ident($($operand:ident),*) = $kernel:ident $(in $format:ident)?;)*) => {$(
        #[inline(always)]
        pub fn $name($($operand: super::Half),*) -> super::Half {
            let bits = rounding(|context| context.$kernel($($operand.bits(),)* $($format)?));
            super::Half::from_bits(bits)
        }
    )*};
}

arithmetic! {
    f16_add(a, b) = add;
    f16_sub(a, b) = sub;
    f16_mul(a, b) = mul;
    f16_div(a, b) = div;
    f16_fma(a, b, c) = fma in F16;
    f16_sqrt(a) = sqrt in F16;
    bf16_fma(a, b, c) = fma in BF16;
    bf16_sqrt(a) = sqrt in BF16;
}

macro_rules! complex {
    ($($name:ident = $kernel:path;)*) => {$(
        #[inline(always)]
        pub fn $name(a: super::Half, b: super::Half, c: super::Half, d: super::Half) -> Complex {
            let [x, y] = rounding(|context| $kernel(context, a.bits(), b.bits(), c.bits(), d.bits()));
            Complex(super::Half::from_bits(x), super::Half::from_bits(y))
        }
    )*};
}

complex! {
    f16_complex_mul = soft::complex::mul;
    f16_complex_div = soft::complex::div;
}
