/* What the probes of `halfrt check` share: for each kind of operand, a type that C passes in the
   wanted class of register, and ways to fill the other class with junk. The command defines the
   macros that begin with HALF_, from the calling convention. */
#include "harness.h"

typedef uintptr_t word;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef unsigned char bytes[16];

extern bytes noted, wanted;
/* These leave junk in the first argument and result register of their class. */
extern word (*volatile spoil_integer)(word);
extern float (*volatile spoil_float)(float);

#define COPY(to, from, size) __builtin_memcpy(to, from, size)

/* A kind c has the type c_type, and c_get and c_put to move a value from and to memory. */
typedef word integer_type;
static inline word integer_get(const void *p) { u16 x; COPY(&x, p, 2); return x; }
static inline void integer_put(void *p, word x) { COPY(p, &(u16){x}, 2); }

#ifdef HALF_SHIFT
typedef float fp_type;
static inline float fp_get(const void *p)
{
    volatile union { u32 bits; float value; } x = {(u32)integer_get(p) << HALF_SHIFT | HALF_FILL};
    return x.value;
}
static inline void fp_put(void *p, float x)
{
    u32 bits;
    COPY(&bits, &x, 4);
    integer_put(p, bits >> HALF_SHIFT);
}

#if HALF_RESULT_IN_VECTOR
/* A float would come back on the x87 stack, and a half comes back in xmm0. */
typedef u32 fp_result_type __attribute__((vector_size(16)));
static inline fp_result_type fp_result_get(const void *p)
{
    volatile fp_result_type x = {integer_get(p)};
    return x;
}
static inline void fp_result_put(void *p, fp_result_type x) { integer_put(p, x[0]); }
#else
typedef float fp_result_type;
#define fp_result_get fp_get
#define fp_result_put fp_put
#endif

#if HALF_ARGUMENT_AS_INTEGER
/* Every argument is on the stack. A float could be changed by passing through the x87. */
#define fp_type word
#define fp_argument_get integer_get
#define fp_argument_put integer_put
#else
#define fp_argument_get fp_get
#define fp_argument_put fp_put
#endif
#define fp_argument_type fp_type
#endif

/* The low 128 bits of a _BitInt. */
typedef const void *limbs_type;
static inline limbs_type limbs_get(const void *p) { return p; }
static inline void limbs_put(void *p, limbs_type x) { COPY(p, x, 16); }

#define AS_ITSELF(name, type)                                                      \
    typedef type name##_type;                                                    \
    static inline type name##_get(const void *p) { type x; COPY(&x, p, sizeof x); return x; } \
    static inline void name##_put(void *p, type x) { COPY(p, &x, sizeof x); }
AS_ITSELF(core32, u32)
AS_ITSELF(core64, u64)
