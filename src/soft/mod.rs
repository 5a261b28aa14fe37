//! The portable kernels: `const`, integer-only, and independent of the FP environment.
//!
//! Values are bit patterns. An x87 value is the low 80 bits of a `u128`; the rest is ignored in an
//! argument and zero in a result. Every kernel returns the IEEE flags beside its result.
#![forbid(unsafe_code)]
#![cfg_attr(not(c_symbols), allow(dead_code, reason = "the C symbols use the rest"))]

mod arithmetic;
pub(crate) mod compare;
pub(crate) mod complex;
pub(crate) mod context;
mod exact;
pub(crate) mod flags;
pub(crate) mod head;
pub(crate) mod integer;
pub(crate) mod nan;
mod narrow;
mod real;
pub(crate) mod round;
mod widen;

use crate::format::{BF16, F16, F16_ALT, F32, F64_HEAD, F128_HEAD};
pub use {
    arithmetic::*,
    integer::{i128_to_bf16, i128_to_f16, u128_to_bf16, u128_to_f16},
};
use {flags::Flags, narrow::narrow, round::Rounding, widen::widen};

/// Widens binary16 to binary32.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f32(0x3c00), (0x3f80_0000, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f32(bits: u16) -> (u32, Flags) {
    widen(bits, F16, F32)
}

/// Widens binary16 to binary64.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f64(0x3c00), (0x3ff0 << 48, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f64(bits: u16) -> (u64, Flags) {
    let (head, flags) = widen(bits, F16, F64_HEAD);
    ((head as u64) << 32, flags)
}

/// Widens binary16 to the x87 format.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f80(0x3c00), (0x3fff_8000 << 48, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f80(bits: u16) -> (u128, Flags) {
    let (head, flags) = widen(bits, F16, F128_HEAD);
    (head::to_f80(head), flags)
}

/// Widens binary16 to binary128.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f128(0x3c00), (0x3fff << 112, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f128(bits: u16) -> (u128, Flags) {
    let (head, flags) = widen(bits, F16, F128_HEAD);
    ((head as u128) << 96, flags)
}

/// Widens bfloat16 to binary32.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(bf16_to_f32(0x3f80), (0x3f80_0000, Flags::NONE));
/// ```
#[inline]
pub const fn bf16_to_f32(bits: u16) -> (u32, Flags) {
    widen(bits, BF16, F32)
}

/// Widens bfloat16 to binary64.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(bf16_to_f64(0x3f80), (0x3ff0 << 48, Flags::NONE));
/// ```
#[inline]
pub const fn bf16_to_f64(bits: u16) -> (u64, Flags) {
    let (head, flags) = widen(bits, BF16, F64_HEAD);
    ((head as u64) << 32, flags)
}

/// Rounds binary32 to binary16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f32_to_f16(0x3f80_0001, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f32_to_f16(bits: u32, mode: Rounding) -> (u16, Flags) {
    narrow(bits, F32, F16, mode)
}

/// Rounds binary64 to binary16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f64_to_f16(0x3ff0 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f64_to_f16(bits: u64, mode: Rounding) -> (u16, Flags) {
    narrow(head::of_f64(bits), F64_HEAD, F16, mode)
}

/// Rounds an x87 value to binary16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f80_to_f16(0x3fff_8000 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f80_to_f16(bits: u128, mode: Rounding) -> (u16, Flags) {
    let (head, invalid) = head::of_f80(bits);
    let (result, flags) = narrow(head, F128_HEAD, F16, mode);
    (result, flags.union(invalid))
}

/// Rounds binary128 to binary16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f128_to_f16(0x3fff << 112 | 1, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f128_to_f16(bits: u128, mode: Rounding) -> (u16, Flags) {
    narrow(head::of_f128(bits), F128_HEAD, F16, mode)
}

/// Rounds binary32 to bfloat16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f32_to_bf16(0x3f80_0001, Up), (0x3f81, Flags::INEXACT));
/// ```
#[inline]
pub const fn f32_to_bf16(bits: u32, mode: Rounding) -> (u16, Flags) {
    narrow(bits, F32, BF16, mode)
}

/// Rounds binary64 to bfloat16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f64_to_bf16(0x3ff0 << 48 | 1, Up), (0x3f81, Flags::INEXACT));
/// ```
#[inline]
pub const fn f64_to_bf16(bits: u64, mode: Rounding) -> (u16, Flags) {
    narrow(head::of_f64(bits), F64_HEAD, BF16, mode)
}

/// Rounds an x87 value to bfloat16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f80_to_bf16(0x3fff_8000 << 48 | 1, Up), (0x3f81, Flags::INEXACT));
/// ```
#[inline]
pub const fn f80_to_bf16(bits: u128, mode: Rounding) -> (u16, Flags) {
    let (head, invalid) = head::of_f80(bits);
    let (result, flags) = narrow(head, F128_HEAD, BF16, mode);
    (result, flags.union(invalid))
}

/// Rounds binary128 to bfloat16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f128_to_bf16(0x3fff << 112 | 1, Up), (0x3f81, Flags::INEXACT));
/// ```
#[inline]
pub const fn f128_to_bf16(bits: u128, mode: Rounding) -> (u16, Flags) {
    narrow(head::of_f128(bits), F128_HEAD, BF16, mode)
}

/// Rounds binary16 to bfloat16.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_bf16(0x3c01, Up), (0x3f81, Flags::INEXACT));
/// ```
#[inline]
pub const fn f16_to_bf16(bits: u16, mode: Rounding) -> (u16, Flags) {
    let (exact, invalid) = f16_to_f32(bits);
    let (result, flags) = f32_to_bf16(exact, mode);
    (result, flags.union(invalid))
}

/// Widens Arm's alternative half format to binary32.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16alt_to_f32(0x7c00), (65536f32.to_bits(), Flags::NONE));
/// ```
#[inline]
pub const fn f16alt_to_f32(bits: u16) -> (u32, Flags) {
    widen(bits, F16_ALT, F32)
}

/// Rounds binary32 to Arm's alternative half format.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f32_to_f16alt(0x3f80_0001, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f32_to_f16alt(bits: u32, mode: Rounding) -> (u16, Flags) {
    narrow(bits, F32, F16_ALT, mode)
}

/// Rounds binary64 to Arm's alternative half format.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f64_to_f16alt(0x3ff0 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
/// ```
#[inline]
pub const fn f64_to_f16alt(bits: u64, mode: Rounding) -> (u16, Flags) {
    narrow(head::of_f64(bits), F64_HEAD, F16_ALT, mode)
}
