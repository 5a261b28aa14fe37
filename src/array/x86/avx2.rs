//! The AVX2 conversions, on sixteen elements in registers.
//!
//! Each is right whatever MXCSR says. `None` means that an input would make it matter: one under the
//! least normal float, or for some conversions one beyond the largest.
//!
//! The compiler assumes the default FP environment, so an instruction whose result MXCSR can change
//! is in `asm!`. The two widenings are not. vcvtph2ps is exact and ignores the flush settings, and
//! vcvtps2pd is exact on what it gets here, which is never subnormal.
#![allow(unsafe_op_in_unsafe_fn, reason = "the only hazard is AVX2 itself, which callers detect")]

use crate::Rounding::{self, *};
use crate::array::element::Conversion::{self, *};
use crate::array::lanes::{Vector, lanes};
use crate::cpu::intrinsics::*;
use core::arch::asm;

// Only this module makes such a vector, and its callers detect AVX2.
lanes!(__m256i {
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

/// Sixteen elements, in as many registers as they fill.
pub type Block = [__m256i; 4];

#[inline(always)]
pub unsafe fn convert(conversion: Conversion, block: Block, mode: Rounding) -> Option<Block> {
    let ([a, b, c, d], zero) = (block, _mm256_setzero_si256());
    let halves = |halves| Some([halves, zero, zero, zero]);
    match conversion {
        F32ToF16 => halves(_mm256_set_m128i(f32_to_f16(b, mode), f32_to_f16(a, mode))),
        F32ToBf16 => {
            let packed =
                _mm256_packus_epi32(Vector(a).f32_to_bf16(mode).0, Vector(b).f32_to_bf16(mode).0);
            halves(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed))
        }
        // To nearest, whatever a float makes of an extreme value gives the right half.
        F64ToF16
            if mode != NearestEven
                && any(are_beyond_floats([high_words(a, b), high_words(c, d)])) =>
        {
            None
        }
        F64ToF16 => {
            let [low, high] =
                [round_to_f16(to_odd_floats(a, b), mode), round_to_f16(to_odd_floats(c, d), mode)];
            halves(_mm256_set_m128i(high, low))
        }
        F64ToBf16 => halves(f64_to_bf16([high_words(a, b), high_words(c, d)], mode)?),
        F16ToF32 => {
            let [low, high] = f16_to_f32(a);
            Some([_mm256_castps_si256(low), _mm256_castps_si256(high), zero, zero])
        }
        F16ToF64 => {
            let [low, high] = f16_to_f32(a);
            Some(doubles([
                _mm256_castps256_ps128(low),
                _mm256_extractf128_ps::<1>(low),
                _mm256_castps256_ps128(high),
                _mm256_extractf128_ps::<1>(high),
            ]))
        }
        Bf16ToF32 => {
            let is_nan = _mm256_cmpgt_epi16(and16(a, 0x7fff), _mm256_set1_epi16(0x7f80));
            let spread = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_or_si256(
                a,
                and16(is_nan, 0x0040),
            ));
            Some([
                _mm256_unpacklo_epi16(zero, spread),
                _mm256_unpackhi_epi16(zero, spread),
                zero,
                zero,
            ])
        }
        // Denormals-are-zero would lose a subnormal on the way to double.
        Bf16ToF64 if any(within16(and16(a, 0x7fff), 1, 0x0080)) => None,
        Bf16ToF64 => {
            let (low, high) = (_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            let zero = _mm_setzero_si128();
            Some(doubles([
                _mm_castsi128_ps(_mm_unpacklo_epi16(zero, low)),
                _mm_castsi128_ps(_mm_unpackhi_epi16(zero, low)),
                _mm_castsi128_ps(_mm_unpacklo_epi16(zero, high)),
                _mm_castsi128_ps(_mm_unpackhi_epi16(zero, high)),
            ]))
        }
    }
}

#[inline(always)]
unsafe fn and16(lanes: __m256i, mask: u16) -> __m256i {
    _mm256_and_si256(lanes, _mm256_set1_epi16(mask as i16))
}

#[inline(always)]
unsafe fn and32(lanes: __m256i, mask: u32) -> __m256i {
    _mm256_and_si256(lanes, _mm256_set1_epi32(mask as i32))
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
        let magnitude = and32(floats, 0x7fff_ffff);
        let least = _mm256_sign_epi32(_mm256_set1_epi32(1 << 23), magnitude);
        floats = _mm256_or_si256(floats, _mm256_max_epi32(magnitude, least));
    }
    round_to_f16(_mm256_castsi256_ps(floats), mode)
}

/// Floats that round to half as the doubles do. A low word that is not zero becomes its top bit
/// alone, which makes the step to float exact within its range.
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

/// The top 16 bits of each high word.
#[inline(always)]
unsafe fn tops([a, b]: [__m256i; 2]) -> __m256i {
    _mm256_packus_epi32(_mm256_srli_epi32::<16>(a), _mm256_srli_epi32::<16>(b))
}

/// The top 16 bits of the double 2^`power`.
const fn top_of(power: i16) -> u16 {
    ((1023 + power) as u16) << 4
}

/// Whether each double is neither zero nor in the range of the normal floats.
#[inline(always)]
unsafe fn are_beyond_floats(high_words @ [a, b]: [__m256i; 2]) -> __m256i {
    let is_normal = within16(and16(tops(high_words), 0x7fff), top_of(-126), top_of(128));
    let saturated = _mm256_packs_epi32(and32(a, 0x7fff_ffff), and32(b, 0x7fff_ffff));
    _mm256_andnot_si256(is_normal, _mm256_cmpgt_epi16(saturated, _mm256_setzero_si256()))
}

#[inline(always)]
unsafe fn f64_to_bf16(high_words @ [a, b]: [__m256i; 2], mode: Rounding) -> Option<__m256i> {
    #[inline(always)]
    unsafe fn rounded(high_words: __m256i, mode: Rounding) -> __m256i {
        let rebiased = (Vector(high_words) & 0x7fff_ffff) - ((1023 - 127) << 20);
        _mm256_srai_epi32::<13>(rebiased.incremented(Vector(high_words), 13, mode).0)
    }
    let (tops, zero) = (tops(high_words), _mm256_setzero_si256());
    let needs_sse2 = match (mode, and16(tops, 0x7fff)) {
        // The clamp below gives zero and infinity, but no subnormal and no NaN.
        (NearestEven, magnitudes) => _mm256_or_si256(
            within16(magnitudes, top_of(-134), top_of(-126)),
            _mm256_cmpgt_epi16(magnitudes, _mm256_set1_epi16(top_of(1024) as i16 - 1)),
        ),
        _ => are_beyond_floats(high_words),
    };
    if any(needs_sse2) {
        return None;
    }
    let saturated = _mm256_packs_epi32(rounded(a, mode), rounded(b, mode));
    let clamped = _mm256_min_epi16(_mm256_max_epi16(saturated, zero), _mm256_set1_epi16(0x7f80));
    let in_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    Some(_mm256_permutevar8x32_epi32(_mm256_or_si256(clamped, and16(tops, 0x8000)), in_order))
}
