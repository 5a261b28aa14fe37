//! One element to nearest-even, for calls so short that reaching the AVX2 code would cost more.
//!
//! As there, MXCSR does not matter. Instructions are in `asm!` so that the caller need not be AVX
//! code.

use crate::array::element::{Element, Kind::*};
use crate::format::{self, F64_HEAD};
use core::arch::asm;

/// False for a rare input. The CPU must have AVX2 and F16C, and each pointer must be good for an
/// element.
#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(to: *mut To, from: *const From) -> bool {
    // SAFETY: the caller's promise. The instructions touch only those two elements.
    unsafe {
        let Some(float) = load::<To, From>(from) else { return false };
        match To::KIND {
            F16 => {
                let half: f32;
                asm!("vcvtps2ph {0}, {0}, 0", inout(xmm_reg) float => half, options(nomem, nostack));
                *to.cast() = half.to_bits() as u16;
            }
            Bf16 if is_nan(float.to_bits()) => return false,
            Bf16 => {
                *to.cast() = ((float.to_bits() + 0x7fff + (float.to_bits() >> 16 & 1)) >> 16) as u16
            }
            F32 => *to.cast() = float.to_bits(),
            F64 => asm!(
                "vcvtss2sd {0}, {0}, {0}",
                "vmovq [{1}], {0}",
                inout(xmm_reg) float => _,
                in(reg) to,
                options(nostack),
            ),
        }
    }
    true
}

/// The element as a float that converts to `To` as it does.
#[inline(always)]
unsafe fn load<To: Element, From: Element>(from: *const From) -> Option<f32> {
    const LEAST_FLOAT: u64 = ((F64_HEAD.bias() + 1 - format::F32.bias()) as u64) << 52;
    let float;
    // SAFETY: as for `convert`.
    unsafe {
        match (From::KIND, To::KIND) {
            (F32, _) => float = *from.cast(),
            (F64, Bf16) if (*from.cast::<u64>() << 1).wrapping_sub(1) < (LEAST_FLOAT << 1) - 1 => {
                return None;
            }
            // A low word that is not zero becomes its top bit alone.
            (F64, _) => asm!(
                "vmovq {0}, [{1}]",
                "vpsignd {2}, {2}, {0}",
                "vblendps {0}, {0}, {2}, 1",
                "vcvtpd2ps {0}, {0}",
                out(xmm_reg) float,
                in(reg) from,
                inout(xmm_reg) f32::from_bits(1 << 31) => _,
                options(nostack, readonly),
            ),
            (F16, _) => asm!(
                "vpbroadcastw {0}, word ptr [{1}]",
                "vcvtph2ps {0}, {0}",
                out(xmm_reg) float,
                in(reg) from,
                options(nostack, readonly),
            ),
            (Bf16, to) => {
                let bits = u32::from(*from.cast::<u16>()) << 16;
                let is_subnormal =
                    (bits << 1).wrapping_sub(1) < (format::F32.min_normal() << 1) - 1;
                let is_rare = if matches!(to, F32) { is_nan(bits) } else { is_subnormal };
                return (!is_rare).then(|| f32::from_bits(bits));
            }
        }
    }
    Some(float)
}

#[inline(always)]
fn is_nan(bits: u32) -> bool {
    bits << 1 > format::F32.infinity() << 1
}
