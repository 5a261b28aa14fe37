//! What is the same on every architecture: integer types, comparison and negation.

use super::{Half, environment, f16_truncated, integer_to_bf16, integer_to_f16};
use crate::Rounding;
use crate::format::F16;
use crate::soft::context::Context;
use crate::soft::integer::{Integer, Truncated};

#[inline(always)]
fn with_mode<Result>(mode: Rounding, compute: impl FnOnce(&mut Context) -> Result) -> Result {
    let tiny_before_rounding = environment::TINY_BEFORE_ROUNDING;
    let mut context = Context { tiny_before_rounding, ..Context::new(mode) };
    let result = compute(&mut context);
    environment::raise(context.flags);
    result
}

/// For a kernel that rounds.
#[inline(always)]
pub fn rounding<Result>(compute: impl FnOnce(&mut Context) -> Result) -> Result {
    with_mode(environment::rounding(), compute)
}

/// For one that does not, and so need not read the mode.
#[inline(always)]
pub fn signalling<Result>(compute: impl FnOnce(&mut Context) -> Result) -> Result {
    with_mode(Rounding::NearestEven, compute)
}

macro_rules! integers {
    ($($type:ty, $read:ident: $truncate:ident, $to_f16:ident, $to_bf16:ident;)*) => {$(
        #[inline(always)]
        pub fn $truncate(half: Half) -> $type {
            match f16_truncated(half, <$type>::MIN != 0) {
                Truncated::Value(value) => value as $type,
                Truncated::Least => <$type>::MIN,
                Truncated::Greatest => <$type>::MAX,
            }
        }

        #[inline(always)]
        pub fn $to_f16(value: $type) -> Half {
            integer_to_f16(Integer::$read(value.into()))
        }

        #[inline(always)]
        pub fn $to_bf16(value: $type) -> Half {
            integer_to_bf16(Integer::$read(value.into()))
        }
    )*};
}

integers! {
    i32, signed: f16_to_i32, i32_to_f16, i32_to_bf16;
    i64, signed: f16_to_i64, i64_to_f16, i64_to_bf16;
    i128, signed: f16_to_i128, i128_to_f16, i128_to_bf16;
    u32, unsigned: f16_to_u32, u32_to_f16, u32_to_bf16;
    u64, unsigned: f16_to_u64, u64_to_f16, u64_to_bf16;
    u128, unsigned: f16_to_u128, u128_to_f16, u128_to_bf16;
}

#[inline(always)]
pub fn f16_differs(a: Half, b: Half) -> isize {
    signalling(|context| context.differs(a.bits(), b.bits())).into()
}

#[inline(always)]
pub fn f16_unordered(a: Half, b: Half) -> isize {
    signalling(|context| context.unordered(a.bits(), b.bits())).into()
}

#[inline(always)]
pub fn f16_compare_less(a: Half, b: Half) -> isize {
    signalling(|context| context.compare(a.bits(), b.bits(), 1))
}

#[inline(always)]
pub fn f16_compare_greater(a: Half, b: Half) -> isize {
    signalling(|context| context.compare(a.bits(), b.bits(), -1))
}

#[inline(always)]
pub fn f16_neg(a: Half) -> Half {
    Half::from_bits(a.bits() ^ F16.sign() as u16)
}
