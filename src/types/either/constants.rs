//! The constants.

use super::*;
use core::f64::consts;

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
    /// Negative zero.
    pub const NEG_ZERO: Self = Self(FORMAT.sign() as u16);
    /// Minus one.
    pub const NEG_ONE: Self = Self::ONE.copysign(Self::NEG_ZERO);
    /// The least finite value.
    pub const MIN: Self = Self::MAX.copysign(Self::NEG_ZERO);
    /// Negative infinity.
    pub const NEG_INFINITY: Self = Self::INFINITY.copysign(Self::NEG_ZERO);
    /// The least positive value.
    pub const MIN_POSITIVE_SUBNORMAL: Self = Self(1);
    /// The largest subnormal value.
    pub const MAX_SUBNORMAL: Self = Self(FORMAT.fraction_mask() as u16);
    /// The step from one to the next value.
    pub const EPSILON: Self = Self::ONE.next_up().sub_rounded(Self::ONE, Rounding::NearestEven);

    /// The base of the exponent.
    pub const RADIX: u32 = 2;
    /// The bits of the significand, the implicit one included.
    pub const MANTISSA_DIGITS: u32 = FORMAT.fraction_bits + 1;
    /// The decimal digits that survive a trip through this type.
    pub const DIGITS: u32 = FORMAT.min_normal().ilog10();
    /// One more than the least exponent of a normal value.
    pub const MIN_EXP: i32 = 2 - FORMAT.bias() as i32;
    /// One more than the greatest exponent.
    pub const MAX_EXP: i32 = FORMAT.bias() as i32 + 1;
    /// The least power of ten that is normal.
    pub const MIN_10_EXP: i32 = -((1u128 << (FORMAT.bias() - 1)).ilog10() as i32);
    /// The greatest power of ten that is finite.
    pub const MAX_10_EXP: i32 = (Self::MAX.to_f64() as u128).ilog10() as i32;
}

/// The constants of `core::f32::consts`, each rounded to nearest.
impl Float {
    /// Euler's number.
    pub const E: Self = from_double(consts::E);
    /// π.
    pub const PI: Self = from_double(consts::PI);
    /// 2π.
    pub const TAU: Self = from_double(consts::TAU);
    /// 1/π.
    pub const FRAC_1_PI: Self = from_double(consts::FRAC_1_PI);
    /// 2/π.
    pub const FRAC_2_PI: Self = from_double(consts::FRAC_2_PI);
    /// 2/√π.
    pub const FRAC_2_SQRT_PI: Self = from_double(consts::FRAC_2_SQRT_PI);
    /// π/2.
    pub const FRAC_PI_2: Self = from_double(consts::FRAC_PI_2);
    /// π/3.
    pub const FRAC_PI_3: Self = from_double(consts::FRAC_PI_3);
    /// π/4.
    pub const FRAC_PI_4: Self = from_double(consts::FRAC_PI_4);
    /// π/6.
    pub const FRAC_PI_6: Self = from_double(consts::FRAC_PI_6);
    /// π/8.
    pub const FRAC_PI_8: Self = from_double(consts::FRAC_PI_8);
    /// √2.
    pub const SQRT_2: Self = from_double(consts::SQRT_2);
    /// 1/√2.
    pub const FRAC_1_SQRT_2: Self = from_double(consts::FRAC_1_SQRT_2);
    /// ln 2.
    pub const LN_2: Self = from_double(consts::LN_2);
    /// ln 10.
    pub const LN_10: Self = from_double(consts::LN_10);
    /// log₂ e.
    pub const LOG2_E: Self = from_double(consts::LOG2_E);
    /// log₂ 10.
    pub const LOG2_10: Self = from_double(consts::LOG2_10);
    /// log₁₀ e.
    pub const LOG10_E: Self = from_double(consts::LOG10_E);
    /// log₁₀ 2.
    pub const LOG10_2: Self = from_double(consts::LOG10_2);
}
