//! Four 32-bit words in an xmm register, with SSE2's operations on them.

use super::kernels::{Register, Shorts};
use crate::isa::shared::element::{Element, Kind};
use crate::isa::shared::lanes::{Lanes, Vector, instructions};
use crate::isa::x86::cpu::intrinsics::*;

pub type U32x4 = Vector<__m128i>;

// This module is built only for targets with SSE2.
instructions!(Lanes for __m128i {
    fn splat(word: u32) { _mm_set1_epi32(word as i32) }
    fn add(self, other: Self) { _mm_add_epi32(self, other) }
    fn sub(self, other: Self) { _mm_sub_epi32(self, other) }
    fn and(self, other: Self) { _mm_and_si128(self, other) }
    fn or(self, other: Self) { _mm_or_si128(self, other) }
    fn shift_left(self, places: u32) { _mm_sll_epi32(self, _mm_cvtsi32_si128(places as i32)) }
    fn shift_right(self, places: u32) { _mm_srl_epi32(self, _mm_cvtsi32_si128(places as i32)) }
    fn greater(self, other: Self) { _mm_cmpgt_epi32(self, other) }
    fn blend(self, ones: Self, zeros: Self) {
        _mm_or_si128(_mm_and_si128(self, ones), _mm_andnot_si128(self, zeros))
    }
});

instructions!(Lanes for Shorts<__m128i> {
    fn splat(short: u32) { Self(_mm_set1_epi16(short as i16)) }
    fn add(self, other: Self) { Self(_mm_add_epi16(self.0, other.0)) }
    fn sub(self, other: Self) { Self(_mm_sub_epi16(self.0, other.0)) }
    fn and(self, other: Self) { Self(_mm_and_si128(self.0, other.0)) }
    fn or(self, other: Self) { Self(_mm_or_si128(self.0, other.0)) }
    fn shift_left(self, places: u32) { Self(_mm_sll_epi16(self.0, _mm_cvtsi32_si128(places as i32))) }
    fn shift_right(self, places: u32) { Self(_mm_srl_epi16(self.0, _mm_cvtsi32_si128(places as i32))) }
    fn greater(self, other: Self) { Self(_mm_cmpgt_epi16(self.0, other.0)) }
    fn blend(self, ones: Self, zeros: Self) {
        Self(_mm_or_si128(_mm_and_si128(self.0, ones.0), _mm_andnot_si128(self.0, zeros.0)))
    }
});

instructions!(Register for __m128i {
    fn as_float(self) { _mm_castps_si128(_mm_cvtepi32_ps(self)) }
    fn truncated(self) { _mm_cvttps_epi32(_mm_castsi128_ps(self)) }
    fn top(self) { _mm_srai_epi32::<16>(self) }
    fn pack(self, other: Self) { _mm_packs_epi32(self, other) }
    fn max_i16(self, other: Self) { _mm_max_epi16(self, other) }
    fn saturating_sub_u16(self, other: Self) { _mm_subs_epu16(self, other) }
});

impl U32x4 {
    /// 1 where the words differ, else 0.
    #[inline(always)]
    pub fn differs(self, other: impl Into<Self>) -> Self {
        // SAFETY: the target has SSE2.
        Self(unsafe { _mm_cmpeq_epi32(self.0, other.into().0) }) + 1
    }

    /// Reads four elements. A double is reduced to its high word.
    #[inline(always)]
    pub unsafe fn load<From: Element>(from: *const From) -> Self {
        // SAFETY: the caller has four elements there.
        unsafe {
            match From::KIND {
                Kind::F16 | Kind::Bf16 => {
                    Self(_mm_unpacklo_epi16(_mm_loadl_epi64(from.cast()), _mm_setzero_si128()))
                }
                Kind::F32 => Self(_mm_loadu_si128(from.cast())),
                Kind::F64 => {
                    let (a, b) = (_mm_loadu_ps(from.cast()), _mm_loadu_ps(from.add(2).cast()));
                    let high = Self(_mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(a, b)));
                    let low = Self(_mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(a, b)));
                    high | low.differs(0)
                }
            }
        }
    }

    /// Writes four elements: the low half of each word, all of it, or it as a double's high word.
    #[inline(always)]
    pub unsafe fn store<To: Element>(self, to: *mut To) {
        // SAFETY: the caller has four elements there.
        unsafe {
            match To::KIND {
                Kind::F16 | Kind::Bf16 => {
                    let extended = _mm_srai_epi32::<16>((self << 16).0);
                    _mm_storel_epi64(to.cast(), _mm_packs_epi32(extended, extended));
                }
                Kind::F32 => _mm_storeu_si128(to.cast(), self.0),
                Kind::F64 => {
                    _mm_storeu_si128(to.cast(), _mm_unpacklo_epi32(_mm_setzero_si128(), self.0));
                    _mm_storeu_si128(
                        to.add(2).cast(),
                        _mm_unpackhi_epi32(_mm_setzero_si128(), self.0),
                    );
                }
            }
        }
    }
}
