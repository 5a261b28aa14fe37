/* The halfrt_ forms, called as the header declares them. Valid as C99 and as C++. */
#include "extension.h"
#include <halfrt.h>

typedef uint16_t f16, bf16;
typedef float f32;
typedef double f64;
typedef halfrt_f80 f80;
typedef halfrt_f128 f128;

#ifdef __cplusplus
extern "C" {
#endif

#define PLAIN(from, to)                                    \
    void plain_##from##_to_##to(const from *in, to *out) \
    {                                                      \
        *out = halfrt_##from##_to_##to(*in);               \
    }

#define NARROW(from, to)                                                           \
    void plain_##from##_to_##to(const from *in, to *out)                           \
    {                                                                              \
        *out = WITH_EXTENSION_CHECK(to, halfrt_##from##_to_##to, (from), (*in));   \
    }

PLAIN(f16, f32)
PLAIN(f16, f64)
PLAIN(f16, f80)
PLAIN(f16, f128)
NARROW(f32, f16)
NARROW(f64, f16)
PLAIN(bf16, f32)
NARROW(f32, bf16)
NARROW(f64, bf16)
NARROW(f16, bf16)
NARROW(bf16, f16)
#if !defined __AVR__ && !defined __MSP430__
NARROW(f80, f16)
NARROW(f128, f16)
NARROW(f80, bf16)
NARROW(f128, bf16)
#endif

#define ARITHMETIC(type)                                                                                  \
    void plain_##type##_fma(const type *in, type *out)                                                    \
    {                                                                                                     \
        *out = WITH_EXTENSION_CHECK(type, halfrt_##type##_fma, (type, type, type), (in[0], in[1], in[2])); \
    }                                                                                                     \
    void plain_##type##_sqrt(const type *in, type *out)                                                   \
    {                                                                                                     \
        *out = WITH_EXTENSION_CHECK(type, halfrt_##type##_sqrt, (type), (*in));                           \
    }

ARITHMETIC(f16)
ARITHMETIC(bf16)

/* Converts one to four copies of the input, as its bits decide. The result is the first, spoiled if
   the others differ or if more was written. It moves bytes, since x87 would quiet a NaN. */
#define COPIES(call)                                                        \
    uint64_t from[4], to[5];                                                \
    volatile unsigned char *source = (volatile unsigned char *)from;        \
    volatile unsigned char *results = (volatile unsigned char *)to;         \
    size_t n = 1 + ((const unsigned char *)in)[1] % 4;                      \
    for (size_t i = 0; i < sizeof to; i++)                                  \
        results[i] = 0;                                                     \
    for (size_t i = 0; i < n * sizeof *in; i++)                             \
        source[i] = ((const unsigned char *)in)[i % sizeof *in];            \
    call;                                                                   \
    for (size_t i = 0; i < sizeof *out; i++) {                              \
        unsigned char faults = results[n * sizeof *out + i];                \
        for (size_t copy = 1; copy < n; copy++)                             \
            faults |= results[copy * sizeof *out + i] ^ results[i];         \
        ((unsigned char *)out)[i] = results[i] ^ faults;                    \
    }

#define ARRAYS(narrow, wide, prefix, mode)                                                     \
    void prefix##_##narrow##_to_##wide(const narrow *in, wide *out)                            \
    {                                                                                          \
        COPIES(halfrt_##narrow##_to_##wide##_array((wide *)to, (const narrow *)from, n))       \
    }                                                                                          \
    void prefix##_##wide##_to_##narrow(const wide *in, narrow *out)                            \
    {                                                                                          \
        COPIES(halfrt_##wide##_to_##narrow##_array((narrow *)to, (const wide *)from, n, mode)) \
    }

/* The same conversions through loads and stores, and through short arrays. */
#define STORAGE(narrow, wide, word)                               \
    void stored_##narrow##_to_##wide(const narrow *in, wide *out) \
    {                                                             \
        *out = halfrt_load_##word(in);                            \
    }                                                             \
    void stored_##wide##_to_##narrow(const wide *in, narrow *out) \
    {                                                             \
        halfrt_store_##word(*in, out);                            \
    }                                                             \
    ARRAYS(narrow, wide, upward, HALFRT_ROUND_UP)                 \
    ARRAYS(narrow, wide, nearest, HALFRT_ROUND_NEAREST_EVEN)

STORAGE(f16, f32, halff)
STORAGE(f16, f64, half)
STORAGE(bf16, f32, bfloatf)
STORAGE(bf16, f64, bfloat)

#define BETWEEN(source_type, result_type, prefix, mode)                                          \
    void prefix##_##source_type##_to_##result_type(const uint16_t *in, uint16_t *out)            \
    {                                                                                            \
        COPIES(halfrt_##source_type##_to_##result_type##_array((uint16_t *)to, (const uint16_t *)from, n, mode)) \
    }

BETWEEN(f16, bf16, upward, HALFRT_ROUND_UP)
BETWEEN(f16, bf16, nearest, HALFRT_ROUND_NEAREST_EVEN)
BETWEEN(bf16, f16, upward, HALFRT_ROUND_UP)
BETWEEN(bf16, f16, nearest, HALFRT_ROUND_NEAREST_EVEN)

void plain_code_path(const void *in, char *out)
{
    (void)in;
    const char *name = halfrt_code_path();
    for (volatile char *at = out; *name;)
        *at++ = *name++;
}

#ifdef __cplusplus
}
#endif
