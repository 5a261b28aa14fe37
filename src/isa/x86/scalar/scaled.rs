//! The last step of a math function whose value came from a table.
#![forbid(unsafe_code)]

use super::conversions::{f32_to_bf16, f32_to_f16};
use super::{Bits16, f16c, lane::Lane};
use crate::format::F32;
use crate::isa::portable::scalar as portable;
use crate::math::Scaled;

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
    f16c::ready().map_or_else(|| shared::f32_to_f16(float.f32()), |f16c| f16c.narrow(float))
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
