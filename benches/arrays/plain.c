/* The loops that one would write by hand for AVX2: eight elements a turn, to nearest-even, right
   for NaNs and rounded once, but trusting MXCSR and a length that is a multiple of eight. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static __m256 read_f32(const float *from) { return _mm256_loadu_ps(from); }
static __m256 read_f16(const uint16_t *from) { return _mm256_cvtph_ps(_mm_loadu_si128((const void *)from)); }

static __m128 to_odd(const double *from)
{
    __m256i bits = _mm256_loadu_si256((const void *)from), low = _mm256_set1_epi64x((1 << 29) - 1);
    __m256i carried = _mm256_add_epi64(_mm256_and_si256(bits, low), low);
    return _mm256_cvtpd_ps((__m256d)_mm256_andnot_si256(low, _mm256_or_si256(bits, carried)));
}

static __m256 read_f64(const double *from) { return _mm256_set_m128(to_odd(from + 4), to_odd(from)); }

static __m256 shifted(const uint16_t *from)
{
    return (__m256)_mm256_slli_epi32(_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from)), 16);
}

static __m256 quiet_bits(__m256 x)
{
    return _mm256_and_ps(_mm256_cmp_ps(x, x, _CMP_UNORD_Q), (__m256)_mm256_set1_epi32(1 << 22));
}

static __m256 read_bf16(const uint16_t *from) { return _mm256_or_ps(shifted(from), quiet_bits(shifted(from))); }

static void write_f32(float *to, __m256 x) { _mm256_storeu_ps(to, x); }
static void write_f16(uint16_t *to, __m256 x) { _mm_storeu_si128((void *)to, _mm256_cvtps_ph(x, 0)); }

static void write_f64(double *to, __m256 x)
{
    _mm256_storeu_pd(to, _mm256_cvtps_pd(_mm256_castps256_ps128(x)));
    _mm256_storeu_pd(to + 4, _mm256_cvtps_pd(_mm256_extractf128_ps(x, 1)));
}

static void write_bf16(uint16_t *to, __m256 x)
{
    __m256i odd = _mm256_and_si256(_mm256_srli_epi32((__m256i)x, 16), _mm256_set1_epi32(1));
    __m256i rounded = _mm256_add_epi32(_mm256_add_epi32((__m256i)x, _mm256_set1_epi32(0x7fff)), odd);
    __m256 quiet = _mm256_or_ps(x, (__m256)_mm256_set1_epi32(1 << 22));
    __m256i chosen = (__m256i)_mm256_blendv_ps((__m256)rounded, quiet, _mm256_cmp_ps(x, x, _CMP_UNORD_Q));
    chosen = _mm256_srli_epi32(chosen, 16);
    _mm_storeu_si128((void *)to, _mm_packus_epi32(_mm256_castsi256_si128(chosen), _mm256_extracti128_si256(chosen, 1)));
}

#define LOOP(name, To, From, write, read)                   \
    void plain_##name(To *to, const From *from, size_t n) \
    {                                                       \
        for (size_t i = 0; i < n; i += 8)                   \
            write(to + i, read(from + i));                  \
    }

LOOP(f32_to_f16, uint16_t, float, write_f16, read_f32)
LOOP(f64_to_f16, uint16_t, double, write_f16, read_f64)
LOOP(f32_to_bf16, uint16_t, float, write_bf16, read_f32)
LOOP(f64_to_bf16, uint16_t, double, write_bf16, read_f64)
LOOP(f16_to_f32, float, uint16_t, write_f32, read_f16)
LOOP(f16_to_f64, double, uint16_t, write_f64, read_f16)
LOOP(bf16_to_f32, float, uint16_t, write_f32, read_bf16)
LOOP(bf16_to_f64, double, uint16_t, write_f64, shifted) /* The step to double quiets a NaN. */
