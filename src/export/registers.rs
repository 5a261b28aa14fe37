//! Carriers for FP and vector registers, on targets other than x86-64.

use super::carrier::carries;
use crate::arch::Half;

/// s390x keeps every format at the top of its register.
const POSITION: u32 = if cfg!(target_arch = "s390x") { 16 } else { 0 };
/// These targets want a result NaN-boxed. Their callers do not box an argument.
const BOX: u32 =
    if cfg!(any(target_arch = "riscv32", target_arch = "riscv64", target_arch = "loongarch64")) {
        0xffff_0000
    } else {
        0
    };

/// 16 bits in an FP register.
#[repr(transparent)]
pub struct InFloat(f32);
carries!(InFloat => Half,
    unpack: |register| Half::from_bits((register.0.to_bits() >> POSITION) as u16),
    pack: |half| Self(f32::from_bits(u32::from(half.bits()) << POSITION | BOX)),
);

cfg_select! {
    target_arch = "aarch64" => {
        /// A binary128 travels as a vector does.
        #[repr(transparent)]
        pub struct Quad(core::arch::aarch64::uint8x16_t);
        carries!(Quad => u128,
            // SAFETY: both types are 16 bytes in which every pattern is valid.
            unpack: |quad| unsafe { core::mem::transmute::<Self, u128>(quad) },
            // SAFETY: likewise.
            pack: |bits| unsafe { core::mem::transmute::<u128, Self>(bits) },
        );
    }
    _ => {
        /// A binary128 travels as an integer of its size does.
        pub type Quad = u128;
    }
}
