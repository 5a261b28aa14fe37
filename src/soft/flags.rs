//! IEEE exception flags.

use core::{fmt, ops::BitOr};

/// The IEEE exceptions that an operation signalled.
///
/// ```
/// use halfrt::{F16, Flags, Rounding};
///
/// let (_, flags) = F16::from_f32_with_flags(1e-9, Rounding::NearestEven);
/// assert!(flags.contains(Flags::UNDERFLOW));
/// assert_eq!(flags, Flags::UNDERFLOW.union(Flags::INEXACT));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flags(u8);

impl Flags {
    /// The result is exact and the input was valid.
    pub const NONE: Self = Self(0);
    /// An input was a signalling NaN or an invalid x87 encoding, or there is no meaningful result.
    pub const INVALID: Self = Self(1);
    /// The rounded value exceeds the largest finite one. Comes with `INEXACT`.
    pub const OVERFLOW: Self = Self(2);
    /// The result is tiny after rounding and not exact. Comes with `INEXACT`.
    pub const UNDERFLOW: Self = Self(4);
    /// The result differs from the exact value.
    pub const INEXACT: Self = Self(8);
    /// A finite value other than zero was divided by zero.
    pub const DIVIDE_BY_ZERO: Self = Self(16);

    /// The flags of either; `|` for constant expressions.
    #[inline(always)]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether every flag of `other` is set.
    #[inline(always)]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline(always)]
    pub(crate) const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Flags {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl fmt::Debug for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            (Self::INVALID, "invalid"),
            (Self::OVERFLOW, "overflow"),
            (Self::UNDERFLOW, "underflow"),
            (Self::INEXACT, "inexact"),
            (Self::DIVIDE_BY_ZERO, "divide by zero"),
        ];
        let set = names.into_iter().filter(|&(flag, _)| self.contains(flag));
        f.debug_set().entries(set.map(|(_, name)| name)).finish()
    }
}
