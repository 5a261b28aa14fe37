//! The portable kernels: `const`, integer-only, and independent of the FP environment.
//!
//! Values are bit patterns. An x87 value is the low 80 bits of a `u128`; the rest is ignored in an
//! argument and zero in a result. Every kernel returns the IEEE flags beside its result.
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "archive"), allow(dead_code, reason = "the C symbols use the rest"))]

pub(crate) mod accumulator;
mod arithmetic;
pub(crate) mod compare;
pub(crate) mod complex;
pub(crate) mod context;
pub(crate) mod encoding;
pub(crate) mod exact;
pub(crate) mod extrema;
pub(crate) mod flags;
pub(crate) mod high_word;
pub(crate) mod integer;
mod integral;
pub(crate) mod nan;
mod narrow;
pub(crate) mod real;
mod remainder;
pub(crate) mod round;
pub(crate) mod small_cores;
pub(crate) mod vectorizable;
pub(crate) mod widen;

use crate::format::{BF16, F16, F16_ALT, F32, F64_HIGH, F128_HIGH};
use context::{Context, kernels};
pub use {
    arithmetic::*,
    integer::{i128_to_bf16, i128_to_f16, u128_to_bf16, u128_to_f16},
};
use {flags::Flags, widen::widen};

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
    let (high, flags) = widen(bits, F16, F64_HIGH);
    ((high as u64) << 32, flags)
}

/// Widens binary16 to the x87 format.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f80(0x3c00), (0x3fff_8000 << 48, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f80(bits: u16) -> (u128, Flags) {
    let (high, flags) = widen(bits, F16, F128_HIGH);
    (high_word::to_f80(high), flags)
}

/// Widens binary16 to binary128.
///
/// ```
/// # use halfrt::{Flags, Rounding::*, soft::*};
/// assert_eq!(f16_to_f128(0x3c00), (0x3fff << 112, Flags::NONE));
/// ```
#[inline]
pub const fn f16_to_f128(bits: u16) -> (u128, Flags) {
    let (high, flags) = widen(bits, F16, F128_HIGH);
    ((high as u128) << 96, flags)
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
    let (high, flags) = widen(bits, BF16, F64_HIGH);
    ((high as u64) << 32, flags)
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

kernels! {
    /// Rounds binary32 to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f32_to_f16(0x3f80_0001, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f32_to_f16(bits: u32) = narrow(bits, F32, F16);
    /// Rounds binary64 to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f64_to_f16(0x3ff0 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f64_to_f16(bits: u64) = narrow(high_word::of_f64(bits), F64_HIGH, F16);
    /// Rounds an x87 value to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f80_to_f16(0x3fff_8000 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f80_to_f16(bits: u128) = narrow_f80(bits, F16);
    /// Rounds binary128 to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f128_to_f16(0x3fff << 112 | 1, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f128_to_f16(bits: u128) = narrow(high_word::of_f128(bits), F128_HIGH, F16);
    /// Rounds binary32 to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f32_to_bf16(0x3f80_0001, Up), (0x3f81, Flags::INEXACT));
    /// ```
    f32_to_bf16(bits: u32) = narrow(bits, F32, BF16);
    /// Rounds binary64 to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f64_to_bf16(0x3ff0 << 48 | 1, Up), (0x3f81, Flags::INEXACT));
    /// ```
    f64_to_bf16(bits: u64) = narrow(high_word::of_f64(bits), F64_HIGH, BF16);
    /// Rounds an x87 value to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f80_to_bf16(0x3fff_8000 << 48 | 1, Up), (0x3f81, Flags::INEXACT));
    /// ```
    f80_to_bf16(bits: u128) = narrow_f80(bits, BF16);
    /// Rounds binary128 to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f128_to_bf16(0x3fff << 112 | 1, Up), (0x3f81, Flags::INEXACT));
    /// ```
    f128_to_bf16(bits: u128) = narrow(high_word::of_f128(bits), F128_HIGH, BF16);
    /// Rounds binary16 to bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_to_bf16(0x3c01, Up), (0x3f81, Flags::INEXACT));
    /// ```
    f16_to_bf16(bits: u16) = f16_to_bf16(bits);
    /// Rounds bfloat16 to binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(bf16_to_f16(0x4780, Down), (0x7bff, Flags::OVERFLOW | Flags::INEXACT));
    /// ```
    bf16_to_f16(bits: u16) = bf16_to_f16(bits);
    /// Rounds binary32 to Arm's alternative half format.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f32_to_f16alt(0x3f80_0001, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f32_to_f16alt(bits: u32) = narrow(bits, F32, F16_ALT);
    /// Rounds binary64 to Arm's alternative half format.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f64_to_f16alt(0x3ff0 << 48 | 1, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f64_to_f16alt(bits: u64) = narrow(high_word::of_f64(bits), F64_HIGH, F16_ALT);
}
