/* Each function folds the results of one operation on in[0] and every second operand into a digest. */
#include <halfrt_math.h>

/* This needs no multiplier, and a change in any one result changes the digest. */
#define ROW(name, ...)                                              \
    void row_##name(const uint16_t *in, uint16_t *out)              \
    {                                                               \
        uint32_t digest = 0;                                        \
        uint16_t a = in[0], b = 0;                                  \
        do                                                          \
            digest = (digest << 7 | digest >> 25) + halfrt_##name(__VA_ARGS__); \
        while (++b);                                                \
        out[0] = (uint16_t)digest, out[1] = (uint16_t)(digest >> 16); \
    }

#define ROWS(format)                       \
    ROW(format##_add, a, b)                \
    ROW(format##_sub, a, b)                \
    ROW(format##_mul, a, b)                \
    ROW(format##_div, a, b)                \
    ROW(format##_fma, a, in[1], b)         \
    ROW(format##_sqrt, ((void)a, b))

ROWS(f16)
ROWS(bf16)

/* Each converts an array of ones with the input among them, and spoils its result unless the rest are ones. */
#define AMONG_ONES(name, from, to, one, converted, ...)             \
    void among_ones_##name(const from *in, to *out)                 \
    {                                                               \
        static from source[23];                                     \
        static to results[24];                                      \
        static size_t place;                                        \
        place = place < 22 ? place + 1 : 0;                         \
        for (size_t i = 0; i < 23; i++)                             \
            source[i] = i == place ? *in : one;                     \
        halfrt_##name##_array((void *)results, (void *)source, __VA_ARGS__); \
        *out = results[place] ^ results[23];                        \
        for (size_t i = 0; i < 23; i++)                             \
            *out ^= i != place && results[i] != converted ? i + 1 : 0; \
    }

AMONG_ONES(f16_to_f32, uint16_t, uint32_t, 0x3c00, 0x3f800000, 23)
AMONG_ONES(f32_to_f16, uint32_t, uint16_t, 0x3f800000, 0x3c00, 23, HALFRT_ROUND_NEAREST_EVEN)
