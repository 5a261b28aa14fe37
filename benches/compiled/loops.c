/* Loops as users write them. For each it prints the name and the least nanoseconds an element, over the COUNT
   floats that it reads. With WITH_HALFRT it has the loops that call halfrt by name too. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include "../clock.h"
#ifdef WITH_HALFRT
#include <halfrt_math.h>
#define PREFIX "halfrt_fp"
#else
#define PREFIX ""
#endif

enum { PASSES = 5, BLOCK = 256 };
_Float16 x[COUNT], y[COUNT], z[COUNT], scale = 0.3f16;
float floats[COUNT], wide[COUNT], total;
uint16_t bits[COUNT], results[COUNT];

#define LOOP(name, ...) \
    __attribute__((noinline, aligned(64))) static void name(void) { __VA_ARGS__; }
#define EACH for (size_t i = 0; i < COUNT; i++)

LOOP(widen, EACH wide[i] = x[i])
LOOP(narrow, EACH z[i] = (_Float16)floats[i])
LOOP(add, EACH z[i] = x[i] + y[i])
LOOP(axpy, EACH z[i] = scale * x[i] + y[i])
LOOP(ReLU, EACH z[i] = x[i] > 0 ? x[i] : 0)
LOOP(dot, float sum = 0; EACH sum += (float)x[i] * (float)y[i]; total = sum)

/* Compilers make these two calls only in odd cases, so the loops name them. GCC 12 has no __bf16, but a
   _Float16 travels as one does. */
float widen_bfloat(_Float16) __asm__(PREFIX "__extendbfsf2");
long is_unordered(_Float16, _Float16) __asm__(PREFIX "__unordhf2");
LOOP(extendbfsf2, EACH wide[i] = widen_bfloat(x[i]))
LOOP(unordhf2, EACH results[i] = (uint16_t)is_unordered(x[i], y[i]))

#ifdef WITH_HALFRT
LOOP(exp_of_half, EACH z[i] = expf16(x[i]))
LOOP(exp_of_bits, EACH results[i] = halfrt_f16_exp(bits[i]))
LOOP(axpy_in_blocks, for (size_t at = 0; at < COUNT; at += BLOCK) {
    float a[BLOCK], b[BLOCK], factor = scale;
    halfrt_f16_to_f32_array(a, (uint16_t *)x + at, BLOCK);
    halfrt_f16_to_f32_array(b, (uint16_t *)y + at, BLOCK);
    for (size_t i = 0; i < BLOCK; i++)
        b[i] += factor * a[i];
    halfrt_f32_to_f16_array(results + at, b, BLOCK, HALFRT_ROUND_NEAREST_EVEN);
})
#endif

static void report(const char *name, void (*loop)(void))
{
    double least = 1e30;
    for (int pass = 0; pass < PASSES; pass++) {
        double start = now();
        loop();
        double took = now() - start;
        least = took < least ? took : least;
    }
    printf("%s %f\n", name, least / COUNT);
}
#define REPORT(loop) report(#loop, loop)

int main(void)
{
    if (fread(floats, sizeof floats, 1, stdin) != 1)
        return 2;
    EACH x[i] = (_Float16)floats[i], y[i] = (_Float16)floats[(i + 1009) % COUNT];
    memcpy(bits, x, sizeof bits);
    REPORT(widen), REPORT(narrow), REPORT(add), REPORT(axpy), REPORT(ReLU), REPORT(dot);
    REPORT(extendbfsf2), REPORT(unordhf2);
#ifdef WITH_HALFRT
    REPORT(exp_of_half), REPORT(exp_of_bits), REPORT(axpy_in_blocks);
#endif
    return 0;
}
