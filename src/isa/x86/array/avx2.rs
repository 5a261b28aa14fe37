//! The AVX2 conversions, on sixteen elements in registers.
//!
//! Each is right whatever MXCSR says. `general` takes any values in any mode, with no branch on them.
//! `quick` only rounds to nearest. For two conversions it uses fewer instructions, and returns `None` for a
//! block that holds a special value.
//!
//! The compiler assumes the default FP environment, so an instruction whose result MXCSR can change
//! is in `asm!`. The two widenings are not. vcvtph2ps is exact and ignores the flush settings, and
//! vcvtps2pd is exact on what it gets here, which is never subnormal.
#![allow(unsafe_op_in_unsafe_fn, reason = "the only hazard is AVX2 itself, which callers detect")]

use super::kernels::{Register, Shorts, narrow, widen};
use crate::Rounding::{self, *};
use crate::format::{BF16, F32, F64_HIGH};
use crate::isa::shared::element::Conversion::{self, *};
use crate::isa::shared::lanes::{Lanes, Vector, instructions};
use crate::isa::x86::cpu::intrinsics::*;
use core::arch::asm;

// Only this module makes such a vector, and its callers detect AVX2.
instructions!(Lanes for __m256i {
    fn splat(word: u32) { _mm256_set1_epi32(word as i32) }
    fn add(self, other: Self) { _mm256_add_epi32(self, other) }
    fn sub(self, other: Self) { _mm256_sub_epi32(self, other) }
    fn and(self, other: Self) { _mm256_and_si256(self, other) }
    fn or(self, other: Self) { _mm256_or_si256(self, other) }
    fn shift_left(self, places: u32) { _mm256_sll_epi32(self, _mm_cvtsi32_si128(places as i32)) }
    fn shift_right(self, places: u32) { _mm256_srl_epi32(self, _mm_cvtsi32_si128(places as i32)) }
    fn greater(self, other: Self) { _mm256_cmpgt_epi32(self, other) }
    fn blend(self, ones: Self, zeros: Self) { _mm256_blendv_epi8(zeros, ones, self) }
});

instructions!(Lanes for Shorts<__m256i> {
    fn splat(short: u32) { Self(_mm256_set1_epi16(short as i16)) }
    fn add(self, other: Self) { Self(_mm256_add_epi16(self.0, other.0)) }
    fn sub(self, other: Self) { Self(_mm256_sub_epi16(self.0, other.0)) }
    fn and(self, other: Self) { Self(_mm256_and_si256(self.0, other.0)) }
    fn or(self, other: Self) { Self(_mm256_or_si256(self.0, other.0)) }
    fn shift_left(self, places: u32) { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(places as i32))) }
    fn shift_right(self, places: u32) { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(places as i32))) }
    fn greater(self, other: Self) { Self(_mm256_cmpgt_epi16(self.0, other.0)) }
    fn blend(self, ones: Self, zeros: Self) {
        Self(_mm256_or_si256(_mm256_and_si256(self.0, ones.0), _mm256_andnot_si256(self.0, zeros.0)))
    }
});

instructions!(Register for __m256i {
    fn as_float(self) { _mm256_castps_si256(_mm256_cvtepi32_ps(self)) }
    fn truncated(self) { _mm256_cvttps_epi32(_mm256_castsi256_ps(self)) }
    fn top(self) { _mm256_srai_epi32::<16>(self) }
    fn pack(self, other: Self) { _mm256_packs_epi32(self, other) }
    fn max_i16(self, other: Self) { _mm256_max_epi16(self, other) }
    fn saturating_sub_u16(self, other: Self) { _mm256_subs_epu16(self, other) }
});

/// Sixteen elements, in as many registers as they fill.
pub type Block = [__m256i; 4];

