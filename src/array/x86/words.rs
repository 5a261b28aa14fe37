//! Four 32-bit words in an xmm register, with SSE2's operations on them.

use crate::array::element::Element;
use crate::cpu::intrinsics::*;
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

#[derive(Clone, Copy)]
pub struct Words(__m128i);

macro_rules! sse2 {
    ($intrinsics:expr) => {
        // SAFETY: this module is built only for targets with SSE2, and no memory is involved.
        Words(unsafe { $intrinsics })
    };
}

impl From<u32> for Words {
    #[inline(always)]
    fn from(word: u32) -> Self {
        sse2!(_mm_set1_epi32(word as i32))
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $intrinsic:ident;)*) => {$(
        impl<Other: Into<Self>> $trait<Other> for Words {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                sse2!($intrinsic(self.0, other.into().0))
            }
        }
    )*};
}

operators! {
    Add::add = _mm_add_epi32;
    Sub::sub = _mm_sub_epi32;
    BitAnd::bitand = _mm_and_si128;
    BitOr::bitor = _mm_or_si128;
    BitXor::bitxor = _mm_xor_si128;
}

impl Shl<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: u32) -> Self {
        sse2!(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(places as i32)))
    }
}

impl Shr<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: u32) -> Self {
        sse2!(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(places as i32)))
    }
}

impl Words {
    /// All ones where the word, as a signed integer, is the greater.
    #[inline(always)]
    pub fn exceeds(self, other: impl Into<Self>) -> Self {
        sse2!(_mm_cmpgt_epi32(self.0, other.into().0))
    }

    /// 1 where the words differ, else 0.
    #[inline(always)]
    pub fn differs(self, other: impl Into<Self>) -> Self {
        let equal = sse2!(_mm_cmpeq_epi32(self.0, other.into().0));
        equal + 1
    }

    /// `ones` where this mask is set, and elsewhere `zeros`.
    #[inline(always)]
    pub fn select(self, ones: impl Into<Self>, zeros: Self) -> Self {
        self & ones | sse2!(_mm_andnot_si128(self.0, zeros.0))
    }

    /// The bits of each integer as a float. It must be exact, or the mode would matter.
    #[inline(always)]
    pub fn as_float(self) -> Self {
        sse2!(_mm_castps_si128(_mm_cvtepi32_ps(self.0)))
    }

    /// The integer part of the float with these bits.
    #[inline(always)]
    pub fn truncated(self) -> Self {
        sse2!(_mm_cvttps_epi32(_mm_castsi128_ps(self.0)))
    }

    /// Reads four elements. A double is reduced to its head, as in `soft::head`.
    #[inline(always)]
    pub unsafe fn load<From: Element>(from: *const From) -> Self {
        // SAFETY: the caller has four elements there.
        unsafe {
            match size_of::<From>() {
                2 => Self(_mm_unpacklo_epi16(_mm_loadl_epi64(from.cast()), _mm_setzero_si128())),
                4 => Self(_mm_loadu_si128(from.cast())),
                _ => {
                    let (a, b) = (_mm_loadu_ps(from.cast()), _mm_loadu_ps(from.add(2).cast()));
                    let high = Self(_mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(a, b)));
                    let low = Self(_mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(a, b)));
                    high | low.differs(0)
                }
            }
        }
    }

    /// Writes four elements: the low half of each word, all of it, or it as the head of a double.
    #[inline(always)]
    pub unsafe fn store<To: Element>(self, to: *mut To) {
        // SAFETY: the caller has four elements there.
        unsafe {
            match size_of::<To>() {
                2 => {
                    let extended = _mm_srai_epi32::<16>((self << 16).0);
                    _mm_storel_epi64(to.cast(), _mm_packs_epi32(extended, extended));
                }
                4 => _mm_storeu_si128(to.cast(), self.0),
                _ => {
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
