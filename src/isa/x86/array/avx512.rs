//! The AVX-512 path, for arrays that fit a cache. It takes 32 elements at a time, with no branch on them.
//!
//! As with AVX2, each conversion is right whatever MXCSR says.
#![allow(unsafe_op_in_unsafe_fn, reason = "callers detect AVX-512, and vouch for the ranges")]

use super::kernels::{Register, Shorts, narrow};
use crate::Rounding::{self, *};
use crate::format::{BF16, F16, F32, F64_HIGH};
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::isa::shared::lanes::{Lanes, Vector, instructions};
use crate::isa::x86::cpu::intrinsics::*;
use core::arch::asm;

/// The least length that this path takes.
pub const BLOCK: usize = 32;

// Only this module makes such a vector, and its callers detect AVX-512.
instructions!(Lanes for __m512i {
    fn splat(word: u32) { _mm512_set1_epi32(word as i32) }
    fn add(self, other: Self) { _mm512_add_epi32(self, other) }
    fn sub(self, other: Self) { _mm512_sub_epi32(self, other) }
    fn and(self, other: Self) { _mm512_and_si512(self, other) }
    fn or(self, other: Self) { _mm512_or_si512(self, other) }
    fn shift_left(self, places: u32) { _mm512_sllv_epi32(self, Self::splat(places)) }
    fn shift_right(self, places: u32) { _mm512_srlv_epi32(self, Self::splat(places)) }
    fn greater(self, other: Self) { _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(self, other)) }
    fn blend(self, ones: Self, zeros: Self) { _mm512_mask_blend_epi32(_mm512_movepi32_mask(self), zeros, ones) }
});

instructions!(Lanes for Shorts<__m512i> {
    fn splat(short: u32) { Self(_mm512_set1_epi16(short as i16)) }
    fn add(self, other: Self) { Self(_mm512_add_epi16(self.0, other.0)) }
    fn sub(self, other: Self) { Self(_mm512_sub_epi16(self.0, other.0)) }
    fn and(self, other: Self) { Self(_mm512_and_si512(self.0, other.0)) }
    fn or(self, other: Self) { Self(_mm512_or_si512(self.0, other.0)) }
    fn shift_left(self, places: u32) { Self(_mm512_sllv_epi16(self.0, Self::splat(places).0)) }
    fn shift_right(self, places: u32) { Self(_mm512_srlv_epi16(self.0, Self::splat(places).0)) }
    fn greater(self, other: Self) { Self(_mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0))) }
    fn blend(self, ones: Self, zeros: Self) {
        Self(_mm512_mask_blend_epi16(_mm512_movepi16_mask(self.0), zeros.0, ones.0))
    }
});

instructions!(Register for __m512i {
    fn as_float(self) { _mm512_castps_si512(_mm512_cvtepi32_ps(self)) }
    fn truncated(self) { _mm512_cvttps_epi32(_mm512_castsi512_ps(self)) }
    fn top(self) { _mm512_srai_epi32::<16>(self) }
    fn pack(self, other: Self) { _mm512_packs_epi32(self, other) }
    fn max_i16(self, other: Self) { _mm512_max_epi16(self, other) }
    fn saturating_sub_u16(self, other: Self) { _mm512_subs_epu16(self, other) }
});

#[inline(never)]
#[target_feature(enable = "avx512bw,avx512dq")]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // A loop for each mode, so that none tests it.
    match mode {
        TowardZero if size_of::<To>() == 2 => blocks(to, from, count, TowardZero),
        Up if size_of::<To>() == 2 => blocks(to, from, count, Up),
        Down if size_of::<To>() == 2 => blocks(to, from, count, Down),
        _ => blocks(to, from, count, NearestEven),
    }
}

/// The blocks at the two ends overlap their neighbours, and the rest start at a cache line of the wider array.
#[inline(always)]
unsafe fn blocks<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let past_a_line = match size_of::<To>() {
        2 => from.addr() % 64 / size_of::<From>(),
        size => to.addr() % 64 / size,
    };
    let (conversion, last) = (Conversion::of::<To, From>(), count - BLOCK);
    let mut at = 0;
    let mut next = BLOCK - past_a_line;
    loop {
        block(conversion, to.add(at).cast(), from.add(at).cast(), mode);
        if at == last {
            return;
        }
        (at, next) = (next.min(last), next + BLOCK);
    }
}