#[inline(always)]
pub unsafe fn quick(conversion: Conversion, block @ [a, b, c, d]: Block) -> Option<Block> {
    match conversion {
        F64ToBf16 => Some([f64_to_normal_bf16([high_words(a, b), high_words(c, d)])?; 4]),
        // Denormals-are-zero would lose a subnormal on the way to double.
        Bf16ToF64 if any(within16(and16(a, 0x7fff), 1, 0x0080)) => None,
        Bf16ToF64 => Some(normal_bf16_to_f64(a)),
        _ => Some(general(conversion, block, NearestEven)),
    }
}

#[inline(always)]
pub unsafe fn general(conversion: Conversion, block: Block, mode: Rounding) -> Block {
    let ([a, b, c, d], zero) = (block, _mm256_setzero_si256());
    let halves = |halves| [halves, zero, zero, zero];
    match conversion {
        F32ToF16 => halves(_mm256_set_m128i(f32_to_f16(b, mode), f32_to_f16(a, mode))),
        F32ToBf16 => halves(f32_to_bf16([a, b], mode)),
        F16ToBf16 => {
            let [low, high] = f16_to_f32(a);
            halves(f32_to_bf16([_mm256_castps_si256(low), _mm256_castps_si256(high)], mode))
        }
        Bf16ToF16 => {
            let [low, high] = bf16_to_f32(a);
            halves(_mm256_set_m128i(f32_to_f16(high, mode), f32_to_f16(low, mode)))
        }
        // A double outside a float's range may overflow or flush on the way. When rounding to nearest, the
        // half is still right.
        F64ToF16 if mode == NearestEven => {
            let [low, high] =
                [round_to_f16(to_odd_floats(a, b), mode), round_to_f16(to_odd_floats(c, d), mode)];
            halves(_mm256_set_m128i(high, low))
        }
        F64ToF16 => {
            let [low, high] = [
                round_to_f16(to_clamped_floats(a, b), mode),
                round_to_f16(to_clamped_floats(c, d), mode),
            ];
            halves(_mm256_set_m128i(high, low))
        }
        F64ToBf16 => {
            halves(in_order(narrow([high_words(a, b), high_words(c, d)], F64_HIGH, BF16, mode)))
        }
        F16ToF32 => {
            let [low, high] = f16_to_f32(a);
            [_mm256_castps_si256(low), _mm256_castps_si256(high), zero, zero]
        }
        F16ToF64 => {
            let [low, high] = f16_to_f32(a);
            doubles([
                _mm256_castps256_ps128(low),
                _mm256_extractf128_ps::<1>(low),
                _mm256_castps256_ps128(high),
                _mm256_extractf128_ps::<1>(high),
            ])
        }
        Bf16ToF32 => {
            let is_nan = _mm256_cmpgt_epi16(and16(a, 0x7fff), _mm256_set1_epi16(0x7f80));
            let [low, high] = bf16_to_f32(_mm256_or_si256(a, and16(is_nan, 0x0040)));
            [low, high, zero, zero]
        }
        Bf16ToF64 => {
            let [[a, b], [c, d]] = [
                eight_bf16_to_f64(_mm256_castsi256_si128(a)),
                eight_bf16_to_f64(_mm256_extracti128_si256::<1>(a)),
            ];
            [a, b, c, d]
        }
    }
}

#[inline(always)]
unsafe fn f32_to_bf16([a, b]: [__m256i; 2], mode: Rounding) -> __m256i {
    let packed = _mm256_packus_epi32(Vector(a).f32_to_bf16(mode).0, Vector(b).f32_to_bf16(mode).0);
    _mm256_permute4x64_epi64::<0b11_01_10_00>(packed)
}

/// A signalling NaN is not quieted.
#[inline(always)]
unsafe fn bf16_to_f32(values: __m256i) -> [__m256i; 2] {
    let (spread, zero) =
        (_mm256_permute4x64_epi64::<0b11_01_10_00>(values), _mm256_setzero_si256());
    [_mm256_unpacklo_epi16(zero, spread), _mm256_unpackhi_epi16(zero, spread)]
}

