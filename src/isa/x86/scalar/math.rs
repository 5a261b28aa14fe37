//! The math functions' tables, with the hardware to round their values.
#![forbid(unsafe_code)]

use super::conversions::{f32_to_bf16, f32_to_f16};
use super::{Bits16, f16c, lane::Lane};
use crate::format::F32;
use crate::isa::portable::scalar as portable;
use crate::math::{Scaled, Symmetry, Unary};

#[inline(always)]
pub fn by_quadratics(function: &Unary, a: Bits16) -> Option<Bits16> {
    let (bits, _) = function.folded(a.bits());
    let piece = function.quadratics.piece(bits)?;
    let float = Lane::from_u32(piece.at(bits) as u32).i32_to_f32();
    // The sign is flipped first, since the rounding mode may treat the two signs differently.
    let sign = match function.symmetry {
        Symmetry::Odd => (Lane::from_f64(a.register()) & 0x8000).shift_left::<16>(),
        _ => Lane::from_u32(0),
    };
    f16c::lone_float_to_f16(float.mul_f32(Lane::from_u32(piece.unit) | sign))
}

/// Rounds the value to a float in the current mode, and clears the rest of the register. The value must be
/// in a float's normal range.
#[inline(always)]
fn as_float(value: Scaled) -> Lane {
    let sign = u32::from(value.flip) << 16;
    let scale = ((value.exponent as u32) << F32.fraction_bits).wrapping_add(sign);
    Lane::from_u32(value.integer as u32).i32_to_f32().add_u32(scale)
}

#[inline(always)]
pub fn scaled_to_f16(value: Scaled) -> Bits16 {
    let float = as_float(value);
    f16c::lone_float_to_f16(float).unwrap_or_else(|| shared::f32_to_f16(float.f32()))
}

#[inline(always)]
pub fn scaled_to_bf16(value: Scaled) -> Bits16 {
    // The integer has 1 to 31 bits, so these exponents keep the value in a float's normal range.
    match value.exponent {
        -126..=96 => f32_to_bf16(as_float(value).f32()),
        _ => portable::scaled_to_bf16(value),
    }
}

/// All the math functions share this.
mod shared {
    use super::Bits16;

    #[inline(never)]
    pub fn f32_to_f16(value: f32) -> Bits16 {
        super::f32_to_f16(value)
    }
}
