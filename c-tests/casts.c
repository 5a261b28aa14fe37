/* Plain casts, for a real compiler to turn into calls. The driver defines CASTS, the list that
   this compiler can compile, and CALLER, a prefix that lets several compilers share one binary. */
#ifndef TYPE_f16
#define TYPE_f16 _Float16
#endif
#define TYPE_f16alt __fp16
#define TYPE_bf16 __bf16
#define TYPE_f32 float
#define TYPE_f64 double
#define TYPE_i32 int
#define TYPE_u32 unsigned
#define TYPE_i64 long long
#define TYPE_u64 unsigned long long
#define TYPE_i128 __int128
#define TYPE_u128 unsigned __int128
#if __LDBL_MANT_DIG__ == 64
#define TYPE_f80 long double
#endif
#if __LDBL_MANT_DIG__ == 113
#define TYPE_f128 long double
#else
#define TYPE_f128 __float128
#endif

#define PASTE(caller, name) caller##_##name
#define NAME(caller, name) PASTE(caller, name)
#define CAST(from, to)                                                       \
    void NAME(CALLER, from##_to_##to)(const TYPE_##from *in, TYPE_##to *out) \
    {                                                                        \
        *out = (TYPE_##to)*in;                                               \
    }
#define COMPLEX(name, operator)                                              \
    void NAME(CALLER, name)(const _Complex _Float16 *in, _Complex _Float16 *out) \
    {                                                                        \
        *out = in[0] operator in[1];                                         \
    }

CASTS
