/* OpenCL C's vload_half and vstore_half families, for C11 and C++.
   SPDX-License-Identifier: MIT OR Apache-2.0
   Written by `make generate` from tools/generate/src/halfrt_cl.h.in.

       halfrt_floatN vload_halfN(size_t offset, const void *p)
       void vstore_halfN[_rte|_rtz|_rtp|_rtn](halfrt_floatN or halfrt_doubleN, size_t offset, void *p)

   N is 2, 3, 4, 8 or 16; without it the value is a plain float or double. They reach the N halves
   at p + offset * N. vloada_ and vstorea_ are the same, except that they step by 4 when N is 3.
   p needs only a half's alignment. A store with no suffix rounds to nearest-even.

   The stores are macros, so put a value that is written with braces in parentheses. */
#ifndef HALFRT_CL_H
#define HALFRT_CL_H

#include "halfrt.h"

#define HALFRT_CL_STORE(name, type, elements, n, narrow)                                      \
    static inline void name(type data, size_t at, void *p, halfrt_rounding mode)              \
    {                                                                                         \
        narrow((uint16_t *)p + at, elements, n, mode);                                        \
    }

/* Each width has two struct types with an array s, and three functions on a position in halves. */
#define HALFRT_CL_WIDTH(n)                                                                    \
    typedef struct { float s[n]; } halfrt_float##n;                                           \
    typedef struct { double s[n]; } halfrt_double##n;                                         \
    static inline halfrt_float##n halfrt_cl_load##n(size_t at, const void *p)                 \
    {                                                                                         \
        halfrt_float##n data;                                                                 \
        halfrt_f16_to_f32_array(data.s, (const uint16_t *)p + at, n);                         \
        return data;                                                                          \
    }                                                                                         \
    HALFRT_CL_STORE(HALFRT_CL_NAME(n, f), halfrt_float##n, data.s, n, halfrt_f32_to_f16_array) \
    HALFRT_CL_STORE(HALFRT_CL_NAME(n, d), halfrt_double##n, data.s, n, halfrt_f64_to_f16_array)

/* C++ picks a store by overloading, and C by _Generic. */
#ifdef __cplusplus
#define HALFRT_CL_NAME(n, suffix) halfrt_cl_store##n
#define HALFRT_CL_PICK(n, data) halfrt_cl_store##n
#else
#define HALFRT_CL_NAME(n, suffix) halfrt_cl_store##n##suffix
#define HALFRT_CL_PICK(n, data) \
    _Generic((data), halfrt_float##n: halfrt_cl_store##n##f, default: halfrt_cl_store##n##d)
#endif

typedef float halfrt_float1;

static inline float halfrt_cl_load1(size_t at, const void *p)
{
    float data;
    halfrt_f16_to_f32_array(&data, (const uint16_t *)p + at, 1);
    return data;
}
HALFRT_CL_STORE(HALFRT_CL_NAME(1, f), float, &data, 1, halfrt_f32_to_f16_array)
HALFRT_CL_STORE(HALFRT_CL_NAME(1, d), double, &data, 1, halfrt_f64_to_f16_array)
HALFRT_CL_WIDTH(2)
HALFRT_CL_WIDTH(3)
HALFRT_CL_WIDTH(4)
HALFRT_CL_WIDTH(8)
HALFRT_CL_WIDTH(16)

#define HALFRT_CL_VLOAD(name, type, n, step) \
    static inline type name(size_t offset, const void *p) { return halfrt_cl_load##n(offset * step, p); }
#define HALFRT_CL_VSTORE(n, step, mode, data, offset, p) \
    HALFRT_CL_PICK(n, data)(data, (size_t)(offset) * step, p, HALFRT_ROUND_##mode)

HALFRT_CL_VLOAD(vload_half, float, 1, 1)
#define vstore_half(data, offset, p) HALFRT_CL_VSTORE(1, 1, NEAREST_EVEN, data, offset, p)
#define vstore_half_rte(data, offset, p) HALFRT_CL_VSTORE(1, 1, NEAREST_EVEN, data, offset, p)
#define vstore_half_rtz(data, offset, p) HALFRT_CL_VSTORE(1, 1, TOWARD_ZERO, data, offset, p)
#define vstore_half_rtp(data, offset, p) HALFRT_CL_VSTORE(1, 1, UP, data, offset, p)
#define vstore_half_rtn(data, offset, p) HALFRT_CL_VSTORE(1, 1, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vload_half2, halfrt_float2, 2, 2)
#define vstore_half2(data, offset, p) HALFRT_CL_VSTORE(2, 2, NEAREST_EVEN, data, offset, p)
#define vstore_half2_rte(data, offset, p) HALFRT_CL_VSTORE(2, 2, NEAREST_EVEN, data, offset, p)
#define vstore_half2_rtz(data, offset, p) HALFRT_CL_VSTORE(2, 2, TOWARD_ZERO, data, offset, p)
#define vstore_half2_rtp(data, offset, p) HALFRT_CL_VSTORE(2, 2, UP, data, offset, p)
#define vstore_half2_rtn(data, offset, p) HALFRT_CL_VSTORE(2, 2, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vload_half3, halfrt_float3, 3, 3)
#define vstore_half3(data, offset, p) HALFRT_CL_VSTORE(3, 3, NEAREST_EVEN, data, offset, p)
#define vstore_half3_rte(data, offset, p) HALFRT_CL_VSTORE(3, 3, NEAREST_EVEN, data, offset, p)
#define vstore_half3_rtz(data, offset, p) HALFRT_CL_VSTORE(3, 3, TOWARD_ZERO, data, offset, p)
#define vstore_half3_rtp(data, offset, p) HALFRT_CL_VSTORE(3, 3, UP, data, offset, p)
#define vstore_half3_rtn(data, offset, p) HALFRT_CL_VSTORE(3, 3, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vload_half4, halfrt_float4, 4, 4)
#define vstore_half4(data, offset, p) HALFRT_CL_VSTORE(4, 4, NEAREST_EVEN, data, offset, p)
#define vstore_half4_rte(data, offset, p) HALFRT_CL_VSTORE(4, 4, NEAREST_EVEN, data, offset, p)
#define vstore_half4_rtz(data, offset, p) HALFRT_CL_VSTORE(4, 4, TOWARD_ZERO, data, offset, p)
#define vstore_half4_rtp(data, offset, p) HALFRT_CL_VSTORE(4, 4, UP, data, offset, p)
#define vstore_half4_rtn(data, offset, p) HALFRT_CL_VSTORE(4, 4, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vload_half8, halfrt_float8, 8, 8)
#define vstore_half8(data, offset, p) HALFRT_CL_VSTORE(8, 8, NEAREST_EVEN, data, offset, p)
#define vstore_half8_rte(data, offset, p) HALFRT_CL_VSTORE(8, 8, NEAREST_EVEN, data, offset, p)
#define vstore_half8_rtz(data, offset, p) HALFRT_CL_VSTORE(8, 8, TOWARD_ZERO, data, offset, p)
#define vstore_half8_rtp(data, offset, p) HALFRT_CL_VSTORE(8, 8, UP, data, offset, p)
#define vstore_half8_rtn(data, offset, p) HALFRT_CL_VSTORE(8, 8, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vload_half16, halfrt_float16, 16, 16)
#define vstore_half16(data, offset, p) HALFRT_CL_VSTORE(16, 16, NEAREST_EVEN, data, offset, p)
#define vstore_half16_rte(data, offset, p) HALFRT_CL_VSTORE(16, 16, NEAREST_EVEN, data, offset, p)
#define vstore_half16_rtz(data, offset, p) HALFRT_CL_VSTORE(16, 16, TOWARD_ZERO, data, offset, p)
#define vstore_half16_rtp(data, offset, p) HALFRT_CL_VSTORE(16, 16, UP, data, offset, p)
#define vstore_half16_rtn(data, offset, p) HALFRT_CL_VSTORE(16, 16, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half, float, 1, 1)
#define vstorea_half(data, offset, p) HALFRT_CL_VSTORE(1, 1, NEAREST_EVEN, data, offset, p)
#define vstorea_half_rte(data, offset, p) HALFRT_CL_VSTORE(1, 1, NEAREST_EVEN, data, offset, p)
#define vstorea_half_rtz(data, offset, p) HALFRT_CL_VSTORE(1, 1, TOWARD_ZERO, data, offset, p)
#define vstorea_half_rtp(data, offset, p) HALFRT_CL_VSTORE(1, 1, UP, data, offset, p)
#define vstorea_half_rtn(data, offset, p) HALFRT_CL_VSTORE(1, 1, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half2, halfrt_float2, 2, 2)
#define vstorea_half2(data, offset, p) HALFRT_CL_VSTORE(2, 2, NEAREST_EVEN, data, offset, p)
#define vstorea_half2_rte(data, offset, p) HALFRT_CL_VSTORE(2, 2, NEAREST_EVEN, data, offset, p)
#define vstorea_half2_rtz(data, offset, p) HALFRT_CL_VSTORE(2, 2, TOWARD_ZERO, data, offset, p)
#define vstorea_half2_rtp(data, offset, p) HALFRT_CL_VSTORE(2, 2, UP, data, offset, p)
#define vstorea_half2_rtn(data, offset, p) HALFRT_CL_VSTORE(2, 2, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half3, halfrt_float3, 3, 4)
#define vstorea_half3(data, offset, p) HALFRT_CL_VSTORE(3, 4, NEAREST_EVEN, data, offset, p)
#define vstorea_half3_rte(data, offset, p) HALFRT_CL_VSTORE(3, 4, NEAREST_EVEN, data, offset, p)
#define vstorea_half3_rtz(data, offset, p) HALFRT_CL_VSTORE(3, 4, TOWARD_ZERO, data, offset, p)
#define vstorea_half3_rtp(data, offset, p) HALFRT_CL_VSTORE(3, 4, UP, data, offset, p)
#define vstorea_half3_rtn(data, offset, p) HALFRT_CL_VSTORE(3, 4, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half4, halfrt_float4, 4, 4)
#define vstorea_half4(data, offset, p) HALFRT_CL_VSTORE(4, 4, NEAREST_EVEN, data, offset, p)
#define vstorea_half4_rte(data, offset, p) HALFRT_CL_VSTORE(4, 4, NEAREST_EVEN, data, offset, p)
#define vstorea_half4_rtz(data, offset, p) HALFRT_CL_VSTORE(4, 4, TOWARD_ZERO, data, offset, p)
#define vstorea_half4_rtp(data, offset, p) HALFRT_CL_VSTORE(4, 4, UP, data, offset, p)
#define vstorea_half4_rtn(data, offset, p) HALFRT_CL_VSTORE(4, 4, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half8, halfrt_float8, 8, 8)
#define vstorea_half8(data, offset, p) HALFRT_CL_VSTORE(8, 8, NEAREST_EVEN, data, offset, p)
#define vstorea_half8_rte(data, offset, p) HALFRT_CL_VSTORE(8, 8, NEAREST_EVEN, data, offset, p)
#define vstorea_half8_rtz(data, offset, p) HALFRT_CL_VSTORE(8, 8, TOWARD_ZERO, data, offset, p)
#define vstorea_half8_rtp(data, offset, p) HALFRT_CL_VSTORE(8, 8, UP, data, offset, p)
#define vstorea_half8_rtn(data, offset, p) HALFRT_CL_VSTORE(8, 8, DOWN, data, offset, p)

HALFRT_CL_VLOAD(vloada_half16, halfrt_float16, 16, 16)
#define vstorea_half16(data, offset, p) HALFRT_CL_VSTORE(16, 16, NEAREST_EVEN, data, offset, p)
#define vstorea_half16_rte(data, offset, p) HALFRT_CL_VSTORE(16, 16, NEAREST_EVEN, data, offset, p)
#define vstorea_half16_rtz(data, offset, p) HALFRT_CL_VSTORE(16, 16, TOWARD_ZERO, data, offset, p)
#define vstorea_half16_rtp(data, offset, p) HALFRT_CL_VSTORE(16, 16, UP, data, offset, p)
#define vstorea_half16_rtn(data, offset, p) HALFRT_CL_VSTORE(16, 16, DOWN, data, offset, p)

#endif
