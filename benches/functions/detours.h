/* The detour: widen, call glibc's float function, and narrow. Halves are converted by F16C, and bfloat16s
   by integer code, both inline. So a detour makes one call, as halfrt does. */
#include <complex.h>
#include <immintrin.h>
#include <math.h>
#include <stdint.h>

static inline float float_of(uint32_t bits) { return (union { uint32_t bits; float value; }){bits}.value; }
static inline uint32_t bits_of(float value) { return (union { float value; uint32_t bits; }){value}.bits; }

static inline float f16_widen(uint16_t bits) { return _cvtsh_ss(bits); }
static inline uint16_t f16_narrow(float value) { return _cvtss_sh(value, _MM_FROUND_CUR_DIRECTION); }
static inline float bf16_widen(uint16_t bits) { return float_of((uint32_t)bits << 16); }
static inline uint16_t bf16_narrow(float value)
{
    uint32_t bits = bits_of(value);
    return (uint16_t)(isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}
static inline uint16_t f16_narrow_parts(float complex z) { return f16_narrow(__real__ z) ^ f16_narrow(__imag__ z); }

#define CALLED __attribute__((noipa, aligned(64), unused)) static

/* C has operators for these, so only the call itself is added. */
CALLED float addf(float a, float b) { return a + b; }
CALLED float subf(float a, float b) { return a - b; }
CALLED float mulf(float a, float b) { return a * b; }
CALLED float divf(float a, float b) { return a / b; }
CALLED int comparef(float a, float b) { return isunordered(a, b) ? 2 : (a > b) - (a < b); }
CALLED float rsqrt_of(float x) { return 1 / _mm_cvtss_f32(_mm_sqrt_ss(_mm_set_ss(x))); }
CALLED float f16_load(const uint16_t *from) { return f16_widen(*from); }
CALLED float bf16_load(const uint16_t *from) { return bf16_widen(*from); }
CALLED void f16_store(float value, uint16_t *to) { *to = f16_narrow(value); }
CALLED void bf16_store(float value, uint16_t *to) { *to = bf16_narrow(value); }

/* glibc 2.36 lacks these. Each is what a user would write, and is less accurate than the function. */
#define PI 3.14159265f
#define rsqrtf(x) rsqrt_of(x)
#define exp2m1f(x) (exp2f(x) - 1)
#define exp10m1f(x) (exp10f(x) - 1)
#define logp1f(x) log1pf(x)
#define log2p1f(x) log2f(1 + (x))
#define log10p1f(x) log10f(1 + (x))
#define sinpif(x) sinf(PI * (x))
#define cospif(x) cosf(PI * (x))
#define tanpif(x) tanf(PI * (x))
#define asinpif(x) (asinf(x) * (1 / PI))
#define acospif(x) (acosf(x) * (1 / PI))
#define atanpif(x) (atanf(x) * (1 / PI))
#define atan2pif(y, x) (atan2f(y, x) * (1 / PI))
#define powrf(x, y) powf(x, y)
#define pownf(x, n) powf(x, n)
#define rootnf(x, n) powf(x, 1.0f / (n))
#define compoundnf(x, n) powf(1 + (x), n)
#define nansf(text) nanf(text)
