/* Plain casts, for a real compiler to turn into calls. The driver defines CALLER, a prefix that
   lets several compilers share one binary, and says which types this one has. */
#ifdef HALF_IS_FP16
typedef __fp16 f16;
#else
typedef _Float16 f16;
#endif
typedef float f32;
typedef double f64;
typedef long double f80;
typedef __float128 f128;

#define PASTE(caller, name) caller##_##name
#define NAME(caller, name) PASTE(caller, name)
#define CAST(from, to)                                          \
    void NAME(CALLER, from##_to_##to)(const from *in, to *out) \
    {                                                           \
        *out = (to)*in;                                         \
    }

CAST(f16, f32)
CAST(f16, f64)
CAST(f16, f80)
CAST(f16, f128)
CAST(f32, f16)
CAST(f64, f16)
CAST(f80, f16)
CAST(f128, f16)

#ifdef HAS_BF16
typedef __bf16 bf16;
CAST(f32, bf16)
CAST(f64, bf16)
CAST(f16, bf16)
#endif
#ifdef HAS_BF16_WIDENING
CAST(bf16, f32)
#endif
#ifdef HAS_WIDE_TO_BF16
CAST(f80, bf16)
CAST(f128, bf16)
#endif
