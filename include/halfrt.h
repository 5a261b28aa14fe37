/* halfrt: binary16 and bfloat16 routines. SPDX-License-Identifier: MIT OR Apache-2.0
   Written by `make generate` from tools/generate/src/halfrt.h.in.

   Compilers call the standard names (__truncsfhf2 and so on) without any header. The functions
   here do the same work on plain bits, and are the same under every ABI setting. */
#ifndef HALFRT_H
#define HALFRT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bits of an x87 value: the significand in `low`, the sign and exponent in the bottom 16 bits
   of `high`. The rest of `high` is ignored in an argument and zero in a result. */
typedef struct halfrt_f80 {
    uint64_t low, high;
} halfrt_f80;

/* The bits of a binary128, with the sign at the top of `high`. */
typedef struct halfrt_f128 {
    uint64_t low, high;
} halfrt_f128;

/* A uint16_t is the encoding of a binary16 (f16) or a bfloat16 (bf16). Results are rounded once.
   A NaN keeps its sign and top payload bits and comes out quiet. The rounding mode and the
   exception flags are treated as by the target's standard names. */
float halfrt_f16_to_f32(uint16_t value);
double halfrt_f16_to_f64(uint16_t value);
halfrt_f80 halfrt_f16_to_f80(uint16_t value);
halfrt_f128 halfrt_f16_to_f128(uint16_t value);
uint16_t halfrt_f32_to_f16(float value);
uint16_t halfrt_f64_to_f16(double value);
uint16_t halfrt_f80_to_f16(halfrt_f80 value);
uint16_t halfrt_f128_to_f16(halfrt_f128 value);
float halfrt_bf16_to_f32(uint16_t value);
uint16_t halfrt_f32_to_bf16(float value);
uint16_t halfrt_f64_to_bf16(double value);
uint16_t halfrt_f80_to_bf16(halfrt_f80 value);
uint16_t halfrt_f128_to_bf16(halfrt_f128 value);
uint16_t halfrt_f16_to_bf16(uint16_t value);

/* a * b + c and the square root, likewise rounded once. Of several NaNs the first is kept. */
uint16_t halfrt_f16_fma(uint16_t a, uint16_t b, uint16_t c);
uint16_t halfrt_f16_sqrt(uint16_t value);
uint16_t halfrt_bf16_fma(uint16_t a, uint16_t b, uint16_t c);
uint16_t halfrt_bf16_sqrt(uint16_t value);

/* The code that converts binary16 on this CPU, such as "f16c" or "sse2". The string is static. */
const char *halfrt_code_path(void);

#ifdef __cplusplus
}
#endif

#endif
