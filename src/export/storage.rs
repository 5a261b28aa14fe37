//! Loads, stores and arrays, for code that has no 16-bit type.

use crate::isa::shared::element::Element;
use crate::operations::{self, Bits16};
use crate::{
    Bf16, F16, Rounding,
    isa::{array, saturation},
};
use core::ffi::c_int;

/// Where a CPU may trap an unaligned access, the bytes move one at a time. The compiler would merge them
/// if they were not volatile.
const MAY_TRAP: bool = !cfg!(any(target_arch = "x86", target_arch = "x86_64"));

/// # Safety
///
/// `from` must be the address of two bytes.
#[inline(always)]
unsafe fn load(from: *const u8) -> Bits16 {
    // SAFETY: the caller's promise.
    Bits16::from_bits(unsafe {
        match MAY_TRAP {
            true => u16::from_ne_bytes([from.read_volatile(), from.add(1).read_volatile()]),
            false => from.cast::<u16>().read_unaligned(),
        }
    })
}

/// # Safety
///
/// `to` must be the address of two bytes.
#[inline(always)]
unsafe fn store(value: Bits16, to: *mut u8) {
    let [first, second] = value.bits().to_ne_bytes();
    // SAFETY: the caller's promise.
    unsafe {
        if MAY_TRAP {
            to.write_volatile(first);
            to.add(1).write_volatile(second);
        } else {
            to.cast::<u16>().write_unaligned(value.bits());
        }
    }
}

/// `HALFRT_SATURATE`. No C library gives a rounding mode this bit, so a mode from fenv.h is never taken for it.
const SATURATE: c_int = 64;

/// An unknown mode gives `nan` throughout, so that the mistake shows.
///
/// # Safety
///
/// As for `array::convert`.
#[inline(always)]
unsafe fn narrow<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: c_int,
    nan: To,
) {
    let rounding = match mode & !SATURATE {
        0 => Rounding::NearestEven,
        1 => Rounding::TowardZero,
        2 => Rounding::Up,
        3 => Rounding::Down,
        _ => {
            core::hint::cold_path();
            for index in 0..count {
                // SAFETY: the index is in range. A volatile loop cannot become a call of the C library.
                unsafe { to.add(index).write_volatile(nan) };
            }
            return;
        }
    };
    // SAFETY: the caller's promise.
    unsafe { saturation::convert(to, from, count, rounding, mode & SATURATE != 0) }
}

macro_rules! storage {
    ($($narrow:ident, $wide:ident:
        $load:ident = $widen:ident, $store:ident = $round:ident, $narrow_all:ident, $widen_all:ident;)*) => {$(
        functions! {
            fn $load(from: *const u8) -> $wide {
                // SAFETY: the caller passes the address of two bytes.
                operations::$widen(unsafe { load(from) })
            }

            fn $store(value: $wide, to: *mut u8) {
                // SAFETY: the caller passes the address of two bytes.
                unsafe { store(operations::$round(value), to) }
            }

            fn $narrow_all(to: *mut $narrow, from: *const $wide, count: usize, mode: c_int) {
                // SAFETY: the header asks of the caller what `convert` does.
                unsafe { narrow(to, from, count, mode, $narrow::NAN) }
            }

            fn $widen_all(to: *mut $wide, from: *const $narrow, count: usize) {
                // SAFETY: the header asks of the caller what `convert` does.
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
        unsafe { narrow(to, from, count, mode, Bf16::NAN) }
    }

    fn halfrt_bf16_to_f16_array(to: *mut F16, from: *const Bf16, count: usize, mode: c_int) {
        // SAFETY: the header asks of the caller what `convert` does.
        unsafe { narrow(to, from, count, mode, F16::NAN) }
    }
}
