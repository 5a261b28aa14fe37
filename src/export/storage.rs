//! Loads, stores and arrays, for code that has no 16-bit type.

use crate::operations::{self, Bits16};
use crate::{Bf16, F16, Rounding, isa::array};
use core::ffi::c_int;

/// Any other number means the default.
#[inline(always)]
fn rounding(mode: c_int) -> Rounding {
    match mode {
        1 => Rounding::TowardZero,
        2 => Rounding::Up,
        3 => Rounding::Down,
        _ => Rounding::NearestEven,
    }
}

macro_rules! storage {
    ($($narrow:ident, $wide:ident:
        $load:ident = $widen:ident, $store:ident = $round:ident, $narrow_all:ident, $widen_all:ident;)*) => {$(
        functions! {
            fn $load(from: *const u16) -> $wide {
                // SAFETY: the caller passes the address of two bytes.
                operations::$widen(Bits16::from_bits(unsafe { from.read_unaligned() }))
            }

            fn $store(value: $wide, to: *mut u16) {
                // SAFETY: likewise.
                unsafe { to.write_unaligned(operations::$round(value).bits()) }
            }

            fn $narrow_all(to: *mut $narrow, from: *const $wide, count: usize, mode: c_int) {
                // SAFETY: the header asks of the caller what `convert` does.
                unsafe { array::convert(to, from, count, rounding(mode)) }
            }

            fn $widen_all(to: *mut $wide, from: *const $narrow, count: usize) {
                // SAFETY: likewise.
                unsafe { array::convert(to, from, count, Rounding::NearestEven) }
            }
        }
    )*};
}

storage! {
    F16, f32: halfrt_load_halff = f16_to_f32, halfrt_store_halff = f32_to_f16,
        halfrt_f32_to_f16_array, halfrt_f16_to_f32_array;
    F16, f64: halfrt_load_half = f16_to_f64, halfrt_store_half = f64_to_f16,
        halfrt_f64_to_f16_array, halfrt_f16_to_f64_array;
    Bf16, f32: halfrt_load_bfloatf = bf16_to_f32, halfrt_store_bfloatf = f32_to_bf16,
        halfrt_f32_to_bf16_array, halfrt_bf16_to_f32_array;
    Bf16, f64: halfrt_load_bfloat = bf16_to_f64, halfrt_store_bfloat = f64_to_bf16,
        halfrt_f64_to_bf16_array, halfrt_bf16_to_f64_array;
}

functions! {
    fn halfrt_f16_to_bf16_array(to: *mut Bf16, from: *const F16, count: usize, mode: c_int) {
        // SAFETY: the header asks of the caller what `convert` does.
        unsafe { array::convert(to, from, count, rounding(mode)) }
    }

    fn halfrt_bf16_to_f16_array(to: *mut F16, from: *const Bf16, count: usize, mode: c_int) {
        // SAFETY: likewise.
        unsafe { array::convert(to, from, count, rounding(mode)) }
    }
}
