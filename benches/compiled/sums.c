/* sums N: for N terms from the floats that it reads, prints each loop's name and its least nanoseconds a term. */
#include <halfrt.h>
#include <immintrin.h>
#include <stdio.h>
#include <stdlib.h>
#include "../clock.h"

enum { PASSES = 25 };
static float floats[COUNT + 1];
static uint16_t halves[COUNT + 1], bfloats[COUNT + 1], cancelling[COUNT], ones[COUNT], spread[COUNT + 1];
static size_t n;
volatile float total;

/* It is as quick as a loop can be, and rounds at every step. */
__attribute__((target("avx2,f16c,fma"), noinline)) static float by_float_fmas(const uint16_t *a, const uint16_t *b)
{
    __m256 sums[4] = {0};
    for (size_t i = 0; i + 32 <= n; i += 32)
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++)
            sums[k] = _mm256_fmadd_ps(_mm256_cvtph_ps(_mm_loadu_si128((const void *)(a + i + 8 * k))),
                                      _mm256_cvtph_ps(_mm_loadu_si128((const void *)(b + i + 8 * k))), sums[k]);
    __m256 all = sums[0] + sums[1] + sums[2] + sums[3];
    return all[0] + all[1] + all[2] + all[3] + all[4] + all[5] + all[6] + all[7];
}

/* This keeps the compiler from calling a pure function only once. */
#define BARRIER ({ __asm__ volatile("" ::: "memory"); })
#define REPORT(name, call)                                  \
    do {                                                    \
        size_t repeats = COUNT / n;                         \
        double least = 1e30;                                \
        for (int pass = 0; pass < PASSES; pass++) {         \
            double start = now();                           \
            for (size_t i = 0; i < repeats; i++)            \
                total = call, BARRIER;                      \
            double took = (now() - start) / repeats;        \
            least = took < least ? took : least;            \
        }                                                   \
        printf(name " %f\n", least / n);                    \
    } while (0)

int main(int argc, char **argv)
{
    n = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    if (n == 0 || n > COUNT || fread(floats, sizeof *floats, COUNT, stdin) != COUNT)
        return 2;
    halfrt_f32_to_f16_array(halves, floats, COUNT, HALFRT_ROUND_NEAREST_EVEN);
    halfrt_f32_to_bf16_array(bfloats, floats, COUNT, HALFRT_ROUND_NEAREST_EVEN);
    for (size_t i = 0; i < n; i++) {
        cancelling[i] = i < n / 2 ? halves[i] : halves[i - n / 2] ^ 0x8000, ones[i] = 0x3c00;
        /* These span too many binades for the vector paths. */
        spread[i] = (uint16_t)((bfloats[i] & 0x807f) | (i * 37 % 200 + 20) << 7);
    }
    REPORT("f16_dot", halfrt_f16_dot_f32(halves, halves + 1, n));
    REPORT("f16_sum", halfrt_f16_sum_f32(halves, n));
    REPORT("bf16_dot", halfrt_bf16_dot_f32(bfloats, bfloats + 1, n));
    REPORT("bf16_sum", halfrt_bf16_sum_f32(bfloats, n));
    REPORT("f16_dot_cancelling", halfrt_f16_dot_f32(cancelling, ones, n));
    REPORT("bf16_dot_spread", halfrt_bf16_dot_f32(spread, spread + 1, n));
    REPORT("float_fmas", by_float_fmas(halves, halves + 1));
    return 0;
}
