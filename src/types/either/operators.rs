//! The operators.

use super::*;
use crate::soft::compare::ordinal;
use core::{cmp::Ordering, ops::Neg};

impl Neg for Float {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0 ^ FORMAT.sign() as u16)
    }
}

impl PartialEq for Float {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Float {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (!self.is_nan() && !other.is_nan()).then(|| ordinal(self.0).cmp(&ordinal(other.0)))
    }
}