#[inline(always)]
unsafe fn block(conversion: Conversion, to: *mut __m256i, from: *const __m256i, mode: Rounding) {
    let load = |index: usize| from.cast::<__m512i>().add(index).read_unaligned();
    let store = |index: usize, register| to.cast::<__m512i>().add(index).write_unaligned(register);
    match conversion {
        F32ToBf16 => store(0, f32_to_bf16([load(0), load(1)], mode)),
        F16ToBf16 => {
            let [low, high] = from.cast::<[__m256i; 2]>().read_unaligned();
            store(0, f32_to_bf16([f16_to_f32(low), f16_to_f32(high)], mode))
        }
        Bf16ToF16 => {
            for index in 0..2 {
                let floats = bf16_to_f32(from.add(index).read_unaligned());
                to.add(index).write_unaligned(f32_to_f16(floats.0, mode))
            }
        }
        F64ToF16 | F64ToBf16 if mode != NearestEven || matches!(conversion, F64ToBf16) => {
            let format = if matches!(conversion, F64ToF16) { F16 } else { BF16 };
            let words = [high_words(load(0), load(1)), high_words(load(2), load(3))];
            store(0, in_order(narrow(words, F64_HIGH, format, mode)))
        }
        F32ToF16 => {
            for index in 0..2 {
                to.add(index).write_unaligned(f32_to_f16(load(index), mode))
            }
        }
        F64ToF16 | F64ToBf16 => {
            for index in 0..2 {
                let floats = to_odd_floats(load(2 * index), load(2 * index + 1));
                to.add(index).write_unaligned(f32_to_f16(floats, mode))
            }
        }
        F16ToF32 => {
            for index in 0..2 {
                store(index, f16_to_f32(from.add(index).read_unaligned()))
            }
        }
        F16ToF64 => {
            for index in 0..4 {
                let floats = _mm256_cvtph_ps(from.cast::<__m128i>().add(index).read_unaligned());
                store(index, _mm512_castpd_si512(_mm512_cvtps_pd(floats)))
            }
        }
        Bf16ToF32 => {
            for index in 0..2 {
                let values = bf16_to_f32(from.add(index).read_unaligned());
                store(index, (values | values.is_nan_f32() & F32.quiet_bit()).0)
            }
        }
        Bf16ToF64 => {
            for (index, doubles) in bf16_to_f64(load(0)).into_iter().enumerate() {
                store(index, doubles)
            }
        }
    }
}

#[inline(always)]
unsafe fn f32_to_bf16([a, b]: [__m512i; 2], mode: Rounding) -> __m512i {
    in_order(_mm512_packus_epi32(Vector(a).f32_to_bf16(mode).0, Vector(b).f32_to_bf16(mode).0))
}

#[inline(always)]
unsafe fn f16_to_f32(halves: __m256i) -> __m512i {
    _mm512_castps_si512(_mm512_cvtph_ps(halves))
}

/// A signalling NaN is not quieted.
#[inline(always)]
unsafe fn bf16_to_f32(values: __m256i) -> Vector<__m512i> {
    Vector(_mm512_cvtepu16_epi32(values)) << 16
}

/// For the top six bits of a subnormal's fraction, the shift that makes its leading one implicit.
const NORMALIZING: [u16; 64] = {
    let (mut shifts, mut top) = ([7; 64], 1usize);
    while top < 64 {
        shifts[top] = 6 - top.ilog2() as u16;
        top += 1;
    }
    shifts
};

