//! Dispatch: F16C, else SSE2, else the portable kernels.
#![forbid(unsafe_code)]

use super::wide::{f32_as_f128_head, f80_as_f64, f128_as_f64};
use super::{Half, f16c, lane::Lane, sse2};
use crate::arch::portable;
use crate::soft::head;

/// Defines `$name` as its tuned path with the rest out of line. The module makes the rest an
/// object of its own, so that a program links only what it calls.
macro_rules! dispatch {
    ($name:ident($from:ty) -> $to:ty: f16c) => {
        #[inline(always)]
        pub fn $name(value: $from) -> $to {
            if cfg!(f16c_dispatch) {
                f16c::$name(value).unwrap_or_else(|| $name::without_f16c(value))
            } else {
                $name::with_sse2(value)
            }
        }

        mod $name {
            use super::*;

            #[cold]
            #[inline(never)]
            pub fn without_f16c(value: $from) -> $to {
                f16c::detect_once();
                with_sse2(value)
            }

            dispatch!(with_sse2($from) -> $to: sse2::$name, portable::$name);
        }
    };
    ($name:ident($from:ty) -> $to:ty: $tuned:expr, $rare:path) => {
        #[inline(always)]
        pub fn $name(value: $from) -> $to {
            $tuned(value).unwrap_or_else(|| $name::rare(value))
        }

        mod $name {
            use super::*;

            #[cold]
            #[inline(never)]
            pub fn rare(value: $from) -> $to {
                $rare(value)
            }
        }
    };
}

dispatch!(f16_to_f32(Half) -> f32: f16c);
dispatch!(f32_to_f16(f32) -> Half: f16c);
dispatch!(f64_to_f16(f64) -> Half: f16c);
dispatch!(bf16_to_f32(Half) -> f32: sse2::bf16_to_f32, portable::bf16_to_f32);
dispatch!(f32_to_bf16(f32) -> Half: sse2::f32_to_bf16, portable::f32_to_bf16);
dispatch!(f64_to_bf16(f64) -> Half: sse2::f64_to_bf16, portable::f64_to_bf16);
dispatch!(f80_to_f16(u128) -> Half: |x| f80_as_f64(x).map(f64_to_f16), portable::f80_to_f16);
dispatch!(f80_to_bf16(u128) -> Half: |x| f80_as_f64(x).map(f64_to_bf16), portable::f80_to_bf16);
dispatch!(f128_to_f16(u128) -> Half: |x| f128_as_f64(x).map(f64_to_f16), portable::f128_to_f16);
dispatch!(f128_to_bf16(u128) -> Half: |x| f128_as_f64(x).map(f64_to_bf16), portable::f128_to_bf16);

// As a float, a half is exact, quiet and never subnormal. Further widening raises nothing.

#[inline(always)]
pub fn f16_to_bf16(half: Half) -> Half {
    f32_to_bf16(f16_to_f32(half))
}

#[inline(always)]
pub fn f16_to_f64(half: Half) -> f64 {
    Lane::widened(f16_to_f32(half)).f64()
}

#[inline(always)]
pub fn f16_to_f80(half: Half) -> u128 {
    head::to_f80(f32_as_f128_head(f16_to_f32(half)))
}

#[inline(always)]
pub fn f16_to_f128(half: Half) -> u128 {
    u128::from(f32_as_f128_head(f16_to_f32(half))) << 96
}
