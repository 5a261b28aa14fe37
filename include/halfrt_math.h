/* halfrt: math functions for binary16 and bfloat16. SPDX-License-Identifier: MIT OR Apache-2.0
   Written by `make generate` from tools/generate/src/halfrt_math.h.in.

   Every real result is correctly rounded, with the special values and the flags of C's Annex F.
   No function sets errno or signgam. A complex result is not rounded once, but for cprojf16. */
#ifndef HALFRT_MATH_H
#define HALFRT_MATH_H

#include "halfrt.h"

/* These compilers pass a _Float16 where no later one does. */
#if defined _WIN64 && defined __GNUC__ && !defined __clang__ && __GNUC__ < 16 && defined HALFRT_TARGET
#include "halfrt_bind.h"
#endif

/* A C library that declares the standard names too does so with noexcept. */
#if defined __cplusplus && __cplusplus >= 201103L
#define HALFRT_NOEXCEPT noexcept
#else
#define HALFRT_NOEXCEPT
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __FLT16_MANT_DIG__
__extension__ _Float16 sqrtf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fabsf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 floorf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 ceilf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 truncf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 roundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 roundevenf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 rintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 nearbyintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 logbf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 nextupf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 nextdownf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 copysignf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fdimf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fmodf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 remainderf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 nextafterf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fminf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fmaxf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fminimumf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fmaximumf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fminimum_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fmaximum_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 fmaf16(_Float16, _Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ int ilogbf16(_Float16) HALFRT_NOEXCEPT;
__extension__ long lrintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ long lroundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ long long llrintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ long long llroundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 ldexpf16(_Float16, int) HALFRT_NOEXCEPT;
__extension__ _Float16 scalbnf16(_Float16, int) HALFRT_NOEXCEPT;
__extension__ _Float16 scalblnf16(_Float16, long) HALFRT_NOEXCEPT;
__extension__ _Float16 frexpf16(_Float16, int *) HALFRT_NOEXCEPT;
__extension__ _Float16 modff16(_Float16, _Float16 *) HALFRT_NOEXCEPT;
__extension__ _Float16 remquof16(_Float16, _Float16, int *) HALFRT_NOEXCEPT;
__extension__ _Float16 nanf16(const char *) HALFRT_NOEXCEPT;
__extension__ _Float16 nansf16(const char *) HALFRT_NOEXCEPT;
__extension__ _Float16 expf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 exp2f16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 exp10f16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 expm1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 logf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 log2f16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 log10f16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 log1pf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 cbrtf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 sinf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 cosf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 tanf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 asinf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 acosf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 atanf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 sinpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 cospif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 tanpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 asinpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 acospif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 atanpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 sinhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 coshf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 tanhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 asinhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 acoshf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 atanhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 erff16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 erfcf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 tgammaf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 lgammaf16(_Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 powf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 hypotf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 atan2f16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 atan2pif16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ void sincosf16(_Float16, _Float16 *, _Float16 *) HALFRT_NOEXCEPT;

/* Before version 13, g++ has no complex half. */
#if !defined __cplusplus || defined __clang__ || __GNUC__ >= 13
__extension__ _Float16 cabsf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Float16 cargf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 cprojf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 csqrtf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 cexpf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 clogf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 csinf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 ccosf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 ctanf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 csinhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 ccoshf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 ctanhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 casinf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 cacosf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 catanf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 casinhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 cacoshf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 catanhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ _Complex _Float16 cpowf16(_Complex _Float16, _Complex _Float16) HALFRT_NOEXCEPT;
#endif
#endif

/* The same functions on plain bits; halfrt.h has sqrt and fma. A uint32_t is a complex half, with its
   real part at the bottom. compare gives -1, 0, 1 or HALFRT_UNORDERED, and signals only for a
   signalling NaN. */
#define HALFRT_UNORDERED 2

uint16_t halfrt_f16_fabs(uint16_t);
uint16_t halfrt_f16_floor(uint16_t);
uint16_t halfrt_f16_ceil(uint16_t);
uint16_t halfrt_f16_trunc(uint16_t);
uint16_t halfrt_f16_round(uint16_t);
uint16_t halfrt_f16_roundeven(uint16_t);
uint16_t halfrt_f16_rint(uint16_t);
uint16_t halfrt_f16_nearbyint(uint16_t);
uint16_t halfrt_f16_logb(uint16_t);
uint16_t halfrt_f16_nextup(uint16_t);
uint16_t halfrt_f16_nextdown(uint16_t);
uint16_t halfrt_f16_add(uint16_t, uint16_t);
uint16_t halfrt_f16_sub(uint16_t, uint16_t);
uint16_t halfrt_f16_mul(uint16_t, uint16_t);
uint16_t halfrt_f16_div(uint16_t, uint16_t);
uint16_t halfrt_f16_copysign(uint16_t, uint16_t);
uint16_t halfrt_f16_fdim(uint16_t, uint16_t);
uint16_t halfrt_f16_fmod(uint16_t, uint16_t);
uint16_t halfrt_f16_remainder(uint16_t, uint16_t);
uint16_t halfrt_f16_nextafter(uint16_t, uint16_t);
uint16_t halfrt_f16_fmin(uint16_t, uint16_t);
uint16_t halfrt_f16_fmax(uint16_t, uint16_t);
uint16_t halfrt_f16_fminimum(uint16_t, uint16_t);
uint16_t halfrt_f16_fmaximum(uint16_t, uint16_t);
uint16_t halfrt_f16_fminimum_num(uint16_t, uint16_t);
uint16_t halfrt_f16_fmaximum_num(uint16_t, uint16_t);
int halfrt_f16_compare(uint16_t, uint16_t);
int halfrt_f16_ilogb(uint16_t);
long halfrt_f16_lrint(uint16_t);
long halfrt_f16_lround(uint16_t);
long long halfrt_f16_llrint(uint16_t);
long long halfrt_f16_llround(uint16_t);
uint16_t halfrt_f16_ldexp(uint16_t, int);
uint16_t halfrt_f16_scalbn(uint16_t, int);
uint16_t halfrt_f16_scalbln(uint16_t, long);
uint16_t halfrt_f16_frexp(uint16_t, int *);
uint16_t halfrt_f16_modf(uint16_t, uint16_t *);
uint16_t halfrt_f16_remquo(uint16_t, uint16_t, int *);
uint16_t halfrt_f16_nan(const char *);
uint16_t halfrt_f16_nans(const char *);
uint16_t halfrt_f16_exp(uint16_t);
uint16_t halfrt_f16_exp2(uint16_t);
uint16_t halfrt_f16_exp10(uint16_t);
uint16_t halfrt_f16_expm1(uint16_t);
uint16_t halfrt_f16_log(uint16_t);
uint16_t halfrt_f16_log2(uint16_t);
uint16_t halfrt_f16_log10(uint16_t);
uint16_t halfrt_f16_log1p(uint16_t);
uint16_t halfrt_f16_cbrt(uint16_t);
uint16_t halfrt_f16_sin(uint16_t);
uint16_t halfrt_f16_cos(uint16_t);
uint16_t halfrt_f16_tan(uint16_t);
uint16_t halfrt_f16_asin(uint16_t);
uint16_t halfrt_f16_acos(uint16_t);
uint16_t halfrt_f16_atan(uint16_t);
uint16_t halfrt_f16_sinpi(uint16_t);
uint16_t halfrt_f16_cospi(uint16_t);
uint16_t halfrt_f16_tanpi(uint16_t);
uint16_t halfrt_f16_asinpi(uint16_t);
uint16_t halfrt_f16_acospi(uint16_t);
uint16_t halfrt_f16_atanpi(uint16_t);
uint16_t halfrt_f16_sinh(uint16_t);
uint16_t halfrt_f16_cosh(uint16_t);
uint16_t halfrt_f16_tanh(uint16_t);
uint16_t halfrt_f16_asinh(uint16_t);
uint16_t halfrt_f16_acosh(uint16_t);
uint16_t halfrt_f16_atanh(uint16_t);
uint16_t halfrt_f16_erf(uint16_t);
uint16_t halfrt_f16_erfc(uint16_t);
uint16_t halfrt_f16_tgamma(uint16_t);
uint16_t halfrt_f16_lgamma(uint16_t);
uint16_t halfrt_f16_pow(uint16_t, uint16_t);
uint16_t halfrt_f16_hypot(uint16_t, uint16_t);
uint16_t halfrt_f16_atan2(uint16_t, uint16_t);
uint16_t halfrt_f16_atan2pi(uint16_t, uint16_t);
void halfrt_f16_sincos(uint16_t, uint16_t *, uint16_t *);
uint16_t halfrt_f16_cabs(uint32_t);
uint16_t halfrt_f16_carg(uint32_t);
uint32_t halfrt_f16_cproj(uint32_t);
uint32_t halfrt_f16_csqrt(uint32_t);
uint32_t halfrt_f16_cexp(uint32_t);
uint32_t halfrt_f16_clog(uint32_t);
uint32_t halfrt_f16_csin(uint32_t);
uint32_t halfrt_f16_ccos(uint32_t);
uint32_t halfrt_f16_ctan(uint32_t);
uint32_t halfrt_f16_csinh(uint32_t);
uint32_t halfrt_f16_ccosh(uint32_t);
uint32_t halfrt_f16_ctanh(uint32_t);
uint32_t halfrt_f16_casin(uint32_t);
uint32_t halfrt_f16_cacos(uint32_t);
uint32_t halfrt_f16_catan(uint32_t);
uint32_t halfrt_f16_casinh(uint32_t);
uint32_t halfrt_f16_cacosh(uint32_t);
uint32_t halfrt_f16_catanh(uint32_t);
uint32_t halfrt_f16_cpow(uint32_t, uint32_t);

uint16_t halfrt_bf16_fabs(uint16_t);
uint16_t halfrt_bf16_floor(uint16_t);
uint16_t halfrt_bf16_ceil(uint16_t);
uint16_t halfrt_bf16_trunc(uint16_t);
uint16_t halfrt_bf16_round(uint16_t);
uint16_t halfrt_bf16_roundeven(uint16_t);
uint16_t halfrt_bf16_rint(uint16_t);
uint16_t halfrt_bf16_nearbyint(uint16_t);
uint16_t halfrt_bf16_logb(uint16_t);
uint16_t halfrt_bf16_nextup(uint16_t);
uint16_t halfrt_bf16_nextdown(uint16_t);
uint16_t halfrt_bf16_add(uint16_t, uint16_t);
uint16_t halfrt_bf16_sub(uint16_t, uint16_t);
uint16_t halfrt_bf16_mul(uint16_t, uint16_t);
uint16_t halfrt_bf16_div(uint16_t, uint16_t);
uint16_t halfrt_bf16_copysign(uint16_t, uint16_t);
uint16_t halfrt_bf16_fdim(uint16_t, uint16_t);
uint16_t halfrt_bf16_fmod(uint16_t, uint16_t);
uint16_t halfrt_bf16_remainder(uint16_t, uint16_t);
uint16_t halfrt_bf16_nextafter(uint16_t, uint16_t);
uint16_t halfrt_bf16_fmin(uint16_t, uint16_t);
uint16_t halfrt_bf16_fmax(uint16_t, uint16_t);
uint16_t halfrt_bf16_fminimum(uint16_t, uint16_t);
uint16_t halfrt_bf16_fmaximum(uint16_t, uint16_t);
uint16_t halfrt_bf16_fminimum_num(uint16_t, uint16_t);
uint16_t halfrt_bf16_fmaximum_num(uint16_t, uint16_t);
int halfrt_bf16_compare(uint16_t, uint16_t);
int halfrt_bf16_ilogb(uint16_t);
long halfrt_bf16_lrint(uint16_t);
long halfrt_bf16_lround(uint16_t);
long long halfrt_bf16_llrint(uint16_t);
long long halfrt_bf16_llround(uint16_t);
uint16_t halfrt_bf16_ldexp(uint16_t, int);
uint16_t halfrt_bf16_scalbn(uint16_t, int);
uint16_t halfrt_bf16_scalbln(uint16_t, long);
uint16_t halfrt_bf16_frexp(uint16_t, int *);
uint16_t halfrt_bf16_modf(uint16_t, uint16_t *);
uint16_t halfrt_bf16_remquo(uint16_t, uint16_t, int *);
uint16_t halfrt_bf16_nan(const char *);
uint16_t halfrt_bf16_nans(const char *);
uint16_t halfrt_bf16_exp(uint16_t);
uint16_t halfrt_bf16_exp2(uint16_t);
uint16_t halfrt_bf16_exp10(uint16_t);
uint16_t halfrt_bf16_expm1(uint16_t);
uint16_t halfrt_bf16_log(uint16_t);
uint16_t halfrt_bf16_log2(uint16_t);
uint16_t halfrt_bf16_log10(uint16_t);
uint16_t halfrt_bf16_log1p(uint16_t);
uint16_t halfrt_bf16_cbrt(uint16_t);
uint16_t halfrt_bf16_sin(uint16_t);
uint16_t halfrt_bf16_cos(uint16_t);
uint16_t halfrt_bf16_tan(uint16_t);
uint16_t halfrt_bf16_asin(uint16_t);
uint16_t halfrt_bf16_acos(uint16_t);
uint16_t halfrt_bf16_atan(uint16_t);
uint16_t halfrt_bf16_sinpi(uint16_t);
uint16_t halfrt_bf16_cospi(uint16_t);
uint16_t halfrt_bf16_tanpi(uint16_t);
uint16_t halfrt_bf16_asinpi(uint16_t);
uint16_t halfrt_bf16_acospi(uint16_t);
uint16_t halfrt_bf16_atanpi(uint16_t);
uint16_t halfrt_bf16_sinh(uint16_t);
uint16_t halfrt_bf16_cosh(uint16_t);
uint16_t halfrt_bf16_tanh(uint16_t);
uint16_t halfrt_bf16_asinh(uint16_t);
uint16_t halfrt_bf16_acosh(uint16_t);
uint16_t halfrt_bf16_atanh(uint16_t);
uint16_t halfrt_bf16_erf(uint16_t);
uint16_t halfrt_bf16_erfc(uint16_t);
uint16_t halfrt_bf16_tgamma(uint16_t);
uint16_t halfrt_bf16_lgamma(uint16_t);
uint16_t halfrt_bf16_pow(uint16_t, uint16_t);
uint16_t halfrt_bf16_hypot(uint16_t, uint16_t);
uint16_t halfrt_bf16_atan2(uint16_t, uint16_t);
uint16_t halfrt_bf16_atan2pi(uint16_t, uint16_t);
void halfrt_bf16_sincos(uint16_t, uint16_t *, uint16_t *);

#ifdef __cplusplus
}
#endif

#undef HALFRT_NOEXCEPT
#endif
