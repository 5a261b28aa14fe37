//! The constants.

use super::*;

/// ```
/// # use halfrt::F16;
/// assert_eq!([F16::ZERO, F16::ONE, F16::MAX].map(f32::from), [0.0, 1.0, 65504.0]);
/// assert_eq!(F16::MIN_POSITIVE.to_f32(), 1.0 / 16384.0);
/// assert!(F16::NAN.is_nan() && F16::INFINITY > F16::MAX);
/// ```
impl Float {
    /// Positive zero.
    pub const ZERO: Self = Self(0);
    /// One.
    pub const ONE: Self = Self(FORMAT.one() as u16);
    /// The largest finite value.
    pub const MAX: Self = Self(FORMAT.infinity() as u16 - 1);
    /// The least positive normal value.
    pub const MIN_POSITIVE: Self = Self(FORMAT.min_normal() as u16);
    /// Positive infinity.
    pub const INFINITY: Self = Self(FORMAT.infinity() as u16);
    /// A quiet NaN.
    pub const NAN: Self = Self((FORMAT.infinity() | FORMAT.quiet_bit()) as u16);
}
