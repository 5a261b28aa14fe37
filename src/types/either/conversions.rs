//! Conversions to and from other types.

use super::*;
use crate::format::{F32, F64_HIGH, Format};
use crate::soft::{high_word, vectorizable, widen::widen};

// Without vectors to fill, the kernels that branch take fewer steps.
#[inline(always)]
const fn narrowed(word: u32, from: Format, mode: Rounding) -> Float {
    Float::from_bits(match cfg!(simd) {
        true => vectorizable::narrow(word, from, FORMAT, Mode::of(mode)),
        false => context(mode).narrow(word, from, FORMAT),
    })
}

#[inline(always)]
const fn widened(value: Float, to: Format) -> u32 {
    if cfg!(simd) { vectorizable::widen(value.0, FORMAT, to) } else { widen(value.0, FORMAT, to).0 }
}

/// ```
/// # use halfrt::{F16, Flags, Rounding};
/// assert_eq!(F16::from_bits(0x3c00).to_f32(), 1.0);
/// assert_eq!(F16::from_f32(1.0001, Rounding::Up).to_bits(), 0x3c01);
/// assert_eq!(F16::from_f64_with_flags(1e9, Rounding::Up).1, Flags::OVERFLOW | Flags::INEXACT);
/// assert_eq!(F16::from_bits(0x7c01).to_f64_with_flags().1, Flags::INVALID);
/// ```
impl Float {
    /// The value with this encoding.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The encoding.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The value with this encoding, in little-endian byte order.
    #[inline]
    pub const fn from_le_bytes(bytes: [u8; 2]) -> Self {
        Self(u16::from_le_bytes(bytes))
    }

    /// The encoding, in little-endian byte order.
    #[inline]
    pub const fn to_le_bytes(self) -> [u8; 2] {
        self.0.to_le_bytes()
    }

    /// The value with this encoding, in big-endian byte order.
    #[inline]
    pub const fn from_be_bytes(bytes: [u8; 2]) -> Self {
        Self(u16::from_be_bytes(bytes))
    }

    /// The encoding, in big-endian byte order.
    #[inline]
    pub const fn to_be_bytes(self) -> [u8; 2] {
        self.0.to_be_bytes()
    }

    /// The value with this encoding, in native byte order.
    #[inline]
    pub const fn from_ne_bytes(bytes: [u8; 2]) -> Self {
        Self(u16::from_ne_bytes(bytes))
    }

    /// The encoding, in native byte order.
    #[inline]
    pub const fn to_ne_bytes(self) -> [u8; 2] {
        self.0.to_ne_bytes()
    }

    /// Rounds an `f32`.
    #[inline]
    pub const fn from_f32(value: f32, mode: Rounding) -> Self {
        narrowed(value.to_bits(), F32, mode)
    }

    /// Rounds an `f32`, and returns the IEEE exceptions too.
    #[inline]
    pub const fn from_f32_with_flags(value: f32, mode: Rounding) -> (Self, Flags) {
        let mut context = context(mode);
        (Self(context.narrow(value.to_bits(), F32, FORMAT)), context.flags)
    }

    /// Rounds an `f64`.
    #[inline]
    pub const fn from_f64(value: f64, mode: Rounding) -> Self {
        narrowed(high_word::of_f64(value.to_bits()), F64_HIGH, mode)
    }

    /// Rounds an `f64`, and returns the IEEE exceptions too.
    #[inline]
    pub const fn from_f64_with_flags(value: f64, mode: Rounding) -> (Self, Flags) {
        let mut context = context(mode);
        (Self(context.narrow(high_word::of_f64(value.to_bits()), F64_HIGH, FORMAT)), context.flags)
    }

    /// The same value as an `f32`.
    #[inline]
    pub const fn to_f32(self) -> f32 {
        f32::from_bits(widened(self, F32))
    }

    /// The same value as an `f32`, with invalid if it is a signalling NaN.
    #[inline]
    pub const fn to_f32_with_flags(self) -> (f32, Flags) {
        let (bits, flags) = widen(self.0, FORMAT, F32);
        (f32::from_bits(bits), flags)
    }

    /// The same value as an `f64`.
    #[inline]
    pub const fn to_f64(self) -> f64 {
        f64::from_bits((widened(self, F64_HIGH) as u64) << 32)
    }

    /// The same value as an `f64`, with invalid if it is a signalling NaN.
    #[inline]
    pub const fn to_f64_with_flags(self) -> (f64, Flags) {
        let (high, flags) = widen(self.0, FORMAT, F64_HIGH);
        (f64::from_bits((high as u64) << 32), flags)
    }
}

impl From<bool> for Float {
    #[inline]
    fn from(value: bool) -> Self {
        Self::from_f32(value.into(), Rounding::NearestEven)
    }
}

impl From<i8> for Float {
    #[inline]
    fn from(value: i8) -> Self {
        Self::from_f32(value.into(), Rounding::NearestEven)
    }
}

impl From<u8> for Float {
    #[inline]
    fn from(value: u8) -> Self {
        Self::from_f32(value.into(), Rounding::NearestEven)
    }
}

/// Unlike `to_f32`, this is not `const`. So in a build for a CPU with F16C, it can use that instruction.
impl From<Float> for f32 {
    #[inline]
    fn from(value: Float) -> Self {
        #[cfg(target_feature = "f16c")]
        if !FORMAT.is_bfloat() {
            return crate::types::f16c::widen(value.0);
        }
        value.to_f32()
    }
}

impl From<Float> for f64 {
    #[inline]
    fn from(value: Float) -> Self {
        value.to_f64()
    }
}

#[cfg(feature = "half")]
impl From<Float> for HalfCrates {
    #[inline]
    fn from(value: Float) -> Self {
        Self::from_bits(value.0)
    }
}

#[cfg(feature = "half")]
impl From<HalfCrates> for Float {
    #[inline]
    fn from(value: HalfCrates) -> Self {
        Self(value.to_bits())
    }
}
