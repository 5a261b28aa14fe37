//! The operations as C callers get them: in the target's FP environment, on its best path.
//!
//! Most come from `isa`. Those here are the same on every instruction set. Each is named after its
//! operation, and its comment lists the C names that reach it.

#[cfg(bitint)]
mod bitint;
#[cfg(math_forms)]
pub mod math;

pub use crate::isa::scalar::*;
pub use crate::isa::shared::environment::signalling;
pub use crate::isa::shared::operands::*;
#[cfg(bitint)]
pub use bitint::*;

use crate::format::F16;
use crate::soft::integer::{Integer, Truncated};

/// An integer type of C.
pub trait CInteger: Copy {
    const MIN: Self;
    const MAX: Self;
    const IS_SIGNED: bool;

    /// The value must be in the type's range.
    fn from_i32(value: i32) -> Self;
    fn integer(self) -> Integer;
}

macro_rules! c_integers {
    ($($type:ty: $read:ident),*) => {$(
        impl CInteger for $type {
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;
            const IS_SIGNED: bool = Self::MIN != 0;

            #[inline(always)]
            fn from_i32(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn integer(self) -> Integer {
                Integer::$read(self.into())
            }
        }
    )*};
}

c_integers!(i32: signed, i64: signed, i128: signed, u32: unsigned, u64: unsigned, u128: unsigned);

/// `__fixhfsi`, `__fixhfdi`, `__fixhfti`, `__fixunshfsi`, `__fixunshfdi`, `__fixunshfti`
#[inline(always)]
pub fn f16_to_integer<To: CInteger>(a: Bits16) -> To {
    match f16_truncated(a, To::IS_SIGNED) {
        Truncated::Value(value) => To::from_i32(value),
        Truncated::Least => To::MIN,
        Truncated::Greatest => To::MAX,
    }
}

/// `__floatsihf`, `__floatdihf`, `__floattihf`, `__floatunsihf`, `__floatundihf`, `__floatuntihf`
#[inline(always)]
pub fn integer_to_f16(a: impl CInteger) -> Bits16 {
    round_to_f16(a.integer())
}

/// `__floatsibf`, `__floatdibf`, `__floattibf`, `__floatunsibf`, `__floatundibf`, `__floatuntibf`
#[inline(always)]
pub fn integer_to_bf16(a: impl CInteger) -> Bits16 {
    round_to_bf16(a.integer())
}

/// `__lthf2`, `__lehf2`
#[inline(always)]
pub fn f16_compare_less(a: Bits16, b: Bits16) -> isize {
    signalling(|context| context.compare(a.bits(), b.bits(), 1))
}

/// `__gthf2`, `__gehf2`
#[inline(always)]
pub fn f16_compare_greater(a: Bits16, b: Bits16) -> isize {
    signalling(|context| context.compare(a.bits(), b.bits(), -1))
}

/// `__neghf2`
#[inline(always)]
pub fn f16_neg(a: Bits16) -> Bits16 {
    Bits16::from_bits(a.bits() ^ F16.sign() as u16)
}

/// `__extendsftf2`, which only the JIT tables have.
#[cfg(float_helpers)]
#[inline(always)]
pub fn f32_to_f128(a: f32) -> u128 {
    use crate::format::{F32, F128_HIGH};
    use crate::{isa::environment, soft::nan};
    let (sign, mut magnitude) = (a.to_bits() & F32.sign(), a.to_bits() & !F32.sign());
    let mut rebias = F128_HIGH.bias() - F32.bias();
    if magnitude == 0 || magnitude >= F32.infinity() {
        rebias = if magnitude == 0 { 0 } else { 2 * rebias };
    } else {
        while magnitude < F32.min_normal() {
            (magnitude, rebias) = (magnitude << 1, rebias - 1);
        }
    }
    if magnitude > F32.infinity() {
        let (quiet, flags) = nan::quiet(magnitude, F32);
        environment::raise(flags);
        magnitude = quiet;
    }
    u128::from(sign) << 96 | ((u128::from(magnitude) << 89) + (u128::from(rebias) << 112))
}
