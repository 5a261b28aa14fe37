//! Carriers for the xmm registers of x86-64.

use super::carrier::carries;
use crate::arch::Half;
use core::{arch::x86_64::__m128i, mem::transmute};

/// 16 bits in an FP register.
#[repr(transparent)]
pub struct InFloat(f64);
carries!(InFloat => Half,
    unpack: |register| Half::from_register(register.0),
    pack: |half| Self(half.register()),
);

/// A binary128 in a whole register.
#[repr(transparent)]
pub struct Vector(__m128i);
carries!(Vector => u128,
    // SAFETY: both types are 16 bytes in which every pattern is valid.
    unpack: |vector| unsafe { transmute::<Self, u128>(vector) },
    // SAFETY: likewise.
    pack: |bits| unsafe { transmute::<u128, Self>(bits) },
);
