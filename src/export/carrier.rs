//! Carriers: types that C passes where a convention wants a value. These suit every target.

use crate::arch::{Half, Limbs};

pub trait Argument<Value> {
    fn unpack(self) -> Value;
}

pub trait Returned<Value> {
    fn pack(value: Value) -> Self;
}

/// Makes `$carrier` carry `$value`, given how to unpack an argument and how to pack a result.
macro_rules! carries {
    ($carrier:ty => $value:ty $(, unpack: $unpack:expr)? $(, pack: $pack:expr)? $(,)?) => {
        $(impl $crate::export::carrier::Argument<$value> for $carrier {
            #[inline(always)]
            fn unpack(self) -> $value {
                let unpack: fn(Self) -> $value = $unpack;
                unpack(self)
            }
        })?
        $(impl $crate::export::carrier::Returned<$value> for $carrier {
            #[inline(always)]
            fn pack(value: $value) -> Self {
                let pack: fn($value) -> Self = $pack;
                pack(value)
            }
        })?
    };
}
pub(crate) use carries;

macro_rules! carry_themselves {
    ($($type:ty),*) => {$(carries!($type => $type, unpack: |value| value, pack: |value| value);)*};
}

carry_themselves!(f32, f64, i32, u32, i64, u64, i128, u128, isize, Limbs);
carries!(u32 => f32, unpack: f32::from_bits, pack: f32::to_bits);
carries!(u64 => f64, unpack: f64::from_bits, pack: f64::to_bits);

/// 16 bits in an integer register. A `u16` would promise the compiler that the rest is zero.
#[repr(transparent)]
pub struct InInteger(usize);
carries!(InInteger => Half,
    unpack: |register| Half::from_bits(register.0 as u16),
    pack: |half| Self(half.bits().into()),
);

/// A result that C declares as `short`.
#[repr(transparent)]
pub struct InSignedInteger(isize);
carries!(InSignedInteger => Half, pack: |half| Self((half.bits() as i16).into()));

/// The header's `halfrt_f80` and `halfrt_f128`.
#[repr(C)]
pub struct Words {
    low: u64,
    high: u64,
}
carries!(Words => u128,
    unpack: |words| u128::from(words.high) << 64 | u128::from(words.low),
    pack: |bits| Self { low: bits as u64, high: (bits >> 64) as u64 },
);
carries!(Words => i128, unpack: |words| Argument::<u128>::unpack(words) as i128);
