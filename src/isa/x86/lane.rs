//! The low 64 bits of an xmm register, and the SSE2 instructions that work on them.
//!
//! Arithmetic is in `asm!` for the reason that `single` gives. Junk above the lane is harmless, except
//! as noted.
#![allow(unsafe_code)]

use crate::isa::x86::cpu::intrinsics::*;
use core::arch::asm;
use core::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub struct Lane(pub __m128i);

macro_rules! sse2 {
    ($intrinsics:expr) => {
        // SAFETY: this module is built only for targets with SSE2, and no memory is involved.
        unsafe { $intrinsics }
    };
}

macro_rules! arithmetic {
    ($($name:ident = $instruction:literal;)*) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            // SAFETY: an SSE2 instruction that changes only its operand and the exception flags.
            unsafe {
                asm!(
                    concat!($instruction, " {}, {}"),
                    inout(xmm_reg) self.0,
                    in(xmm_reg) other.0,
                    options(nomem, nostack),
                );
            }
            self
        }
    )*};
}

impl Lane {
    #[inline(always)]
    pub fn from_bits(bits: u64) -> Self {
        Self(sse2!(_mm_set_epi64x(0, bits as i64)))
    }

    #[inline(always)]
    pub fn from_u32(bits: u32) -> Self {
        Self(sse2!(_mm_cvtsi32_si128(bits as i32)))
    }

    /// The double of an integer that fits one exactly.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn of_integer(value: i64) -> Self {
        let mut lane = Self::from_bits(0);
        // SAFETY: as in `narrow`.
        unsafe {
            asm!("cvtsi2sd {}, {}", inout(xmm_reg) lane.0, in(reg) value, options(nomem, nostack))
        };
        lane
    }

    #[inline(always)]
    pub fn from_f64(value: f64) -> Self {
        Self(sse2!(_mm_castpd_si128(_mm_set_sd(value))))
    }

    #[inline(always)]
    pub fn from_f32(value: f32) -> Self {
        Self(sse2!(_mm_castps_si128(_mm_set_ss(value))))
    }

    /// Tests the bits, since a float comparison from the compiler might raise invalid.
    #[inline(always)]
    pub fn is_nan_f64(self) -> bool {
        self.f64().to_bits() << 1 > f64::INFINITY.to_bits() << 1
    }

    #[inline(always)]
    pub fn f64(self) -> f64 {
        sse2!(_mm_cvtsd_f64(_mm_castsi128_pd(self.0)))
    }

    #[inline(always)]
    pub fn f32(self) -> f32 {
        sse2!(_mm_cvtss_f32(_mm_castsi128_ps(self.0)))
    }

    #[inline(always)]
    pub fn shift_left<const PLACES: i32>(self) -> Self {
        Self(sse2!(_mm_slli_epi64::<PLACES>(self.0)))
    }

    #[inline(always)]
    pub fn shift_right<const PLACES: i32>(self) -> Self {
        Self(sse2!(_mm_srli_epi64::<PLACES>(self.0)))
    }

    #[inline(always)]
    pub fn add_bits(self, bits: u64) -> Self {
        self.add_lane(Self::from_bits(bits))
    }

    #[inline(always)]
    pub fn add_lane(self, other: Self) -> Self {
        Self(sse2!(_mm_add_epi64(self.0, other.0)))
    }

    /// Adds to the low 32 bits, with no carry out of them.
    #[inline(always)]
    pub fn add_u32(self, bits: u32) -> Self {
        Self(sse2!(_mm_add_epi32(self.0, Self::from_u32(bits).0)))
    }

    /// The greater of two positive powers of two. A 16-bit integer maximum is enough, since only their top
    /// 16 bits can be set.
    #[inline(always)]
    pub fn at_least(self, power: u64) -> Self {
        Self(sse2!(_mm_max_epi16(self.0, Self::from_bits(power).0)))
    }

    /// All ones in each 32-bit part that exceeds `limit`.
    #[inline(always)]
    pub fn exceeds_i32(self, limit: u32) -> Self {
        Self(sse2!(_mm_cmpgt_epi32(self.0, _mm_set1_epi32(limit as i32))))
    }

    #[inline(always)]
    pub fn saturating_sub_u16(self, other: Self) -> Self {
        Self(sse2!(_mm_subs_epu16(self.0, other.0)))
    }

    /// Converts all four parts of the register.
    #[inline(always)]
    pub fn i32_to_f32(mut self) -> Self {
        // SAFETY: as in `narrow`.
        unsafe { asm!("cvtdq2ps {0}, {0}", inout(xmm_reg) self.0, options(nomem, nostack)) };
        self
    }

    #[cfg(f16c_dispatch)]
    arithmetic! {
        add_f32 = "addss";
        sub_f32 = "subss";
        div_f32 = "divss";
        sqrt_f32 = "sqrtss";
    }

    #[cfg(math_forms)]
    arithmetic! {
        sqrt_f64 = "sqrtsd";
    }

    arithmetic! {
        mul_f32 = "mulss";
        add_f64 = "addsd";
        sub_f64 = "subsd";
        mul_f64 = "mulsd";
        div_f64 = "divsd";
        min_f64 = "minsd";
        differs_f64 = "cmpneqsd";
        less_f64 = "cmpltsd";
    }

    /// Rounds a double to a float, and leaves the bits above the float as they were.
    #[inline(always)]
    pub fn narrow(mut self) -> Self {
        // SAFETY: an SSE2 instruction that changes only its operand and the exception flags.
        unsafe { asm!("cvtsd2ss {0}, {0}", inout(xmm_reg) self.0, options(nomem, nostack)) };
        self
    }

    /// The lane's float as a double.
    #[inline(always)]
    pub fn widen(mut self) -> Self {
        // SAFETY: as in `narrow`.
        unsafe { asm!("cvtss2sd {0}, {0}", inout(xmm_reg) self.0, options(nomem, nostack)) };
        self
    }

    /// The float as a double.
    #[inline(always)]
    pub fn widened(value: f32) -> Self {
        let wide;
        // SAFETY: as in `narrow`. Working in place avoids a dependency on an unrelated register.
        unsafe {
            asm!("cvtss2sd xmm0, xmm0", in("xmm0") value, lateout("xmm0") wide, options(nomem, nostack));
        }
        Self(wide)
    }
}

#[inline(always)]
pub fn truncated(value: f32) -> i32 {
    let whole;
    // SAFETY: an SSE instruction that changes only its output and the exception flags.
    unsafe {
        asm!("cvttss2si {:e}, {}", out(reg) whole, in(xmm_reg) value, options(nomem, nostack))
    };
    whole
}

/// Rounds a float that fits, in the current mode.
#[cfg(math_forms)]
#[inline(always)]
pub fn rounded(value: f32) -> i32 {
    let whole;
    // SAFETY: an SSE instruction that changes only its output and the exception flags.
    unsafe {
        asm!("cvtss2si {:e}, {}", out(reg) whole, in(xmm_reg) value, options(nomem, nostack))
    };
    whole
}

impl BitXor for Lane {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(sse2!(_mm_xor_si128(self.0, other.0)))
    }
}

impl BitAnd for Lane {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(sse2!(_mm_and_si128(self.0, other.0)))
    }
}

impl BitAnd<u64> for Lane {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, mask: u64) -> Self {
        self & Self::from_bits(mask)
    }
}

impl BitOr for Lane {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(sse2!(_mm_or_si128(self.0, other.0)))
    }
}

impl BitOr<u64> for Lane {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, bits: u64) -> Self {
        self | Self::from_bits(bits)
    }
}
