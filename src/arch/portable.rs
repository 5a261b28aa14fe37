//! The portable kernels, tied to the FP environment. Tuned paths leave their rare inputs here.

use super::{Half, environment};
use crate::{Flags, soft};

#[inline(always)]
fn raising<T>((result, flags): (T, Flags)) -> T {
    environment::raise(flags);
    result
}

#[inline(always)]
pub fn f16_to_f32(half: Half) -> f32 {
    f32::from_bits(raising(soft::f16_to_f32(half.bits())))
}

#[inline(always)]
pub fn bf16_to_f32(half: Half) -> f32 {
    f32::from_bits(raising(soft::bf16_to_f32(half.bits())))
}

macro_rules! narrowings {
    ($($name:ident($value:ident: $from:ty) = $bits:expr;)*) => {$(
        #[inline(always)]
        pub fn $name($value: $from) -> Half {
            Half::from_bits(raising(soft::$name($bits, environment::rounding())))
        }
    )*};
}

narrowings! {
    f32_to_f16(value: f32) = value.to_bits();
    f64_to_f16(value: f64) = value.to_bits();
    f80_to_f16(bits: u128) = bits;
    f128_to_f16(bits: u128) = bits;
    f32_to_bf16(value: f32) = value.to_bits();
    f64_to_bf16(value: f64) = value.to_bits();
    f80_to_bf16(bits: u128) = bits;
    f128_to_bf16(bits: u128) = bits;
}
