//! The rounding kernel of every SIMD path, on any vector of integers.
#![allow(unsafe_code)]

use crate::Rounding;
use crate::format::{BF16, F32};
use crate::soft::round::{Mode, increment};
use core::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

/// The instructions that a vector register must have. Its lanes have 32 bits, unless it says otherwise.
pub trait Lanes: Copy {
    fn splat(word: u32) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn shift_left(self, places: u32) -> Self;
    fn shift_right(self, places: u32) -> Self;
    /// All ones in each lane that is the greater as a signed integer.
    fn greater(self, other: Self) -> Self;
    /// `ones` where this mask is set, and elsewhere `zeros`.
    fn blend(self, ones: Self, zeros: Self) -> Self;
}

/// Lanes with operators. An operand that is a `u32` stands for that value in every lane.
#[derive(Clone, Copy)]
pub struct Vector<L>(pub L);

impl<L: Lanes> From<u32> for Vector<L> {
    #[inline(always)]
    fn from(word: u32) -> Self {
        Self(L::splat(word))
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $instruction:ident;)*) => {$(
        impl<L: Lanes, Other: Into<Self>> $trait<Other> for Vector<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                Self(self.0.$instruction(other.into().0))
            }
        }
    )*};
}

operators! {
    Add::add = add;
    Sub::sub = sub;
    BitAnd::bitand = and;
    BitOr::bitor = or;
}

impl<L: Lanes> Shl<u32> for Vector<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: u32) -> Self {
        Self(self.0.shift_left(places))
    }
}

impl<L: Lanes> Shr<u32> for Vector<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: u32) -> Self {
        Self(self.0.shift_right(places))
    }
}

impl<L: Lanes> Vector<L> {
    /// All ones in each lane that is the greater as a signed integer.
    #[inline(always)]
    pub fn exceeds(self, other: impl Into<Self>) -> Self {
        Self(self.0.greater(other.into().0))
    }

    #[inline(always)]
    pub fn is_negative(self) -> Self {
        Self::from(0).exceeds(self)
    }

    /// `ones` where this mask is set, and elsewhere `zeros`.
    #[inline(always)]
    pub fn select(self, ones: impl Into<Self>, zeros: impl Into<Self>) -> Self {
        Self(self.0.blend(ones.into().0, zeros.into().0))
    }

    /// Adds the increment after which dropping the low `places` bits rounds in `mode`. Each lane of `signs`
    /// has its value's sign at the top. This is `soft::round::shift_right_rounding` without the final shift.
    #[inline(always)]
    pub fn incremented(self, signs: Self, places: u32, mode: Rounding) -> Self {
        let [if_negative, if_positive] =
            [increment(Mode::of(mode), true, places), increment(Mode::of(mode), false, places)];
        if mode == Rounding::NearestEven {
            self + if_positive + (self >> places & 1)
        } else {
            self + signs.is_negative().select(if_negative, if_positive)
        }
    }

    #[inline(always)]
    pub fn is_nan_f32(self) -> Self {
        (self & (F32.sign() - 1)).exceeds(F32.infinity())
    }

    /// Rounds floats to bfloat16, each in the low half of its lane. The exponents are alike, so a
    /// carry out of the fraction gives the right one.
    #[inline(always)]
    pub fn f32_to_bf16(self, mode: Rounding) -> Self {
        const EXTRA: u32 = F32.fraction_bits - BF16.fraction_bits;
        self.is_nan_f32().select(self | F32.quiet_bit(), self.incremented(self, EXTRA, mode))
            >> EXTRA
    }
}

/// Implements a trait of instructions from a list of intrinsics.
macro_rules! instructions {
    ($trait:ident for $register:ty { $(fn $name:ident($($parameter:tt)*) $body:block)* }) => {
        impl $trait for $register {$(
            #[inline(always)]
            fn $name($($parameter)*) -> Self {
                // SAFETY: each user of this macro says why the CPU has its instructions.
                unsafe { $body }
            }
        )*}
    };
}
pub(crate) use instructions;