/// Computes the top and the bottom 16 bits of each double's high word separately, so that every step works
/// on 16-bit lanes.
#[inline(always)]
unsafe fn bf16_to_f64(values: __m512i) -> [__m512i; 4] {
    const PLACES: u32 = BF16.fraction_bits + 16 - F64_HIGH.fraction_bits;
    const REBIAS: u32 = (F64_HIGH.bias() - BF16.bias()) << (F64_HIGH.fraction_bits - 16);
    let shorts = |register| Vector(Shorts(register));
    let magnitude = shorts(values) & (BF16.sign() - 1);
    let [first, second]: [__m512i; 2] = core::mem::transmute(NORMALIZING);
    let shift = shorts(_mm512_permutex2var_epi16(first, (magnitude >> 1).0.0, second));
    let shift = magnitude.exceeds(BF16.fraction_mask()).select(0, shift);
    // The exponent of a subnormal comes out negative.
    let normal =
        shorts(_mm512_sllv_epi16(magnitude.0.0, shift.0.0)) - (shift << BF16.fraction_bits);
    // An infinity or a NaN needs the wider format's all-ones exponent, which is reached by rebiasing twice.
    let rebias = magnitude.exceeds(BF16.infinity() - 1).select(2 * REBIAS, REBIAS);
    let high = (shorts(_mm512_srai_epi16::<PLACES>(normal.0.0)) + rebias) & magnitude.exceeds(0);
    let quiet = magnitude.exceeds(BF16.infinity()) & F64_HIGH.quiet_bit() >> 16;
    let (high, low) = (high | quiet | shorts(values) & BF16.sign(), normal << (16 - PLACES));

    let pair = |index: i64| index << 32 | (32 + index) << 48;
    let pairs =
        _mm512_setr_epi64(pair(0), pair(1), pair(2), pair(3), pair(4), pair(5), pair(6), pair(7));
    let mut doubles = [values; 4];
    for (eight, first) in doubles.iter_mut().zip([0, 8, 16, 24]) {
        *eight = _mm512_maskz_permutex2var_epi16(
            0xcccc_cccc,
            low.0.0,
            (shorts(pairs) + first).0.0,
            high.0.0,
        );
    }
    doubles
}

/// Undoes the shuffle of packing.
#[inline(always)]
unsafe fn in_order(packed: __m512i) -> __m512i {
    _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed)
}

/// The high words of sixteen doubles, each odd if its low word is not zero.
#[inline(always)]
unsafe fn high_words(a: __m512i, b: __m512i) -> __m512i {
    let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    let low = _mm512_permutex2var_epi32(a, even, b);
    let high = _mm512_permutex2var_epi32(a, (Vector(even) + 1).0, b);
    high.or(_mm512_min_epu32(low, Lanes::splat(1)))
}

/// Floats that round to the nearest half as the doubles do. The low 32 bits of each double are replaced by
/// one sticky bit, so the conversion to float is exact for values in a float's range.
#[inline]
#[target_feature(enable = "avx512bw,avx512dq")]
unsafe fn to_odd_floats(a: __m512i, b: __m512i) -> __m512i {
    let eight = |doubles| {
        let is_inexact = _mm512_mask_test_epi32_mask(0x5555, doubles, doubles);
        let odd = _mm512_mask_blend_epi32(is_inexact, doubles, Lanes::splat(1 << 31));
        let floats: __m256i;
        asm!("vcvtpd2ps {}, {}", lateout(ymm_reg) floats, in(zmm_reg) odd, options(nomem, nostack));
        floats
    };
    _mm512_inserti64x4::<1>(_mm512_castsi256_si512(eight(a)), eight(b))
}

/// The compiler assumes the default FP environment, so this is `asm!`.
#[inline]
#[target_feature(enable = "avx512bw,avx512dq")]
unsafe fn vcvtps2ph<const MODE: i32>(floats: __m512i) -> __m256i {
    let halves;
    asm!("vcvtps2ph {}, {}, {MODE}", lateout(ymm_reg) halves, in(zmm_reg) floats, MODE = const MODE, options(nomem, nostack));
    halves
}

#[inline(always)]
unsafe fn f32_to_f16(floats: __m512i, mode: Rounding) -> __m256i {
    // A subnormal becomes a tiny normal, so that denormals-are-zero cannot stop it rounding away.
    let below = (Vector(floats) & (F32.sign() - 1)) - 1;
    let is_subnormal = _mm512_cmplt_epu32_mask(below.0, Lanes::splat(F32.fraction_mask()));
    let normal = _mm512_mask_or_epi32(floats, is_subnormal, floats, Lanes::splat(F32.min_normal()));
    match mode {
        NearestEven => vcvtps2ph::<_MM_FROUND_TO_NEAREST_INT>(floats),
        TowardZero => vcvtps2ph::<_MM_FROUND_TO_ZERO>(floats),
        Up => vcvtps2ph::<_MM_FROUND_TO_POS_INF>(normal),
        Down => vcvtps2ph::<_MM_FROUND_TO_NEG_INF>(normal),
    }
}
