//! The `num-traits` feature. Where a method has a mode of its own, these round to nearest-even.

use super::{FORMAT, Float, Other, Rounding::NearestEven, from_double, nearest};
use crate::soft::integer::Integer;
use core::num::FpCategory;
use num_traits::{AsPrimitive, Bounded, FloatConst, FloatErrorKind, FromPrimitive, Num, NumCast};
use num_traits::{FromBytes, ToBytes};
use num_traits::{One, ParseFloatError, Signed, ToPrimitive, Zero, float::FloatCore};

/// Methods that are one expression each.
macro_rules! methods {
    ($($name:ident($($parameter:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline]
        fn $name($($parameter)*) -> $result {
            $body
        }
    )*};
}

impl Zero for Float {
    methods! {
        zero() -> Self = Self::ZERO;
        is_zero(&self) -> bool = *self == Self::ZERO;
    }
}

impl One for Float {
    methods! {
        one() -> Self = Self::ONE;
    }
}

impl Bounded for Float {
    methods! {
        min_value() -> Self = Self::MIN;
        max_value() -> Self = Self::MAX;
    }
}

impl Num for Float {
    type FromStrRadixErr = ParseFloatError;

    /// A radix other than ten is refused, since `num-traits` does not read one exactly.
    #[inline]
    fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseFloatError> {
        let kind = if text.is_empty() { FloatErrorKind::Empty } else { FloatErrorKind::Invalid };
        text.parse().ok().filter(|_| radix == 10).ok_or(ParseFloatError { kind })
    }
}

impl Signed for Float {
    methods! {
        abs(&self) -> Self = Float::abs(*self);
        abs_sub(&self, other: &Self) -> Self = self.fdim(*other, NearestEven);
        signum(&self) -> Self = Float::signum(*self);
        is_positive(&self) -> bool = Float::is_sign_positive(*self);
        is_negative(&self) -> bool = Float::is_sign_negative(*self);
    }
}

impl ToPrimitive for Float {
    methods! {
        to_i64(&self) -> Option<i64> = Float::to_f32(*self).to_i64();
        to_u64(&self) -> Option<u64> = Float::to_f32(*self).to_u64();
        to_i128(&self) -> Option<i128> = Float::to_f32(*self).to_i128();
        to_u128(&self) -> Option<u128> = Float::to_f32(*self).to_u128();
        to_f32(&self) -> Option<f32> = Some(Float::to_f32(*self));
        to_f64(&self) -> Option<f64> = Some(Float::to_f64(*self));
    }
}

#[inline]
fn from_integer(value: Integer) -> Float {
    Float::from_bits(nearest().round_integer(value, FORMAT))
}

#[inline]
fn from_number(value: impl ToPrimitive) -> Option<Float> {
    let double = value.to_f64()?;
    // A double this large may be an integer that has been rounded already.
    if double.abs() < (1u64 << f64::MANTISSA_DIGITS) as f64 {
        return Some(from_double(double));
    }
    let integer = value.to_i128().map(Integer::signed).or(value.to_u128().map(Integer::unsigned));
    Some(integer.map_or(from_double(double), from_integer))
}

impl NumCast for Float {
    #[inline]
    fn from<T: ToPrimitive>(value: T) -> Option<Self> {
        from_number(value)
    }
}

impl FromPrimitive for Float {
    methods! {
        from_i64(value: i64) -> Option<Self> = from_number(value);
        from_u64(value: u64) -> Option<Self> = from_number(value);
        from_i128(value: i128) -> Option<Self> = from_number(value);
        from_u128(value: u128) -> Option<Self> = from_number(value);
        from_f32(value: f32) -> Option<Self> = from_number(value);
        from_f64(value: f64) -> Option<Self> = from_number(value);
    }
}

impl AsPrimitive<Float> for Float {
    methods! {
        as_(self) -> Self = self;
    }
}

impl AsPrimitive<Other> for Float {
    methods! {
        as_(self) -> Other = Other::from_f32(Float::to_f32(self), NearestEven);
    }
}

impl ToBytes for Float {
    type Bytes = [u8; 2];
    methods! {
        to_be_bytes(&self) -> [u8; 2] = Float::to_be_bytes(*self);
        to_le_bytes(&self) -> [u8; 2] = Float::to_le_bytes(*self);
    }
}

impl FromBytes for Float {
    type Bytes = [u8; 2];
    methods! {
        from_be_bytes(bytes: &[u8; 2]) -> Self = Float::from_be_bytes(*bytes);
        from_le_bytes(bytes: &[u8; 2]) -> Self = Float::from_le_bytes(*bytes);
    }
}

macro_rules! casts {
    ($($primitive:ty)*) => {$(
        impl AsPrimitive<$primitive> for Float {
            methods! { as_(self) -> $primitive = Float::to_f32(self) as $primitive; }
        }

        impl AsPrimitive<Float> for $primitive {
            methods! { as_(self) -> Float = from_number(self).unwrap_or(Float::NAN); }
        }
    )*};
}

casts!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

macro_rules! constants {
    ($($name:ident)*) => {
        methods! { $($name() -> Self = Self::$name;)* }
    };
}

impl FloatConst for Float {
    constants!(E PI TAU FRAC_1_PI FRAC_2_PI FRAC_2_SQRT_PI SQRT_2 FRAC_1_SQRT_2);
    constants!(FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6 FRAC_PI_8);
    constants!(LN_2 LN_10 LOG2_E LOG2_10 LOG10_E LOG10_2);
}

/// What `FloatCore` and `Float` both have. `powi` and the angles are computed as doubles.
macro_rules! in_both {
    () => {
        methods! {
            nan() -> Self = Self::NAN;
            infinity() -> Self = Self::INFINITY;
            neg_infinity() -> Self = Self::NEG_INFINITY;
            neg_zero() -> Self = Self::NEG_ZERO;
            min_value() -> Self = Self::MIN;
            min_positive_value() -> Self = Self::MIN_POSITIVE;
            max_value() -> Self = Self::MAX;
            epsilon() -> Self = Self::EPSILON;
            classify(self) -> FpCategory = self.classify();
            is_nan(self) -> bool = self.is_nan();
            is_infinite(self) -> bool = self.is_infinite();
            is_finite(self) -> bool = self.is_finite();
            is_normal(self) -> bool = self.is_normal();
            is_sign_positive(self) -> bool = self.is_sign_positive();
            is_sign_negative(self) -> bool = self.is_sign_negative();
            floor(self) -> Self = self.floor();
            ceil(self) -> Self = self.ceil();
            round(self) -> Self = self.round();
            trunc(self) -> Self = self.trunc();
            fract(self) -> Self = self - self.trunc();
            abs(self) -> Self = self.abs();
            signum(self) -> Self = self.signum();
            min(self, other: Self) -> Self = self.min(other);
            max(self, other: Self) -> Self = self.max(other);
            clamp(self, min: Self, max: Self) -> Self = self.clamp(min, max);
            recip(self) -> Self = Self::ONE / self;
            powi(self, power: i32) -> Self = self.pown(power.into(), NearestEven);
            to_degrees(self) -> Self = from_double(self.to_f64().to_degrees());
            to_radians(self) -> Self = from_double(self.to_f64().to_radians());
            integer_decode(self) -> (u64, i16, i8) = FloatCore::integer_decode(self.to_f32());
        }
    };
}

impl FloatCore for Float {
    in_both!();
}

impl num_traits::Float for Float {
    in_both!();
    methods! {
        mul_add(self, a: Self, b: Self) -> Self = self.mul_add(a, b, NearestEven);
        abs_sub(self, other: Self) -> Self = self.fdim(other, NearestEven);
        copysign(self, sign: Self) -> Self = self.copysign(sign);
        powf(self, power: Self) -> Self = self.powf(power, NearestEven);
        hypot(self, other: Self) -> Self = self.hypot(other, NearestEven);
        atan2(self, other: Self) -> Self = self.atan2(other, NearestEven);
        log(self, base: Self) -> Self = from_double(libm::log2(self.to_f64()) / libm::log2(base.to_f64()));
        sin_cos(self) -> (Self, Self) = self.sin_cos(NearestEven);
        sqrt(self) -> Self = self.sqrt(NearestEven);
        cbrt(self) -> Self = self.cbrt(NearestEven);
        exp(self) -> Self = self.exp(NearestEven);
        exp2(self) -> Self = self.exp2(NearestEven);
        exp_m1(self) -> Self = self.exp_m1(NearestEven);
        ln(self) -> Self = self.ln(NearestEven);
        ln_1p(self) -> Self = self.ln_1p(NearestEven);
        log2(self) -> Self = self.log2(NearestEven);
        log10(self) -> Self = self.log10(NearestEven);
        sin(self) -> Self = self.sin(NearestEven);
        cos(self) -> Self = self.cos(NearestEven);
        tan(self) -> Self = self.tan(NearestEven);
        asin(self) -> Self = self.asin(NearestEven);
        acos(self) -> Self = self.acos(NearestEven);
        atan(self) -> Self = self.atan(NearestEven);
        sinh(self) -> Self = self.sinh(NearestEven);
        cosh(self) -> Self = self.cosh(NearestEven);
        tanh(self) -> Self = self.tanh(NearestEven);
        asinh(self) -> Self = self.asinh(NearestEven);
        acosh(self) -> Self = self.acosh(NearestEven);
        atanh(self) -> Self = self.atanh(NearestEven);
    }
}
