//! The float routines that only the tables hold; see `halfrt_abi::FloatHelper`.
//!
//! A JIT uses them for its other code too, so they follow the FP environment.
//! A float outside an integer type's range gives its nearer end.

use crate::format::F32;
use crate::isa::shared::{environment::rounding, single::Single};
use crate::soft::{flags::Flags, real::Real, real::TOP};

functions! {
    fn __halfrt__powisf2(base: f32, power: i32) -> f32 {
        let (mut square, mut rest) = (Single(base), power.unsigned_abs());
        let mut product = Single(if rest % 2 == 1 { base } else { 1.0 });
        while rest > 1 {
            (square, rest) = (square * square, rest / 2);
            if rest % 2 == 1 {
                product = product * square;
            }
        }
        if power < 0 { Single(1.0) / product } else { product }.0
    }

    fn __halfrt__floattisf(value: i128) -> f32 {
        rounded(value < 0, value.unsigned_abs())
    }

    fn __halfrt__floatuntisf(value: u128) -> f32 {
        rounded(false, value)
    }

    fn __halfrt__fixsfti(value: f32) -> i128 {
        match value.is_sign_negative() {
            true => 0i128.saturating_sub_unsigned(truncated(-value)),
            false => 0i128.saturating_add_unsigned(truncated(value)),
        }
    }

    fn __halfrt__fixunssfti(value: f32) -> u128 {
        if value.is_sign_negative() { 0 } else { truncated(value) }
    }
}

#[inline(always)]
fn rounded(negative: bool, mut magnitude: u128) -> f32 {
    if magnitude == 0 {
        return 0.0;
    }
    let mut scale = 0;
    while magnitude >> 32 != 0 {
        (magnitude, scale) = (magnitude >> 4 | u128::from(magnitude & 15 != 0), scale + 4);
    }
    rounding(|context| {
        let value = context.round_as_float(Real::scaled(negative, magnitude as u32, scale));
        // Adding the significand's leading one carries into the exponent field, so that starts one too
        // small. Only 2^128 overflows, and it comes out as the bits of infinity.
        let binade = (value.exponent as u32 + F32.bias() - 1) << F32.fraction_bits;
        let bits = binade + (value.significand >> (TOP - F32.fraction_bits));
        context.raise(Flags::OVERFLOW.when(bits == F32.infinity()));
        f32::from_bits(u32::from(negative) << F32.sign_position() | bits)
    })
}

/// The sign bit must be clear.
#[inline(always)]
fn truncated(value: f32) -> u128 {
    let (bits, top) = (value.to_bits(), u64::from(value.to_bits() | 1 << 23) << 40);
    // A shift of 128 bits would call another builtin on s390x.
    match bits >> 23 {
        ..127 => 0,
        field @ 127..191 => (top >> (190 - field)).into(),
        field @ 191..255 => {
            u128::from(top >> (254 - field)) << 64 | u128::from(top << 1 << (field - 191))
        }
        _ => u128::MAX,
    }
}

#[cfg(target_arch = "aarch64")]
pub use quad::*;

#[cfg(target_arch = "aarch64")]
mod quad {
    use crate::{Flags, operations::signalling};
    use core::{arch::aarch64::uint8x16_t as Quad, arch::asm, cmp::Ordering};

    const SIGN: u128 = 1 << 127;
    const INFINITY: u128 = 0x7fff << 112;

    functions! {
        fn __halfrt__trunctfsf2(value: Quad) -> f32 {
            // A double with a sticky last bit, and an exponent that is clamped far outside a float's.
            let (sign, magnitude) = ((bits(value) & SIGN) >> 64, bits(value) & !SIGN);
            let field = match magnitude {
                0 => 0,
                INFINITY.. => 0x7ff,
                _ => (magnitude >> 112).clamp(16_383 - 200, 16_383 + 200) - (16_383 - 1023),
            };
            let fraction = magnitude << 16 >> 76 | u128::from(magnitude << 68 != 0);
            let double = f64::from_bits((sign | field << 52 | fraction) as u64);
            let float;
            // SAFETY: it changes only its output and the exception flags.
            unsafe { asm!("fcvt {:s}, {:d}", lateout(vreg) float, in(vreg) double, options(nomem, nostack)) };
            float
        }

        fn __halfrt__eqtf2(a: Quad, b: Quad) -> isize {
            (compare(a, b, false) != Some(Ordering::Equal)).into()
        }

        fn __halfrt__gttf2(a: Quad, b: Quad) -> isize {
            compare(a, b, true).unwrap_or(Ordering::Less) as isize
        }

        fn __halfrt__unordtf2(a: Quad, b: Quad) -> isize {
            compare(a, b, false).is_none().into()
        }
    }

    #[inline(always)]
    fn bits(value: Quad) -> u128 {
        // SAFETY: both types are 16 bytes in which every pattern is valid.
        unsafe { core::mem::transmute(value) }
    }

    #[inline(always)]
    fn compare(a: Quad, b: Quad, any_nan_signals: bool) -> Option<Ordering> {
        let key = |bits: u128| {
            let magnitude = (bits & !SIGN) as i128;
            if bits & !SIGN > INFINITY {
                let signals = any_nan_signals || bits & 1 << 111 == 0;
                signalling(|context| context.raise(Flags::INVALID.when(signals)));
                return None;
            }
            Some(if bits & SIGN == 0 { magnitude } else { -magnitude })
        };
        let (a, b) = (key(bits(a)), key(bits(b)));
        Some(a?.cmp(&b?))
    }
}