#[inline(always)]
unsafe fn eight_bf16_to_f64(values: __m128i) -> [__m256i; 2] {
    let words = widen(Vector(_mm256_cvtepu16_epi32(values)), BF16, F64_HIGH).0;
    let (spread, zero) = (_mm256_permute4x64_epi64::<0b11_01_10_00>(words), _mm256_setzero_si256());
    [_mm256_unpacklo_epi32(zero, spread), _mm256_unpackhi_epi32(zero, spread)]
}

#[inline(always)]
unsafe fn normal_bf16_to_f64(values: __m256i) -> Block {
    let (low, high) = (_mm256_castsi256_si128(values), _mm256_extracti128_si256::<1>(values));
    let zero = _mm_setzero_si128();
    doubles([
        _mm_castsi128_ps(_mm_unpacklo_epi16(zero, low)),
        _mm_castsi128_ps(_mm_unpackhi_epi16(zero, low)),
        _mm_castsi128_ps(_mm_unpacklo_epi16(zero, high)),
        _mm_castsi128_ps(_mm_unpackhi_epi16(zero, high)),
    ])
}

#[inline(always)]
unsafe fn and16(lanes: __m256i, mask: u16) -> __m256i {
    _mm256_and_si256(lanes, _mm256_set1_epi16(mask as i16))
}

/// Whether each lane is in `start..end`. The addition moves `start` to the least signed value.
#[inline(always)]
unsafe fn within16(lanes: __m256i, start: u16, end: u16) -> __m256i {
    let moved = _mm256_add_epi16(lanes, _mm256_set1_epi16((0x8000 - start) as i16));
    _mm256_cmpgt_epi16(_mm256_set1_epi16((0x8000 + end - start) as i16), moved)
}

#[inline(always)]
unsafe fn any(mask: __m256i) -> bool {
    _mm256_movemask_epi8(mask) != 0
}

#[inline(always)]
unsafe fn doubles([a, b, c, d]: [__m128; 4]) -> Block {
    [
        _mm256_castpd_si256(_mm256_cvtps_pd(a)),
        _mm256_castpd_si256(_mm256_cvtps_pd(b)),
        _mm256_castpd_si256(_mm256_cvtps_pd(c)),
        _mm256_castpd_si256(_mm256_cvtps_pd(d)),
    ]
}

#[inline(always)]
unsafe fn f16_to_f32(halves: __m256i) -> [__m256; 2] {
    [
        _mm256_cvtph_ps(_mm256_castsi256_si128(halves)),
        _mm256_cvtph_ps(_mm256_extracti128_si256::<1>(halves)),
    ]
}

/// Being `asm!`, this is also never merged with a store, which would be half as fast on Zen.
#[inline]
#[target_feature(enable = "avx2,f16c")]
unsafe fn vcvtps2ph<const MODE: i32>(floats: __m256) -> __m128i {
    let halves;
    asm!("vcvtps2ph {}, {}, {MODE}", lateout(xmm_reg) halves, in(ymm_reg) floats, MODE = const MODE, options(nomem, nostack));
    halves
}

#[inline]
#[target_feature(enable = "avx2,f16c")]
unsafe fn vcvtpd2ps(doubles: __m256i) -> __m128 {
    let floats;
    asm!("vcvtpd2ps {}, {}", lateout(xmm_reg) floats, in(ymm_reg) doubles, options(nomem, nostack));
    floats
}

#[inline(always)]
unsafe fn round_to_f16(floats: __m256, mode: Rounding) -> __m128i {
    match mode {
        NearestEven => vcvtps2ph::<_MM_FROUND_TO_NEAREST_INT>(floats),
        TowardZero => vcvtps2ph::<_MM_FROUND_TO_ZERO>(floats),
        Up => vcvtps2ph::<_MM_FROUND_TO_POS_INF>(floats),
        Down => vcvtps2ph::<_MM_FROUND_TO_NEG_INF>(floats),
    }
}

#[inline(always)]
unsafe fn f32_to_f16(mut floats: __m256i, mode: Rounding) -> __m128i {
    if mode != NearestEven {
        // A subnormal becomes a tiny normal, so that denormals-are-zero cannot stop it rounding away.
        let magnitude = (Vector(floats) & 0x7fff_ffff).0;
        let least = _mm256_sign_epi32(_mm256_set1_epi32(1 << 23), magnitude);
        floats = _mm256_or_si256(floats, _mm256_max_epi32(magnitude, least));
    }
    round_to_f16(_mm256_castsi256_ps(floats), mode)
}

