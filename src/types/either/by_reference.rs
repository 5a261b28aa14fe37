//! The forms of the operators that take references or assign. Each calls the one in `operators`.

use super::*;
use core::iter::{Product, Sum};
use core::ops::*;

macro_rules! other_forms {
    ($operator:ident::$apply:ident, $assigning:ident::$assign:ident) => {
        impl $operator<&Float> for Float {
            type Output = Float;

            #[inline]
            fn $apply(self, other: &Float) -> Float {
                self.$apply(*other)
            }
        }

        impl $operator<Float> for &Float {
            type Output = Float;

            #[inline]
            fn $apply(self, other: Float) -> Float {
                (*self).$apply(other)
            }
        }

        impl $operator<&Float> for &Float {
            type Output = Float;

            #[inline]
            fn $apply(self, other: &Float) -> Float {
                (*self).$apply(*other)
            }
        }

        impl $assigning for Float {
            #[inline]
            fn $assign(&mut self, other: Float) {
                *self = (*self).$apply(other);
            }
        }

        impl $assigning<&Float> for Float {
            #[inline]
            fn $assign(&mut self, other: &Float) {
                *self = (*self).$apply(*other);
            }
        }
    };
}

other_forms!(Add::add, AddAssign::add_assign);
other_forms!(Sub::sub, SubAssign::sub_assign);
other_forms!(Mul::mul, MulAssign::mul_assign);
other_forms!(Div::div, DivAssign::div_assign);
other_forms!(Rem::rem, RemAssign::rem_assign);

impl Neg for &Float {
    type Output = Float;

    #[inline]
    fn neg(self) -> Float {
        -*self
    }
}

impl<'a> Sum<&'a Float> for Float {
    #[inline]
    fn sum<I: Iterator<Item = &'a Float>>(terms: I) -> Self {
        terms.copied().sum()
    }
}

impl<'a> Product<&'a Float> for Float {
    #[inline]
    fn product<I: Iterator<Item = &'a Float>>(factors: I) -> Self {
        factors.copied().product()
    }
}
