//! Sums and dot products. Each is exact until it is rounded to nearest-even, and raises no flag.

use crate::isa::sums::{Formats, total};
use core::ptr::null;

macro_rules! sums {
    ($($narrow:ident, $wide:ident: $dot:ident, $dot_f32:ident, $sum:ident, $sum_f32:ident;)*) => {$(
        functions! {
            fn $dot(a: *const u16, b: *const u16, count: usize) -> u16 {
                // SAFETY: the header asks of the caller what `total` does.
                unsafe { total(a, b, count, Formats::$narrow) as u16 }
            }

            fn $dot_f32(a: *const u16, b: *const u16, count: usize) -> f32 {
                // SAFETY: the header asks of the caller what `total` does.
                f32::from_bits(unsafe { total(a, b, count, Formats::$wide) })
            }

            fn $sum(a: *const u16, count: usize) -> u16 {
                // SAFETY: the header asks of the caller what `total` does.
                unsafe { total(a, null(), count, Formats::$narrow) as u16 }
            }

            fn $sum_f32(a: *const u16, count: usize) -> f32 {
                // SAFETY: the header asks of the caller what `total` does.
                f32::from_bits(unsafe { total(a, null(), count, Formats::$wide) })
            }
        }
    )*};
}

sums! {
    Halves, HalvesToFloat: halfrt_f16_dot, halfrt_f16_dot_f32, halfrt_f16_sum, halfrt_f16_sum_f32;
    Bfloats, BfloatsToFloat: halfrt_bf16_dot, halfrt_bf16_dot_f32, halfrt_bf16_sum, halfrt_bf16_sum_f32;
}