/// Floats that round to half as the doubles do. The low 32 bits of each double are replaced by one sticky
/// bit, so the conversion to float is exact for values in a float's range.
#[inline(always)]
unsafe fn to_odd_floats(a: __m256i, b: __m256i) -> __m256 {
    #[inline(always)]
    unsafe fn four(doubles: __m256i) -> __m128 {
        let sticky = _mm256_sign_epi32(_mm256_set1_epi32(i32::MIN), doubles);
        vcvtpd2ps(_mm256_blend_epi32::<0b0101_0101>(doubles, sticky))
    }
    _mm256_set_m128(four(b), four(a))
}

/// The high words of eight doubles, in the order 0 1 4 5 2 3 6 7.
#[inline(always)]
unsafe fn high_words(a: __m256i, b: __m256i) -> __m256i {
    let (a, b) = (_mm256_castsi256_ps(a), _mm256_castsi256_ps(b));
    let high = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(a, b));
    let low = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(a, b));
    _mm256_or_si256(high, _mm256_min_epu32(low, _mm256_set1_epi32(1)))
}

/// Floats that round to half as the doubles do in every mode. None is subnormal.
#[inline(always)]
unsafe fn to_clamped_floats(a: __m256i, b: __m256i) -> __m256 {
    const ONE: u32 = F64_HIGH.one();
    const REACH: u32 = 64 << F64_HIGH.fraction_bits;
    let words = Vector(high_words(a, b));
    let magnitude = words & (F64_HIGH.sign() - 1);
    let least = _mm256_sign_epi32(__m256i::splat(ONE - REACH), magnitude.0);
    let greatest = magnitude.exceeds(F64_HIGH.infinity() - 1) >> 1 | (ONE + REACH);
    let clamped = Vector(_mm256_min_epi32(_mm256_max_epi32(magnitude.0, least), greatest.0));
    // Within a float's range, a wider exponent is rebiased by keeping its top bit and its low seven bits.
    let aligned = clamped << (F32.fraction_bits - F64_HIGH.fraction_bits);
    let floats = words & 3 << 30 | aligned & !(3 << 30);
    _mm256_castsi256_ps(_mm256_permute4x64_epi64::<0b11_01_10_00>(floats.0))
}

/// Undoes the shuffles of `high_words` and of packing.
#[inline(always)]
unsafe fn in_order(packed: __m256i) -> __m256i {
    _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
}

/// The top 16 bits of the double 2^`power`.
const fn top_of(power: i16) -> u16 {
    ((1023 + power) as u16) << 4
}

/// Clamping handles zeros and overflows. The result is `None` if any value needs a subnormal or a NaN.
#[inline(always)]
unsafe fn f64_to_normal_bf16([a, b]: [__m256i; 2]) -> Option<__m256i> {
    #[inline(always)]
    unsafe fn rounded(high_words: __m256i) -> __m256i {
        let rebiased = (Vector(high_words) & 0x7fff_ffff) - ((1023 - 127) << 20);
        _mm256_srai_epi32::<13>(rebiased.incremented(rebiased, 13, NearestEven).0)
    }
    let tops = a.top().pack(b.top());
    let magnitudes = and16(tops, 0x7fff);
    let is_special = _mm256_cmpgt_epi16(magnitudes, _mm256_set1_epi16(top_of(1024) as i16 - 1));
    if any(_mm256_or_si256(within16(magnitudes, top_of(-134), top_of(-126)), is_special)) {
        return None;
    }
    let positive = rounded(a).pack(rounded(b)).max_i16(_mm256_setzero_si256());
    let clamped = _mm256_min_epi16(positive, _mm256_set1_epi16(0x7f80));
    Some(in_order(_mm256_or_si256(clamped, and16(tops, 0x8000))))
}
