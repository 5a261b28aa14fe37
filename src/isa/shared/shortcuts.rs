//! Quicker ways to some math functions, which an instruction set may have.

use super::operands::Bits16;
use crate::{format::Format, math::Unary, soft::round::Mode};

/// How to round to a whole number.
#[derive(Clone, Copy)]
#[cfg_attr(not(sse2), allow(dead_code, reason = "only x86 has a shortcut for it"))]
pub enum Whole {
    /// In this mode, with no inexact flag.
    In(Mode),
    /// As `nearbyint` does.
    Nearby,
    /// As `rint` does.
    Signalling,
}

/// Each function gives `None` for the arguments that it leaves to the kernels. It has then raised no flag
/// that they do not.
pub trait Shortcuts {
    #[inline(always)]
    fn unary(_: &Unary, _: Bits16) -> Option<Bits16> {
        None
    }

    /// The sine, then the cosine.
    #[inline(always)]
    fn sincos(_: Format, _: Bits16) -> Option<[Bits16; 2]> {
        None
    }

    #[inline(always)]
    fn hypot(_: Format, _: Bits16, _: Bits16) -> Option<Bits16> {
        None
    }

    #[inline(always)]
    fn whole(_: Format, _: Bits16, _: Whole) -> Option<Bits16> {
        None
    }

    /// As `lrint`.
    #[inline(always)]
    fn integer(_: Format, _: Bits16) -> Option<i32> {
        None
    }
}
