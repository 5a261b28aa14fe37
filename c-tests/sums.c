/* Each call brings the two factors of a term, or else a third word that asks for the total of those so far. */
#include <halfrt.h>

#ifndef MOST_TERMS
#define MOST_TERMS 100
#endif

static uint16_t first[MOST_TERMS], second[MOST_TERMS];
static size_t count;

#define TOTAL(name, ...)                                                      \
    void name(const uint16_t *in, volatile uint16_t *out)                     \
    {                                                                         \
        union { float value; uint32_t bits; } wide = {.bits = 0};             \
        uint16_t narrow = 0;                                                  \
        if (in[2]) {                                                          \
            const uint16_t *a = count ? first : NULL, *b = count ? second : NULL; \
            narrow = halfrt_##name(__VA_ARGS__, count);                       \
            wide.value = halfrt_##name##_f32(__VA_ARGS__, count);             \
            count = 0, (void)b;                                               \
        } else {                                                              \
            first[count] = in[0], second[count++] = in[1];                    \
        }                                                                     \
        out[0] = narrow, out[1] = (uint16_t)wide.bits, out[2] = (uint16_t)(wide.bits >> 16); \
    }

TOTAL(f16_dot, a, b)
TOTAL(f16_sum, a)
TOTAL(bf16_dot, a, b)
TOTAL(bf16_sum, a)
