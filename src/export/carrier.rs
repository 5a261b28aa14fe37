//! Carriers: types that C passes where a convention wants a value.
#![allow(dead_code, reason = "a build uses only the carriers of its ABI setting")]

use crate::arch::Half;

pub trait Argument<Value> {
    fn unpack(self) -> Value;
}

pub trait Returned<Value> {
    fn pack(value: Value) -> Self;
}

/// Floats and doubles carry themselves.
impl<Value> Argument<Value> for Value {
    #[inline(always)]
    fn unpack(self) -> Value {
        self
    }
}

impl<Value> Returned<Value> for Value {
    #[inline(always)]
    fn pack(value: Value) -> Self {
        value
    }
}

/// 16 bits in an integer register. A `u16` would promise the compiler that the rest is zero.
#[repr(transparent)]
pub struct InInteger(usize);

impl Argument<Half> for InInteger {
    #[inline(always)]
    fn unpack(self) -> Half {
        Half::from_bits(self.0 as u16)
    }
}

impl Returned<Half> for InInteger {
    #[inline(always)]
    fn pack(half: Half) -> Self {
        Self(half.bits().into())
    }
}

/// 16 bits in an FP register.
#[repr(transparent)]
pub struct InFloat(f64);

impl Argument<Half> for InFloat {
    #[inline(always)]
    fn unpack(self) -> Half {
        Half::from_register(self.0)
    }
}

impl Returned<Half> for InFloat {
    #[inline(always)]
    fn pack(half: Half) -> Self {
        Self(half.register())
    }
}

/// The header's `halfrt_f80` and `halfrt_f128`.
#[repr(C)]
pub struct Words {
    low: u64,
    high: u64,
}

impl Argument<u128> for Words {
    #[inline(always)]
    fn unpack(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }
}

impl Returned<u128> for Words {
    #[inline(always)]
    fn pack(bits: u128) -> Self {
        Self { low: bits as u64, high: (bits >> 64) as u64 }
    }
}
