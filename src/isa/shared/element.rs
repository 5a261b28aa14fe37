//! The types that arrays hold.
#![allow(unsafe_code)]

use crate::format::{self, Format};
use crate::{Bf16, F16};

#[derive(Clone, Copy)]
pub enum Kind {
    F16,
    Bf16,
    F32,
    F64,
}

impl Kind {
    /// For a double, that of its high word.
    #[inline(always)]
    pub(crate) const fn format(self) -> Format {
        match self {
            Self::F16 => format::F16,
            Self::Bf16 => format::BF16,
            Self::F32 => format::F32,
            Self::F64 => format::F64_HIGH,
        }
    }
}

/// What an array can be converted from and to. Every path matches on all of these.
#[derive(Clone, Copy)]
pub enum Conversion {
    F32ToF16,
    F64ToF16,
    F32ToBf16,
    F64ToBf16,
    F16ToF32,
    F16ToF64,
    Bf16ToF32,
    Bf16ToF64,
    F16ToBf16,
    Bf16ToF16,
}

impl Conversion {
    /// Any other pair fails to compile.
    #[inline(always)]
    pub const fn of<To: Element, From: Element>() -> Self {
        const {
            match (From::KIND, To::KIND) {
                (Kind::F32, Kind::F16) => Self::F32ToF16,
                (Kind::F64, Kind::F16) => Self::F64ToF16,
                (Kind::F32, Kind::Bf16) => Self::F32ToBf16,
                (Kind::F64, Kind::Bf16) => Self::F64ToBf16,
                (Kind::F16, Kind::F32) => Self::F16ToF32,
                (Kind::F16, Kind::F64) => Self::F16ToF64,
                (Kind::Bf16, Kind::F32) => Self::Bf16ToF32,
                (Kind::Bf16, Kind::F64) => Self::Bf16ToF64,
                (Kind::F16, Kind::Bf16) => Self::F16ToBf16,
                (Kind::Bf16, Kind::F16) => Self::Bf16ToF16,
                _ => panic!(
                    "halfrt converts only between different formats, of which one has 16 bits"
                ),
            }
        }
    }
}

/// Users cannot name this trait, so they cannot implement the public ones.
///
/// # Safety
///
/// The type must be nothing but the bits of its `KIND`, and accept any.
pub unsafe trait Sealed: Copy {
    const KIND: Kind;
}

/// A [`Narrow`] element or a [`Wide`] one.
///
/// ```
/// use halfrt::array::{self, Element};
/// use halfrt::{Bf16, F16, Rounding};
///
/// fn half_of(value: impl Element) -> F16 {
///     let mut half = [F16::ZERO];
///     array::convert(&mut half, &[value], Rounding::NearestEven).unwrap();
///     half[0]
/// }
/// assert_eq!(half_of(Bf16::ONE), half_of(1f64));
/// ```
pub trait Element: Sealed {}

/// A 16-bit element: [`F16`], [`Bf16`], and with the `half` feature that crate's `f16` and `bf16`.
///
/// ```
/// use halfrt::array::{self, Narrow};
///
/// fn sum(four: &[impl Narrow; 4]) -> f32 {
///     let mut wide = [0f32; 4];
///     array::widen(&mut wide, four).unwrap();
///     wide.iter().sum()
/// }
/// assert_eq!(sum(&[halfrt::Bf16::ONE; 4]), 4.0);
/// ```
pub trait Narrow: Element {}

/// A wider element: `f32` or `f64`.
///
/// ```
/// use halfrt::array::{self, Wide};
///
/// fn one<T: Wide + Default>() -> T {
///     let mut wide = [T::default()];
///     array::widen(&mut wide, &[halfrt::F16::ONE]).unwrap();
///     wide[0]
/// }
/// assert_eq!(one::<f64>(), 1.0);
/// ```
pub trait Wide: Element {}

macro_rules! elements {
    ($($type:ty: $width:ident as $kind:ident;)*) => {$(
        // SAFETY: each is a float, or a transparent wrapper of a `u16`.
        unsafe impl Sealed for $type {
            const KIND: Kind = Kind::$kind;
        }
        impl Element for $type {}
        impl $width for $type {}
    )*};
}

elements! {
    F16: Narrow as F16;
    Bf16: Narrow as Bf16;
    f32: Wide as F32;
    f64: Wide as F64;
}

#[cfg(feature = "half")]
elements! {
    half::f16: Narrow as F16;
    half::bf16: Narrow as Bf16;
}
