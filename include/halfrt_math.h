/* halfrt: math functions for binary16 and bfloat16. SPDX-License-Identifier: MIT OR Apache-2.0
   Written by `make generate` from tools/generate/src/halfrt_math.h.in.

   Every real result is correctly rounded, with the special values and the flags of C's Annex F.
   No function sets errno or signgam. A complex result is not rounded once, but for cprojf16. */
#ifndef HALFRT_MATH_H
#define HALFRT_MATH_H

#include "halfrt.h"

/* These compilers pass a _Float16 where no later one does. */
#if (defined _WIN64 || defined __CYGWIN__) && defined __GNUC__ && !defined __clang__ && __GNUC__ < 16 \
    && defined HALFRT_TARGET
#include "halfrt_bind.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Before version 13, g++ has _Float16 only on x86, and no complex half. */
#if defined __FLT16_MANT_DIG__ && (!defined __cplusplus || defined __clang__ || __GNUC__ >= 13 || defined __SSE2__)
#define HALFRT_HAS_FLOAT16 1
__extension__ HALFRT_PASSES_FLOATS _Float16 sqrtf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fabsf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 floorf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 ceilf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 truncf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 roundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 roundevenf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 rintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nearbyintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 logbf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nextupf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nextdownf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 copysignf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fdimf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmodf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 remainderf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nextafterf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fminf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaxf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fminimumf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaximumf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fminimum_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaximum_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fminimum_magf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaximum_magf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fminimum_mag_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaximum_mag_numf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 fmaf16(_Float16, _Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS int ilogbf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS long llogbf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS long lrintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS long lroundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS long long llrintf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS long long llroundf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 ldexpf16(_Float16, int) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 scalbnf16(_Float16, int) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 scalblnf16(_Float16, long) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 frexpf16(_Float16, int *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 modff16(_Float16, _Float16 *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 remquof16(_Float16, _Float16, int *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nanf16(const char *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 nansf16(const char *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 powf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 powrf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 hypotf16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 atan2f16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 atan2pif16(_Float16, _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 pownf16(_Float16, long long) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 rootnf16(_Float16, long long) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 compoundnf16(_Float16, long long) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS void sincosf16(_Float16, _Float16 *, _Float16 *) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 expf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 exp2f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 exp10f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 expm1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 exp2m1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 exp10m1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 cbrtf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 rsqrtf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 logf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 log2f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 log10f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 log1pf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 logp1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 log2p1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 log10p1f16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 sinf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 cosf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 tanf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 asinf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 acosf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 atanf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 sinpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 cospif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 tanpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 asinpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 acospif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 atanpif16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 sinhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 coshf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 tanhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 asinhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 acoshf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 atanhf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 erff16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 erfcf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 tgammaf16(_Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 lgammaf16(_Float16) HALFRT_NOEXCEPT;

#if !defined __cplusplus || defined __clang__ || __GNUC__ >= 13
__extension__ HALFRT_PASSES_FLOATS _Float16 cabsf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Float16 cargf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 cprojf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 csqrtf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 cexpf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 clogf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 csinf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 ccosf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 ctanf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 csinhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 ccoshf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 ctanhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 casinf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 cacosf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 catanf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 casinhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 cacoshf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 catanhf16(_Complex _Float16) HALFRT_NOEXCEPT;
__extension__ HALFRT_PASSES_FLOATS _Complex _Float16 cpowf16(_Complex _Float16, _Complex _Float16) HALFRT_NOEXCEPT;
#endif

/* GCC takes these for builtins that no mode affects, so it would fold a call, or merge two across
   fesetround. It does neither to the same symbol under another name. halfrt_bind.h may have chosen
   a variant for the symbol. */
#if !defined __clang__ && !defined HALFRT_REFUSED
#define HALFRT_HAS_OPAQUE_NAMES 1
#define HALFRT_TEXT_OF(words) #words
#define HALFRT_PREFIXED(prefix, symbol) HALFRT_TEXT_OF(prefix) symbol
#ifdef HALFRT_HAS_MATH_VARIANTS
#define HALFRT_LABEL(variant, standard) __asm__(HALFRT_PREFIXED(__USER_LABEL_PREFIX__, variant))
#else
#define HALFRT_LABEL(variant, standard) __asm__(HALFRT_PREFIXED(__USER_LABEL_PREFIX__, standard))
#endif
#define HALFRT_OPAQUE(prototype, variant, standard) \
    __extension__ HALFRT_PASSES_FLOATS prototype HALFRT_NOEXCEPT HALFRT_LABEL(variant, standard) __attribute__((__nothrow__, __leaf__));
HALFRT_OPAQUE(_Float16 halfrt_call_sqrtf16(_Float16), HALFRT_VARIANT_sqrtf16, "sqrtf16")
#define sqrtf16 halfrt_call_sqrtf16
HALFRT_OPAQUE(_Float16 halfrt_call_floorf16(_Float16), HALFRT_VARIANT_floorf16, "floorf16")
#define floorf16 halfrt_call_floorf16
HALFRT_OPAQUE(_Float16 halfrt_call_ceilf16(_Float16), HALFRT_VARIANT_ceilf16, "ceilf16")
#define ceilf16 halfrt_call_ceilf16
HALFRT_OPAQUE(_Float16 halfrt_call_truncf16(_Float16), HALFRT_VARIANT_truncf16, "truncf16")
#define truncf16 halfrt_call_truncf16
HALFRT_OPAQUE(_Float16 halfrt_call_roundf16(_Float16), HALFRT_VARIANT_roundf16, "roundf16")
#define roundf16 halfrt_call_roundf16
HALFRT_OPAQUE(_Float16 halfrt_call_roundevenf16(_Float16), HALFRT_VARIANT_roundevenf16, "roundevenf16")
#define roundevenf16 halfrt_call_roundevenf16
HALFRT_OPAQUE(_Float16 halfrt_call_rintf16(_Float16), HALFRT_VARIANT_rintf16, "rintf16")
#define rintf16 halfrt_call_rintf16
HALFRT_OPAQUE(_Float16 halfrt_call_nearbyintf16(_Float16), HALFRT_VARIANT_nearbyintf16, "nearbyintf16")
#define nearbyintf16 halfrt_call_nearbyintf16
HALFRT_OPAQUE(_Float16 halfrt_call_logbf16(_Float16), HALFRT_VARIANT_logbf16, "logbf16")
#define logbf16 halfrt_call_logbf16
HALFRT_OPAQUE(_Float16 halfrt_call_nextupf16(_Float16), HALFRT_VARIANT_nextupf16, "nextupf16")
#define nextupf16 halfrt_call_nextupf16
HALFRT_OPAQUE(_Float16 halfrt_call_nextdownf16(_Float16), HALFRT_VARIANT_nextdownf16, "nextdownf16")
#define nextdownf16 halfrt_call_nextdownf16
HALFRT_OPAQUE(_Float16 halfrt_call_fdimf16(_Float16, _Float16), HALFRT_VARIANT_fdimf16, "fdimf16")
#define fdimf16 halfrt_call_fdimf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmodf16(_Float16, _Float16), HALFRT_VARIANT_fmodf16, "fmodf16")
#define fmodf16 halfrt_call_fmodf16
HALFRT_OPAQUE(_Float16 halfrt_call_remainderf16(_Float16, _Float16), HALFRT_VARIANT_remainderf16, "remainderf16")
#define remainderf16 halfrt_call_remainderf16
HALFRT_OPAQUE(_Float16 halfrt_call_nextafterf16(_Float16, _Float16), HALFRT_VARIANT_nextafterf16, "nextafterf16")
#define nextafterf16 halfrt_call_nextafterf16
HALFRT_OPAQUE(_Float16 halfrt_call_fminf16(_Float16, _Float16), HALFRT_VARIANT_fminf16, "fminf16")
#define fminf16 halfrt_call_fminf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaxf16(_Float16, _Float16), HALFRT_VARIANT_fmaxf16, "fmaxf16")
#define fmaxf16 halfrt_call_fmaxf16
HALFRT_OPAQUE(_Float16 halfrt_call_fminimumf16(_Float16, _Float16), HALFRT_VARIANT_fminimumf16, "fminimumf16")
#define fminimumf16 halfrt_call_fminimumf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaximumf16(_Float16, _Float16), HALFRT_VARIANT_fmaximumf16, "fmaximumf16")
#define fmaximumf16 halfrt_call_fmaximumf16
HALFRT_OPAQUE(_Float16 halfrt_call_fminimum_numf16(_Float16, _Float16), HALFRT_VARIANT_fminimum_numf16, "fminimum_numf16")
#define fminimum_numf16 halfrt_call_fminimum_numf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaximum_numf16(_Float16, _Float16), HALFRT_VARIANT_fmaximum_numf16, "fmaximum_numf16")
#define fmaximum_numf16 halfrt_call_fmaximum_numf16
HALFRT_OPAQUE(_Float16 halfrt_call_fminimum_magf16(_Float16, _Float16), HALFRT_VARIANT_fminimum_magf16, "fminimum_magf16")
#define fminimum_magf16 halfrt_call_fminimum_magf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaximum_magf16(_Float16, _Float16), HALFRT_VARIANT_fmaximum_magf16, "fmaximum_magf16")
#define fmaximum_magf16 halfrt_call_fmaximum_magf16
HALFRT_OPAQUE(_Float16 halfrt_call_fminimum_mag_numf16(_Float16, _Float16), HALFRT_VARIANT_fminimum_mag_numf16, "fminimum_mag_numf16")
#define fminimum_mag_numf16 halfrt_call_fminimum_mag_numf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaximum_mag_numf16(_Float16, _Float16), HALFRT_VARIANT_fmaximum_mag_numf16, "fmaximum_mag_numf16")
#define fmaximum_mag_numf16 halfrt_call_fmaximum_mag_numf16
HALFRT_OPAQUE(_Float16 halfrt_call_fmaf16(_Float16, _Float16, _Float16), HALFRT_VARIANT_fmaf16, "fmaf16")
#define fmaf16 halfrt_call_fmaf16
HALFRT_OPAQUE(int halfrt_call_ilogbf16(_Float16), HALFRT_VARIANT_ilogbf16, "ilogbf16")
#define ilogbf16 halfrt_call_ilogbf16
HALFRT_OPAQUE(long halfrt_call_llogbf16(_Float16), HALFRT_VARIANT_llogbf16, "llogbf16")
#define llogbf16 halfrt_call_llogbf16
HALFRT_OPAQUE(long halfrt_call_lrintf16(_Float16), HALFRT_VARIANT_lrintf16, "lrintf16")
#define lrintf16 halfrt_call_lrintf16
HALFRT_OPAQUE(long halfrt_call_lroundf16(_Float16), HALFRT_VARIANT_lroundf16, "lroundf16")
#define lroundf16 halfrt_call_lroundf16
HALFRT_OPAQUE(long long halfrt_call_llrintf16(_Float16), HALFRT_VARIANT_llrintf16, "llrintf16")
#define llrintf16 halfrt_call_llrintf16
HALFRT_OPAQUE(long long halfrt_call_llroundf16(_Float16), HALFRT_VARIANT_llroundf16, "llroundf16")
#define llroundf16 halfrt_call_llroundf16
HALFRT_OPAQUE(_Float16 halfrt_call_ldexpf16(_Float16, int), HALFRT_VARIANT_ldexpf16, "ldexpf16")
#define ldexpf16 halfrt_call_ldexpf16
HALFRT_OPAQUE(_Float16 halfrt_call_scalbnf16(_Float16, int), HALFRT_VARIANT_scalbnf16, "scalbnf16")
#define scalbnf16 halfrt_call_scalbnf16
HALFRT_OPAQUE(_Float16 halfrt_call_scalblnf16(_Float16, long), HALFRT_VARIANT_scalblnf16, "scalblnf16")
#define scalblnf16 halfrt_call_scalblnf16
HALFRT_OPAQUE(_Float16 halfrt_call_frexpf16(_Float16, int *), HALFRT_VARIANT_frexpf16, "frexpf16")
#define frexpf16 halfrt_call_frexpf16
HALFRT_OPAQUE(_Float16 halfrt_call_modff16(_Float16, _Float16 *), HALFRT_VARIANT_modff16, "modff16")
#define modff16 halfrt_call_modff16
HALFRT_OPAQUE(_Float16 halfrt_call_remquof16(_Float16, _Float16, int *), HALFRT_VARIANT_remquof16, "remquof16")
#define remquof16 halfrt_call_remquof16
HALFRT_OPAQUE(_Float16 halfrt_call_powf16(_Float16, _Float16), HALFRT_VARIANT_powf16, "powf16")
#define powf16 halfrt_call_powf16
HALFRT_OPAQUE(_Float16 halfrt_call_powrf16(_Float16, _Float16), HALFRT_VARIANT_powrf16, "powrf16")
#define powrf16 halfrt_call_powrf16
HALFRT_OPAQUE(_Float16 halfrt_call_hypotf16(_Float16, _Float16), HALFRT_VARIANT_hypotf16, "hypotf16")
#define hypotf16 halfrt_call_hypotf16
HALFRT_OPAQUE(_Float16 halfrt_call_atan2f16(_Float16, _Float16), HALFRT_VARIANT_atan2f16, "atan2f16")
#define atan2f16 halfrt_call_atan2f16
HALFRT_OPAQUE(_Float16 halfrt_call_atan2pif16(_Float16, _Float16), HALFRT_VARIANT_atan2pif16, "atan2pif16")
#define atan2pif16 halfrt_call_atan2pif16
HALFRT_OPAQUE(_Float16 halfrt_call_pownf16(_Float16, long long), HALFRT_VARIANT_pownf16, "pownf16")
#define pownf16 halfrt_call_pownf16
HALFRT_OPAQUE(_Float16 halfrt_call_rootnf16(_Float16, long long), HALFRT_VARIANT_rootnf16, "rootnf16")
#define rootnf16 halfrt_call_rootnf16
HALFRT_OPAQUE(_Float16 halfrt_call_compoundnf16(_Float16, long long), HALFRT_VARIANT_compoundnf16, "compoundnf16")
#define compoundnf16 halfrt_call_compoundnf16
HALFRT_OPAQUE(void halfrt_call_sincosf16(_Float16, _Float16 *, _Float16 *), HALFRT_VARIANT_sincosf16, "sincosf16")
#define sincosf16 halfrt_call_sincosf16
HALFRT_OPAQUE(_Float16 halfrt_call_expf16(_Float16), HALFRT_VARIANT_expf16, "expf16")
#define expf16 halfrt_call_expf16
HALFRT_OPAQUE(_Float16 halfrt_call_exp2f16(_Float16), HALFRT_VARIANT_exp2f16, "exp2f16")
#define exp2f16 halfrt_call_exp2f16
HALFRT_OPAQUE(_Float16 halfrt_call_exp10f16(_Float16), HALFRT_VARIANT_exp10f16, "exp10f16")
#define exp10f16 halfrt_call_exp10f16
HALFRT_OPAQUE(_Float16 halfrt_call_expm1f16(_Float16), HALFRT_VARIANT_expm1f16, "expm1f16")
#define expm1f16 halfrt_call_expm1f16
HALFRT_OPAQUE(_Float16 halfrt_call_exp2m1f16(_Float16), HALFRT_VARIANT_exp2m1f16, "exp2m1f16")
#define exp2m1f16 halfrt_call_exp2m1f16
HALFRT_OPAQUE(_Float16 halfrt_call_exp10m1f16(_Float16), HALFRT_VARIANT_exp10m1f16, "exp10m1f16")
#define exp10m1f16 halfrt_call_exp10m1f16
HALFRT_OPAQUE(_Float16 halfrt_call_cbrtf16(_Float16), HALFRT_VARIANT_cbrtf16, "cbrtf16")
#define cbrtf16 halfrt_call_cbrtf16
HALFRT_OPAQUE(_Float16 halfrt_call_rsqrtf16(_Float16), HALFRT_VARIANT_rsqrtf16, "rsqrtf16")
#define rsqrtf16 halfrt_call_rsqrtf16
HALFRT_OPAQUE(_Float16 halfrt_call_logf16(_Float16), HALFRT_VARIANT_logf16, "logf16")
#define logf16 halfrt_call_logf16
HALFRT_OPAQUE(_Float16 halfrt_call_log2f16(_Float16), HALFRT_VARIANT_log2f16, "log2f16")
#define log2f16 halfrt_call_log2f16
HALFRT_OPAQUE(_Float16 halfrt_call_log10f16(_Float16), HALFRT_VARIANT_log10f16, "log10f16")
#define log10f16 halfrt_call_log10f16
HALFRT_OPAQUE(_Float16 halfrt_call_log1pf16(_Float16), HALFRT_VARIANT_log1pf16, "log1pf16")
#define log1pf16 halfrt_call_log1pf16
HALFRT_OPAQUE(_Float16 halfrt_call_logp1f16(_Float16), HALFRT_VARIANT_logp1f16, "logp1f16")
#define logp1f16 halfrt_call_logp1f16
HALFRT_OPAQUE(_Float16 halfrt_call_log2p1f16(_Float16), HALFRT_VARIANT_log2p1f16, "log2p1f16")
#define log2p1f16 halfrt_call_log2p1f16
HALFRT_OPAQUE(_Float16 halfrt_call_log10p1f16(_Float16), HALFRT_VARIANT_log10p1f16, "log10p1f16")
#define log10p1f16 halfrt_call_log10p1f16
HALFRT_OPAQUE(_Float16 halfrt_call_sinf16(_Float16), HALFRT_VARIANT_sinf16, "sinf16")
#define sinf16 halfrt_call_sinf16
HALFRT_OPAQUE(_Float16 halfrt_call_cosf16(_Float16), HALFRT_VARIANT_cosf16, "cosf16")
#define cosf16 halfrt_call_cosf16
HALFRT_OPAQUE(_Float16 halfrt_call_tanf16(_Float16), HALFRT_VARIANT_tanf16, "tanf16")
#define tanf16 halfrt_call_tanf16
HALFRT_OPAQUE(_Float16 halfrt_call_asinf16(_Float16), HALFRT_VARIANT_asinf16, "asinf16")
#define asinf16 halfrt_call_asinf16
HALFRT_OPAQUE(_Float16 halfrt_call_acosf16(_Float16), HALFRT_VARIANT_acosf16, "acosf16")
#define acosf16 halfrt_call_acosf16
HALFRT_OPAQUE(_Float16 halfrt_call_atanf16(_Float16), HALFRT_VARIANT_atanf16, "atanf16")
#define atanf16 halfrt_call_atanf16
HALFRT_OPAQUE(_Float16 halfrt_call_sinpif16(_Float16), HALFRT_VARIANT_sinpif16, "sinpif16")
#define sinpif16 halfrt_call_sinpif16
HALFRT_OPAQUE(_Float16 halfrt_call_cospif16(_Float16), HALFRT_VARIANT_cospif16, "cospif16")
#define cospif16 halfrt_call_cospif16
HALFRT_OPAQUE(_Float16 halfrt_call_tanpif16(_Float16), HALFRT_VARIANT_tanpif16, "tanpif16")
#define tanpif16 halfrt_call_tanpif16
HALFRT_OPAQUE(_Float16 halfrt_call_asinpif16(_Float16), HALFRT_VARIANT_asinpif16, "asinpif16")
#define asinpif16 halfrt_call_asinpif16
HALFRT_OPAQUE(_Float16 halfrt_call_acospif16(_Float16), HALFRT_VARIANT_acospif16, "acospif16")
#define acospif16 halfrt_call_acospif16
HALFRT_OPAQUE(_Float16 halfrt_call_atanpif16(_Float16), HALFRT_VARIANT_atanpif16, "atanpif16")
#define atanpif16 halfrt_call_atanpif16
HALFRT_OPAQUE(_Float16 halfrt_call_sinhf16(_Float16), HALFRT_VARIANT_sinhf16, "sinhf16")
#define sinhf16 halfrt_call_sinhf16
HALFRT_OPAQUE(_Float16 halfrt_call_coshf16(_Float16), HALFRT_VARIANT_coshf16, "coshf16")
#define coshf16 halfrt_call_coshf16
HALFRT_OPAQUE(_Float16 halfrt_call_tanhf16(_Float16), HALFRT_VARIANT_tanhf16, "tanhf16")
#define tanhf16 halfrt_call_tanhf16
HALFRT_OPAQUE(_Float16 halfrt_call_asinhf16(_Float16), HALFRT_VARIANT_asinhf16, "asinhf16")
#define asinhf16 halfrt_call_asinhf16
HALFRT_OPAQUE(_Float16 halfrt_call_acoshf16(_Float16), HALFRT_VARIANT_acoshf16, "acoshf16")
#define acoshf16 halfrt_call_acoshf16
HALFRT_OPAQUE(_Float16 halfrt_call_atanhf16(_Float16), HALFRT_VARIANT_atanhf16, "atanhf16")
#define atanhf16 halfrt_call_atanhf16
HALFRT_OPAQUE(_Float16 halfrt_call_erff16(_Float16), HALFRT_VARIANT_erff16, "erff16")
#define erff16 halfrt_call_erff16
HALFRT_OPAQUE(_Float16 halfrt_call_erfcf16(_Float16), HALFRT_VARIANT_erfcf16, "erfcf16")
#define erfcf16 halfrt_call_erfcf16
HALFRT_OPAQUE(_Float16 halfrt_call_tgammaf16(_Float16), HALFRT_VARIANT_tgammaf16, "tgammaf16")
#define tgammaf16 halfrt_call_tgammaf16
HALFRT_OPAQUE(_Float16 halfrt_call_lgammaf16(_Float16), HALFRT_VARIANT_lgammaf16, "lgammaf16")
#define lgammaf16 halfrt_call_lgammaf16
#if !defined __cplusplus || __GNUC__ >= 13
HALFRT_OPAQUE(_Float16 halfrt_call_cabsf16(_Complex _Float16), HALFRT_VARIANT_cabsf16, "cabsf16")
#define cabsf16 halfrt_call_cabsf16
HALFRT_OPAQUE(_Float16 halfrt_call_cargf16(_Complex _Float16), HALFRT_VARIANT_cargf16, "cargf16")
#define cargf16 halfrt_call_cargf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_cprojf16(_Complex _Float16), HALFRT_VARIANT_cprojf16, "cprojf16")
#define cprojf16 halfrt_call_cprojf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_csqrtf16(_Complex _Float16), HALFRT_VARIANT_csqrtf16, "csqrtf16")
#define csqrtf16 halfrt_call_csqrtf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_cexpf16(_Complex _Float16), HALFRT_VARIANT_cexpf16, "cexpf16")
#define cexpf16 halfrt_call_cexpf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_clogf16(_Complex _Float16), HALFRT_VARIANT_clogf16, "clogf16")
#define clogf16 halfrt_call_clogf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_csinf16(_Complex _Float16), HALFRT_VARIANT_csinf16, "csinf16")
#define csinf16 halfrt_call_csinf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_ccosf16(_Complex _Float16), HALFRT_VARIANT_ccosf16, "ccosf16")
#define ccosf16 halfrt_call_ccosf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_ctanf16(_Complex _Float16), HALFRT_VARIANT_ctanf16, "ctanf16")
#define ctanf16 halfrt_call_ctanf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_csinhf16(_Complex _Float16), HALFRT_VARIANT_csinhf16, "csinhf16")
#define csinhf16 halfrt_call_csinhf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_ccoshf16(_Complex _Float16), HALFRT_VARIANT_ccoshf16, "ccoshf16")
#define ccoshf16 halfrt_call_ccoshf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_ctanhf16(_Complex _Float16), HALFRT_VARIANT_ctanhf16, "ctanhf16")
#define ctanhf16 halfrt_call_ctanhf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_casinf16(_Complex _Float16), HALFRT_VARIANT_casinf16, "casinf16")
#define casinf16 halfrt_call_casinf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_cacosf16(_Complex _Float16), HALFRT_VARIANT_cacosf16, "cacosf16")
#define cacosf16 halfrt_call_cacosf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_catanf16(_Complex _Float16), HALFRT_VARIANT_catanf16, "catanf16")
#define catanf16 halfrt_call_catanf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_casinhf16(_Complex _Float16), HALFRT_VARIANT_casinhf16, "casinhf16")
#define casinhf16 halfrt_call_casinhf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_cacoshf16(_Complex _Float16), HALFRT_VARIANT_cacoshf16, "cacoshf16")
#define cacoshf16 halfrt_call_cacoshf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_catanhf16(_Complex _Float16), HALFRT_VARIANT_catanhf16, "catanhf16")
#define catanhf16 halfrt_call_catanhf16
HALFRT_OPAQUE(_Complex _Float16 halfrt_call_cpowf16(_Complex _Float16, _Complex _Float16), HALFRT_VARIANT_cpowf16, "cpowf16")
#define cpowf16 halfrt_call_cpowf16
#endif
#endif
#endif

/* Only GCC 13 and later have a macro for this type. */
#if defined __BFLT16_MANT_DIG__
#define HALFRT_HAS_BF16 1
#elif defined __clang__
#if defined __ARM_FEATURE_BF16 || (__clang_major__ >= 15 && defined __SSE2__) \
    || (__clang_major__ >= 16 && (defined __aarch64__ || defined __ARM_FP)) \
    || (__clang_major__ >= 18 && defined __riscv) || (__clang_major__ >= 21 && defined __loongarch__)
#define HALFRT_HAS_BF16 1
#endif
#elif defined __GNUC__ && __GNUC__ >= 10 && (defined __aarch64__ || defined __arm__)
#define HALFRT_HAS_BF16 1
#endif

/* Unoptimised Clang passes a __bf16 to a function by way of a float, which quiets a NaN, and with
   AVX512-BF16 flushes a subnormal. A function that is always inlined gets the bits as they are. */
#ifdef __clang__
#define HALFRT_KEEPS_BITS __attribute__((__always_inline__))
#else
#define HALFRT_KEEPS_BITS
#endif

/* The same functions on plain bits; halfrt.h has sqrt and fma. A uint32_t is a complex half, with its
   real part at the bottom. compare gives -1, 0, 1 or HALFRT_UNORDERED, and signals only for a
   signalling NaN. */
#define HALFRT_UNORDERED 2

/* C89 has no long long. */
#ifdef __GNUC__
#define HALFRT_EXTENSION __extension__
#else
#define HALFRT_EXTENSION
#endif

uint16_t halfrt_f16_fabs(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_floor(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_ceil(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_trunc(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_round(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_roundeven(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_rint(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nearbyint(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_logb(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nextup(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nextdown(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_add(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_sub(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_mul(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_div(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_copysign(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fdim(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmod(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_remainder(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nextafter(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmin(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmax(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fminimum(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmaximum(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fminimum_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmaximum_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fminimum_mag(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmaximum_mag(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fminimum_mag_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_fmaximum_mag_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
int halfrt_f16_compare(uint16_t, uint16_t) HALFRT_NOEXCEPT;
int halfrt_f16_ilogb(uint16_t) HALFRT_NOEXCEPT;
long halfrt_f16_llogb(uint16_t) HALFRT_NOEXCEPT;
long halfrt_f16_lrint(uint16_t) HALFRT_NOEXCEPT;
long halfrt_f16_lround(uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION long long halfrt_f16_llrint(uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION long long halfrt_f16_llround(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_ldexp(uint16_t, int) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_scalbn(uint16_t, int) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_scalbln(uint16_t, long) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_frexp(uint16_t, int *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_modf(uint16_t, uint16_t *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_remquo(uint16_t, uint16_t, int *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nan(const char *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_nans(const char *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_pow(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_powr(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_hypot(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_atan2(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_atan2pi(uint16_t, uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_f16_pown(uint16_t, long long) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_f16_rootn(uint16_t, long long) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_f16_compoundn(uint16_t, long long) HALFRT_NOEXCEPT;
void halfrt_f16_sincos(uint16_t, uint16_t *, uint16_t *) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_cabs(uint32_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_carg(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_cproj(uint32_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_exp(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_exp2(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_exp10(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_expm1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_exp2m1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_exp10m1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_cbrt(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_rsqrt(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log2(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log10(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log1p(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_logp1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log2p1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_log10p1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_sin(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_cos(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_tan(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_asin(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_acos(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_atan(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_sinpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_cospi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_tanpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_asinpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_acospi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_atanpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_sinh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_cosh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_tanh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_asinh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_acosh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_atanh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_erf(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_erfc(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_tgamma(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_lgamma(uint16_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_csqrt(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_cexp(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_clog(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_csin(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_ccos(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_ctan(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_csinh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_ccosh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_ctanh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_casin(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_cacos(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_catan(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_casinh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_cacosh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_catanh(uint32_t) HALFRT_NOEXCEPT;
uint32_t halfrt_f16_cpow(uint32_t, uint32_t) HALFRT_NOEXCEPT;

uint16_t halfrt_bf16_fabs(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_floor(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_ceil(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_trunc(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_round(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_roundeven(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_rint(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nearbyint(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_logb(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nextup(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nextdown(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_add(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_sub(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_mul(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_div(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_copysign(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fdim(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmod(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_remainder(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nextafter(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmin(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmax(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fminimum(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmaximum(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fminimum_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmaximum_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fminimum_mag(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmaximum_mag(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fminimum_mag_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fmaximum_mag_num(uint16_t, uint16_t) HALFRT_NOEXCEPT;
int halfrt_bf16_compare(uint16_t, uint16_t) HALFRT_NOEXCEPT;
int halfrt_bf16_ilogb(uint16_t) HALFRT_NOEXCEPT;
long halfrt_bf16_llogb(uint16_t) HALFRT_NOEXCEPT;
long halfrt_bf16_lrint(uint16_t) HALFRT_NOEXCEPT;
long halfrt_bf16_lround(uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION long long halfrt_bf16_llrint(uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION long long halfrt_bf16_llround(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_ldexp(uint16_t, int) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_scalbn(uint16_t, int) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_scalbln(uint16_t, long) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_frexp(uint16_t, int *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_modf(uint16_t, uint16_t *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_remquo(uint16_t, uint16_t, int *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nan(const char *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_nans(const char *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_pow(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_powr(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_hypot(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_atan2(uint16_t, uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_atan2pi(uint16_t, uint16_t) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_bf16_pown(uint16_t, long long) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_bf16_rootn(uint16_t, long long) HALFRT_NOEXCEPT;
HALFRT_EXTENSION uint16_t halfrt_bf16_compoundn(uint16_t, long long) HALFRT_NOEXCEPT;
void halfrt_bf16_sincos(uint16_t, uint16_t *, uint16_t *) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_exp(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_exp2(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_exp10(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_expm1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_exp2m1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_exp10m1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_cbrt(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_rsqrt(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log2(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log10(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log1p(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_logp1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log2p1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_log10p1(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_sin(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_cos(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_tan(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_asin(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_acos(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_atan(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_sinpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_cospi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_tanpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_asinpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_acospi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_atanpi(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_sinh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_cosh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_tanh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_asinh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_acosh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_atanh(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_erf(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_erfc(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_tgamma(uint16_t) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_lgamma(uint16_t) HALFRT_NOEXCEPT;
#undef HALFRT_EXTENSION

/* As in halfrt.h, a floating argument in the place of bits is an error. */
#define halfrt_f16_fabs(a) halfrt_f16_fabs(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_fabs(a) halfrt_bf16_fabs(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_floor(a) halfrt_f16_floor(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_floor(a) halfrt_bf16_floor(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ceil(a) halfrt_f16_ceil(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_ceil(a) halfrt_bf16_ceil(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_trunc(a) halfrt_f16_trunc(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_trunc(a) halfrt_bf16_trunc(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_round(a) halfrt_f16_round(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_round(a) halfrt_bf16_round(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_roundeven(a) halfrt_f16_roundeven(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_roundeven(a) halfrt_bf16_roundeven(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_rint(a) halfrt_f16_rint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_rint(a) halfrt_bf16_rint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_nearbyint(a) halfrt_f16_nearbyint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_nearbyint(a) halfrt_bf16_nearbyint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_logb(a) halfrt_f16_logb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_logb(a) halfrt_bf16_logb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_nextup(a) halfrt_f16_nextup(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_nextup(a) halfrt_bf16_nextup(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_nextdown(a) halfrt_f16_nextdown(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_nextdown(a) halfrt_bf16_nextdown(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_add(a, b) halfrt_f16_add(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_add(a, b) halfrt_bf16_add(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_sub(a, b) halfrt_f16_sub(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_sub(a, b) halfrt_bf16_sub(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_mul(a, b) halfrt_f16_mul(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_mul(a, b) halfrt_bf16_mul(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_div(a, b) halfrt_f16_div(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_div(a, b) halfrt_bf16_div(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_copysign(a, b) halfrt_f16_copysign(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_copysign(a, b) halfrt_bf16_copysign(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fdim(a, b) halfrt_f16_fdim(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fdim(a, b) halfrt_bf16_fdim(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmod(a, b) halfrt_f16_fmod(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmod(a, b) halfrt_bf16_fmod(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_remainder(a, b) halfrt_f16_remainder(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_remainder(a, b) halfrt_bf16_remainder(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_nextafter(a, b) halfrt_f16_nextafter(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_nextafter(a, b) halfrt_bf16_nextafter(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmin(a, b) halfrt_f16_fmin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmin(a, b) halfrt_bf16_fmin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmax(a, b) halfrt_f16_fmax(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmax(a, b) halfrt_bf16_fmax(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fminimum(a, b) halfrt_f16_fminimum(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fminimum(a, b) halfrt_bf16_fminimum(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmaximum(a, b) halfrt_f16_fmaximum(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmaximum(a, b) halfrt_bf16_fmaximum(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fminimum_num(a, b) halfrt_f16_fminimum_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fminimum_num(a, b) halfrt_bf16_fminimum_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmaximum_num(a, b) halfrt_f16_fmaximum_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmaximum_num(a, b) halfrt_bf16_fmaximum_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fminimum_mag(a, b) halfrt_f16_fminimum_mag(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fminimum_mag(a, b) halfrt_bf16_fminimum_mag(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmaximum_mag(a, b) halfrt_f16_fmaximum_mag(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmaximum_mag(a, b) halfrt_bf16_fmaximum_mag(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fminimum_mag_num(a, b) halfrt_f16_fminimum_mag_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fminimum_mag_num(a, b) halfrt_bf16_fminimum_mag_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_fmaximum_mag_num(a, b) halfrt_f16_fmaximum_mag_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_fmaximum_mag_num(a, b) halfrt_bf16_fmaximum_mag_num(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_compare(a, b) halfrt_f16_compare(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_compare(a, b) halfrt_bf16_compare(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_ilogb(a) halfrt_f16_ilogb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_ilogb(a) halfrt_bf16_ilogb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_llogb(a) halfrt_f16_llogb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_llogb(a) halfrt_bf16_llogb(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_lrint(a) halfrt_f16_lrint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_lrint(a) halfrt_bf16_lrint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_lround(a) halfrt_f16_lround(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_lround(a) halfrt_bf16_lround(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_llrint(a) halfrt_f16_llrint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_llrint(a) halfrt_bf16_llrint(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_llround(a) halfrt_f16_llround(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_llround(a) halfrt_bf16_llround(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ldexp(a, b) halfrt_f16_ldexp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_ldexp(a, b) halfrt_bf16_ldexp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_scalbn(a, b) halfrt_f16_scalbn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_scalbn(a, b) halfrt_bf16_scalbn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_scalbln(a, b) halfrt_f16_scalbln(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_scalbln(a, b) halfrt_bf16_scalbln(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_frexp(a, b) halfrt_f16_frexp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b)
#define halfrt_bf16_frexp(a, b) halfrt_bf16_frexp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b)
#define halfrt_f16_modf(a, b) halfrt_f16_modf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b)
#define halfrt_bf16_modf(a, b) halfrt_bf16_modf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b)
#define halfrt_f16_remquo(a, b, c) halfrt_f16_remquo(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b), c)
#define halfrt_bf16_remquo(a, b, c) halfrt_bf16_remquo(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b), c)
#define halfrt_f16_pow(a, b) halfrt_f16_pow(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_pow(a, b) halfrt_bf16_pow(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_powr(a, b) halfrt_f16_powr(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_powr(a, b) halfrt_bf16_powr(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_hypot(a, b) halfrt_f16_hypot(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_hypot(a, b) halfrt_bf16_hypot(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_atan2(a, b) halfrt_f16_atan2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_atan2(a, b) halfrt_bf16_atan2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_atan2pi(a, b) halfrt_f16_atan2pi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_atan2pi(a, b) halfrt_bf16_atan2pi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_pown(a, b) halfrt_f16_pown(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_pown(a, b) halfrt_bf16_pown(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_rootn(a, b) halfrt_f16_rootn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_rootn(a, b) halfrt_bf16_rootn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_compoundn(a, b) halfrt_f16_compoundn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_bf16_compoundn(a, b) halfrt_bf16_compoundn(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_f16_sincos(a, b, c) halfrt_f16_sincos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b, c)
#define halfrt_bf16_sincos(a, b, c) halfrt_bf16_sincos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), b, c)
#define halfrt_f16_cabs(a) halfrt_f16_cabs(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_carg(a) halfrt_f16_carg(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cproj(a) halfrt_f16_cproj(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_exp(a) halfrt_f16_exp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_exp(a) halfrt_bf16_exp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_exp2(a) halfrt_f16_exp2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_exp2(a) halfrt_bf16_exp2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_exp10(a) halfrt_f16_exp10(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_exp10(a) halfrt_bf16_exp10(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_expm1(a) halfrt_f16_expm1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_expm1(a) halfrt_bf16_expm1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_exp2m1(a) halfrt_f16_exp2m1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_exp2m1(a) halfrt_bf16_exp2m1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_exp10m1(a) halfrt_f16_exp10m1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_exp10m1(a) halfrt_bf16_exp10m1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cbrt(a) halfrt_f16_cbrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_cbrt(a) halfrt_bf16_cbrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_rsqrt(a) halfrt_f16_rsqrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_rsqrt(a) halfrt_bf16_rsqrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log(a) halfrt_f16_log(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log(a) halfrt_bf16_log(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log2(a) halfrt_f16_log2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log2(a) halfrt_bf16_log2(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log10(a) halfrt_f16_log10(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log10(a) halfrt_bf16_log10(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log1p(a) halfrt_f16_log1p(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log1p(a) halfrt_bf16_log1p(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_logp1(a) halfrt_f16_logp1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_logp1(a) halfrt_bf16_logp1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log2p1(a) halfrt_f16_log2p1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log2p1(a) halfrt_bf16_log2p1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_log10p1(a) halfrt_f16_log10p1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_log10p1(a) halfrt_bf16_log10p1(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_sin(a) halfrt_f16_sin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_sin(a) halfrt_bf16_sin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cos(a) halfrt_f16_cos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_cos(a) halfrt_bf16_cos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_tan(a) halfrt_f16_tan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_tan(a) halfrt_bf16_tan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_asin(a) halfrt_f16_asin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_asin(a) halfrt_bf16_asin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_acos(a) halfrt_f16_acos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_acos(a) halfrt_bf16_acos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_atan(a) halfrt_f16_atan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_atan(a) halfrt_bf16_atan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_sinpi(a) halfrt_f16_sinpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_sinpi(a) halfrt_bf16_sinpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cospi(a) halfrt_f16_cospi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_cospi(a) halfrt_bf16_cospi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_tanpi(a) halfrt_f16_tanpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_tanpi(a) halfrt_bf16_tanpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_asinpi(a) halfrt_f16_asinpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_asinpi(a) halfrt_bf16_asinpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_acospi(a) halfrt_f16_acospi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_acospi(a) halfrt_bf16_acospi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_atanpi(a) halfrt_f16_atanpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_atanpi(a) halfrt_bf16_atanpi(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_sinh(a) halfrt_f16_sinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_sinh(a) halfrt_bf16_sinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cosh(a) halfrt_f16_cosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_cosh(a) halfrt_bf16_cosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_tanh(a) halfrt_f16_tanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_tanh(a) halfrt_bf16_tanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_asinh(a) halfrt_f16_asinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_asinh(a) halfrt_bf16_asinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_acosh(a) halfrt_f16_acosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_acosh(a) halfrt_bf16_acosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_atanh(a) halfrt_f16_atanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_atanh(a) halfrt_bf16_atanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_erf(a) halfrt_f16_erf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_erf(a) halfrt_bf16_erf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_erfc(a) halfrt_f16_erfc(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_erfc(a) halfrt_bf16_erfc(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_tgamma(a) halfrt_f16_tgamma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_tgamma(a) halfrt_bf16_tgamma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_lgamma(a) halfrt_f16_lgamma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_lgamma(a) halfrt_bf16_lgamma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_csqrt(a) halfrt_f16_csqrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cexp(a) halfrt_f16_cexp(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_clog(a) halfrt_f16_clog(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_csin(a) halfrt_f16_csin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ccos(a) halfrt_f16_ccos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ctan(a) halfrt_f16_ctan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_csinh(a) halfrt_f16_csinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ccosh(a) halfrt_f16_ccosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_ctanh(a) halfrt_f16_ctanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_casin(a) halfrt_f16_casin(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cacos(a) halfrt_f16_cacos(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_catan(a) halfrt_f16_catan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_casinh(a) halfrt_f16_casinh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cacosh(a) halfrt_f16_cacosh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_catanh(a) halfrt_f16_catanh(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_cpow(a, b) halfrt_f16_cpow(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b))

/* As in halfrt.h, MemorySanitizer is told what a call wrote. */
#ifdef HALFRT_UNDER_MSAN
__extension__ static __inline__ uint16_t halfrt_msan_f16_frexp(uint16_t halfrt_a, int *halfrt_b)
{ uint16_t halfrt_result = halfrt_f16_frexp(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef halfrt_f16_frexp
#define halfrt_f16_frexp halfrt_msan_f16_frexp
__extension__ static __inline__ uint16_t halfrt_msan_bf16_frexp(uint16_t halfrt_a, int *halfrt_b)
{ uint16_t halfrt_result = halfrt_bf16_frexp(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef halfrt_bf16_frexp
#define halfrt_bf16_frexp halfrt_msan_bf16_frexp
__extension__ static __inline__ uint16_t halfrt_msan_f16_modf(uint16_t halfrt_a, uint16_t *halfrt_b)
{ uint16_t halfrt_result = halfrt_f16_modf(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef halfrt_f16_modf
#define halfrt_f16_modf halfrt_msan_f16_modf
__extension__ static __inline__ uint16_t halfrt_msan_bf16_modf(uint16_t halfrt_a, uint16_t *halfrt_b)
{ uint16_t halfrt_result = halfrt_bf16_modf(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef halfrt_bf16_modf
#define halfrt_bf16_modf halfrt_msan_bf16_modf
__extension__ static __inline__ uint16_t halfrt_msan_f16_remquo(uint16_t halfrt_a, uint16_t halfrt_b, int *halfrt_c)
{ uint16_t halfrt_result = halfrt_f16_remquo(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_c, sizeof *halfrt_c); return halfrt_result; }
#undef halfrt_f16_remquo
#define halfrt_f16_remquo halfrt_msan_f16_remquo
__extension__ static __inline__ uint16_t halfrt_msan_bf16_remquo(uint16_t halfrt_a, uint16_t halfrt_b, int *halfrt_c)
{ uint16_t halfrt_result = halfrt_bf16_remquo(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_c, sizeof *halfrt_c); return halfrt_result; }
#undef halfrt_bf16_remquo
#define halfrt_bf16_remquo halfrt_msan_bf16_remquo
__extension__ static __inline__ void halfrt_msan_f16_sincos(uint16_t halfrt_a, uint16_t *halfrt_b, uint16_t *halfrt_c)
{ halfrt_f16_sincos(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_b, sizeof *halfrt_b); __msan_unpoison(halfrt_c, sizeof *halfrt_c); }
#undef halfrt_f16_sincos
#define halfrt_f16_sincos halfrt_msan_f16_sincos
__extension__ static __inline__ void halfrt_msan_bf16_sincos(uint16_t halfrt_a, uint16_t *halfrt_b, uint16_t *halfrt_c)
{ halfrt_bf16_sincos(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_b, sizeof *halfrt_b); __msan_unpoison(halfrt_c, sizeof *halfrt_c); }
#undef halfrt_bf16_sincos
#define halfrt_bf16_sincos halfrt_msan_bf16_sincos
#ifdef HALFRT_HAS_FLOAT16
__extension__ static __inline__ _Float16 halfrt_msan_frexpf16(_Float16 halfrt_a, int *halfrt_b)
{ _Float16 halfrt_result = frexpf16(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef frexpf16
#define frexpf16 halfrt_msan_frexpf16
__extension__ static __inline__ _Float16 halfrt_msan_modff16(_Float16 halfrt_a, _Float16 *halfrt_b)
{ _Float16 halfrt_result = modff16(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, sizeof *halfrt_b); return halfrt_result; }
#undef modff16
#define modff16 halfrt_msan_modff16
__extension__ static __inline__ _Float16 halfrt_msan_remquof16(_Float16 halfrt_a, _Float16 halfrt_b, int *halfrt_c)
{ _Float16 halfrt_result = remquof16(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_c, sizeof *halfrt_c); return halfrt_result; }
#undef remquof16
#define remquof16 halfrt_msan_remquof16
__extension__ static __inline__ void halfrt_msan_sincosf16(_Float16 halfrt_a, _Float16 *halfrt_b, _Float16 *halfrt_c)
{ sincosf16(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_b, sizeof *halfrt_b); __msan_unpoison(halfrt_c, sizeof *halfrt_c); }
#undef sincosf16
#define sincosf16 halfrt_msan_sincosf16
#endif
#endif

#if defined HALFRT_HAS_FLOAT16 && defined __x86_64__ && defined __SSE2__ && !defined __AVX512FP16__ \
    && !defined HALFRT_NO_INLINE_MATH && !defined HALFRT_UNDER_MSAN
/* Compilers load a _Float16 argument with pinsrw, which waits for the result of the call before. These
   definitions let an optimised call use the form on bits. The functions' addresses stay those of the library. */
#define HALFRT_INLINE __extension__ extern __inline__ __attribute__((__gnu_inline__))
HALFRT_INLINE __attribute__((__always_inline__)) uint16_t halfrt_bits_of_f16(_Float16 halfrt_from) HALFRT_NOEXCEPT
{ uint16_t halfrt_to; __builtin_memcpy(&halfrt_to, &halfrt_from, 2); return halfrt_to; }
HALFRT_INLINE __attribute__((__always_inline__)) _Float16 halfrt_f16_of_bits(uint16_t halfrt_from) HALFRT_NOEXCEPT
{ _Float16 halfrt_to; __builtin_memcpy(&halfrt_to, &halfrt_from, 2); return halfrt_to; }

HALFRT_INLINE _Float16 sqrtf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_sqrt)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 floorf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_floor)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 ceilf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_ceil)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 truncf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_trunc)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 roundf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_round)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 roundevenf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_roundeven)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 rintf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_rint)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 nearbyintf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_nearbyint)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 logbf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_logb)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 nextupf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_nextup)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 nextdownf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_nextdown)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 fdimf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fdim)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmodf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmod)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 remainderf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_remainder)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 nextafterf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_nextafter)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fminf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmin)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaxf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmax)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fminimumf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fminimum)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaximumf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmaximum)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fminimum_numf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fminimum_num)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaximum_numf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmaximum_num)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fminimum_magf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fminimum_mag)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaximum_magf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmaximum_mag)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fminimum_mag_numf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fminimum_mag_num)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaximum_mag_numf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fmaximum_mag_num)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 fmaf16(_Float16 halfrt_a, _Float16 halfrt_b, _Float16 halfrt_c) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_fma)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b), halfrt_bits_of_f16(halfrt_c))); }
HALFRT_INLINE int ilogbf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_ilogb)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE long llogbf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_llogb)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE long lrintf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_lrint)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE long lroundf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_lround)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE long long llrintf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_llrint)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE long long llroundf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_f16_llround)(halfrt_bits_of_f16(halfrt_a)); }
HALFRT_INLINE _Float16 ldexpf16(_Float16 halfrt_a, int halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_ldexp)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 scalbnf16(_Float16 halfrt_a, int halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_scalbn)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 scalblnf16(_Float16 halfrt_a, long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_scalbln)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 frexpf16(_Float16 halfrt_a, int *halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_frexp)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 modff16(_Float16 halfrt_a, _Float16 *halfrt_b) HALFRT_NOEXCEPT
{ uint16_t halfrt_b_bits; _Float16 halfrt_result = halfrt_f16_of_bits((halfrt_f16_modf)(halfrt_bits_of_f16(halfrt_a), &halfrt_b_bits)); *halfrt_b = halfrt_f16_of_bits(halfrt_b_bits); return halfrt_result; }
HALFRT_INLINE _Float16 remquof16(_Float16 halfrt_a, _Float16 halfrt_b, int *halfrt_c) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_remquo)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b), halfrt_c)); }
HALFRT_INLINE _Float16 powf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_pow)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 powrf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_powr)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 hypotf16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_hypot)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 atan2f16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_atan2)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 atan2pif16(_Float16 halfrt_a, _Float16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_atan2pi)(halfrt_bits_of_f16(halfrt_a), halfrt_bits_of_f16(halfrt_b))); }
HALFRT_INLINE _Float16 pownf16(_Float16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_pown)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 rootnf16(_Float16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_rootn)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE _Float16 compoundnf16(_Float16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_compoundn)(halfrt_bits_of_f16(halfrt_a), halfrt_b)); }
HALFRT_INLINE void sincosf16(_Float16 halfrt_a, _Float16 *halfrt_b, _Float16 *halfrt_c) HALFRT_NOEXCEPT
{ uint16_t halfrt_b_bits; uint16_t halfrt_c_bits; (halfrt_f16_sincos)(halfrt_bits_of_f16(halfrt_a), &halfrt_b_bits, &halfrt_c_bits); *halfrt_b = halfrt_f16_of_bits(halfrt_b_bits); *halfrt_c = halfrt_f16_of_bits(halfrt_c_bits); }
HALFRT_INLINE _Float16 expf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_exp)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 exp2f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_exp2)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 exp10f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_exp10)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 expm1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_expm1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 exp2m1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_exp2m1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 exp10m1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_exp10m1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 cbrtf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_cbrt)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 rsqrtf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_rsqrt)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 logf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 log2f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log2)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 log10f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log10)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 log1pf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log1p)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 logp1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_logp1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 log2p1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log2p1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 log10p1f16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_log10p1)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 sinf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_sin)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 cosf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_cos)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 tanf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_tan)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 asinf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_asin)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 acosf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_acos)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 atanf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_atan)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 sinpif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_sinpi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 cospif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_cospi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 tanpif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_tanpi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 asinpif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_asinpi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 acospif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_acospi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 atanpif16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_atanpi)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 sinhf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_sinh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 coshf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_cosh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 tanhf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_tanh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 asinhf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_asinh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 acoshf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_acosh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 atanhf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_atanh)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 erff16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_erf)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 erfcf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_erfc)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 tgammaf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_tgamma)(halfrt_bits_of_f16(halfrt_a))); }
HALFRT_INLINE _Float16 lgammaf16(_Float16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_f16_of_bits((halfrt_f16_lgamma)(halfrt_bits_of_f16(halfrt_a))); }
#undef HALFRT_INLINE
#endif

#ifdef __cplusplus
}
#endif

#endif

/* The rest goes beyond C23, so <math.h> leaves it out. */
#if !defined HALFRT_MATH_EXTRAS_H && !defined HALFRT_ONLY_STANDARD_MATH
#define HALFRT_MATH_EXTRAS_H

/* A count or an exponent takes no floating argument. */
#if defined HALFRT_HAS_FLOAT16 && !defined HALFRT_REFUSED && !defined HALFRT_NO_INLINE_MATH
#ifdef HALFRT_HAS_OPAQUE_NAMES
#define halfrt_call_ldexpf16(a, b) halfrt_call_ldexpf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_call_scalbnf16(a, b) halfrt_call_scalbnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_call_scalblnf16(a, b) halfrt_call_scalblnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_call_pownf16(a, b) halfrt_call_pownf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_call_rootnf16(a, b) halfrt_call_rootnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define halfrt_call_compoundnf16(a, b) halfrt_call_compoundnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#else
#define ldexpf16(a, b) ldexpf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define scalbnf16(a, b) scalbnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define scalblnf16(a, b) scalblnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define pownf16(a, b) pownf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define rootnf16(a, b) rootnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define compoundnf16(a, b) compoundnf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#endif
#endif

#ifdef HALFRT_HAS_BF16
#ifdef __cplusplus
extern "C" {
#endif

/* The functions for __bf16, with the names that LLVM's C library uses. The logarithm is log_bf16,
   because logbf16 is logb for _Float16. */
#define HALFRT_INLINE __extension__ static __inline__ __attribute__((__unused__)) HALFRT_KEEPS_BITS
HALFRT_INLINE uint16_t halfrt_bits_of_bf16(__bf16 halfrt_from) HALFRT_NOEXCEPT
{ uint16_t halfrt_to; __builtin_memcpy(&halfrt_to, &halfrt_from, 2); return halfrt_to; }
HALFRT_INLINE __bf16 halfrt_bf16_of_bits(uint16_t halfrt_from) HALFRT_NOEXCEPT
{ __bf16 halfrt_to; __builtin_memcpy(&halfrt_to, &halfrt_from, 2); return halfrt_to; }

HALFRT_INLINE __bf16 sqrtbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_sqrt)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 fabsbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fabs)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 floorbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_floor)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 ceilbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_ceil)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 truncbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_trunc)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 roundbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_round)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 roundevenbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_roundeven)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 rintbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_rint)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 nearbyintbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nearbyint)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 logbbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_logb)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 nextupbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nextup)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 nextdownbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nextdown)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 copysignbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_copysign)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fdimbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fdim)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmodbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmod)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 remainderbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_remainder)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 nextafterbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nextafter)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fminbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmin)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmaxbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmax)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fminimumbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fminimum)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmaximumbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmaximum)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fminimum_numbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fminimum_num)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmaximum_numbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmaximum_num)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fminimum_magbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fminimum_mag)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmaximum_magbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmaximum_mag)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fminimum_mag_numbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fminimum_mag_num)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmaximum_mag_numbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fmaximum_mag_num)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 fmabf16(__bf16 halfrt_a, __bf16 halfrt_b, __bf16 halfrt_c) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_fma)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b), halfrt_bits_of_bf16(halfrt_c))); }
HALFRT_INLINE int ilogbbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_ilogb)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE long llogbbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_llogb)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE long lrintbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_lrint)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE long lroundbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_lround)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE long long llrintbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_llrint)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE long long llroundbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return (halfrt_bf16_llround)(halfrt_bits_of_bf16(halfrt_a)); }
HALFRT_INLINE __bf16 ldexpbf16(__bf16 halfrt_a, int halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_ldexp)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 scalbnbf16(__bf16 halfrt_a, int halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_scalbn)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 scalblnbf16(__bf16 halfrt_a, long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_scalbln)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 frexpbf16(__bf16 halfrt_a, int *halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_frexp)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 modfbf16(__bf16 halfrt_a, __bf16 *halfrt_b) HALFRT_NOEXCEPT
{ uint16_t halfrt_b_bits; __bf16 halfrt_result = halfrt_bf16_of_bits((halfrt_bf16_modf)(halfrt_bits_of_bf16(halfrt_a), &halfrt_b_bits)); *halfrt_b = halfrt_bf16_of_bits(halfrt_b_bits); return halfrt_result; }
HALFRT_INLINE __bf16 remquobf16(__bf16 halfrt_a, __bf16 halfrt_b, int *halfrt_c) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_remquo)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b), halfrt_c)); }
HALFRT_INLINE __bf16 nanbf16(const char *halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nan)(halfrt_a)); }
HALFRT_INLINE __bf16 nansbf16(const char *halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_nans)(halfrt_a)); }
HALFRT_INLINE __bf16 powbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_pow)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 powrbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_powr)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 hypotbf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_hypot)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 atan2bf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_atan2)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 atan2pibf16(__bf16 halfrt_a, __bf16 halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_atan2pi)(halfrt_bits_of_bf16(halfrt_a), halfrt_bits_of_bf16(halfrt_b))); }
HALFRT_INLINE __bf16 pownbf16(__bf16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_pown)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 rootnbf16(__bf16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_rootn)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE __bf16 compoundnbf16(__bf16 halfrt_a, long long halfrt_b) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_compoundn)(halfrt_bits_of_bf16(halfrt_a), halfrt_b)); }
HALFRT_INLINE void sincosbf16(__bf16 halfrt_a, __bf16 *halfrt_b, __bf16 *halfrt_c) HALFRT_NOEXCEPT
{ uint16_t halfrt_b_bits; uint16_t halfrt_c_bits; (halfrt_bf16_sincos)(halfrt_bits_of_bf16(halfrt_a), &halfrt_b_bits, &halfrt_c_bits); *halfrt_b = halfrt_bf16_of_bits(halfrt_b_bits); *halfrt_c = halfrt_bf16_of_bits(halfrt_c_bits); }
HALFRT_INLINE __bf16 expbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_exp)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 exp2bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_exp2)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 exp10bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_exp10)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 expm1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_expm1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 exp2m1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_exp2m1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 exp10m1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_exp10m1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 cbrtbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_cbrt)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 rsqrtbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_rsqrt)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log_bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log2bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log2)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log10bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log10)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log1pbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log1p)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 logp1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_logp1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log2p1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log2p1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 log10p1bf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_log10p1)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 sinbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_sin)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 cosbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_cos)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 tanbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_tan)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 asinbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_asin)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 acosbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_acos)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 atanbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_atan)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 sinpibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_sinpi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 cospibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_cospi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 tanpibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_tanpi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 asinpibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_asinpi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 acospibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_acospi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 atanpibf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_atanpi)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 sinhbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_sinh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 coshbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_cosh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 tanhbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_tanh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 asinhbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_asinh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 acoshbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_acosh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 atanhbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_atanh)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 erfbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_erf)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 erfcbf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_erfc)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 tgammabf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_tgamma)(halfrt_bits_of_bf16(halfrt_a))); }
HALFRT_INLINE __bf16 lgammabf16(__bf16 halfrt_a) HALFRT_NOEXCEPT
{ return halfrt_bf16_of_bits((halfrt_bf16_lgamma)(halfrt_bits_of_bf16(halfrt_a))); }
#undef HALFRT_INLINE
#define ldexpbf16(a, b) ldexpbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define scalbnbf16(a, b) scalbnbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define scalblnbf16(a, b) scalblnbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define pownbf16(a, b) pownbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define rootnbf16(a, b) rootnbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))
#define compoundnbf16(a, b) compoundnbf16(a, HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(b))

#ifdef __cplusplus
}
#endif
#endif

#endif
