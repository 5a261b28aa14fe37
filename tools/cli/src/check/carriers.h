/* What the probes of `halfrt check` share: carriers, which are types that C passes in the wanted
   class of register, and ways to fill the other class with junk. */
typedef __UINTPTR_TYPE__ word;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef unsigned char bytes[16];

extern bytes noted, wanted;
/* These leave junk in the first argument and result register of their class. */
extern word (*volatile spoil_integer)(word);
extern float (*volatile spoil_float)(float);

#define TEXT(words) #words
#define EXPANDED(words) TEXT(words)
/* A label keeps the compiler from applying what it knows about a builtin's name. */
#define LABEL(name) __asm__(EXPANDED(__USER_LABEL_PREFIX__) name)
#define COPY(to, from, size) __builtin_memcpy(to, from, size)

#ifdef __s390x__
enum { POSITION = 16 };
#else
enum { POSITION = 0 };
#endif

/* A carrier c has the type c_type, and c_get and c_put to move a value from and to memory. */
typedef word integer_type;
static inline word integer_get(const void *p) { u16 x; COPY(&x, p, 2); return x; }
static inline void integer_put(void *p, word x) { COPY(p, &(u16){x}, 2); }

typedef float fp_type;
static inline float fp_get(const void *p)
{
    u32 box = POSITION ? 0 : 0xffff0000; /* RISC-V wants that. */
    volatile union { u32 bits; float value; } x = {(u32)integer_get(p) << POSITION | box};
    return x.value;
}
static inline void fp_put(void *p, float x)
{
    u32 bits;
    COPY(&bits, &x, 4);
    integer_put(p, bits >> POSITION);
}

#if defined __i386__ && defined __SSE2__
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

#ifdef __i386__
/* Every argument is on the stack. A float could be changed by passing through the x87. */
#define fp_type word
#define fp_argument_get integer_get
#define fp_argument_put integer_put
#else
#define fp_argument_get fp_get
#define fp_argument_put fp_put
#endif
#define fp_argument_type fp_type

/* The low 128 bits of a _BitInt. */
typedef const void *limbs_type;
static inline limbs_type limbs_get(const void *p) { return p; }
static inline void limbs_put(void *p, limbs_type x) { COPY(p, x, 16); }

#define CARRIES(name, type)                                                      \
    typedef type name##_type;                                                    \
    static inline type name##_get(const void *p) { type x; COPY(&x, p, sizeof x); return x; } \
    static inline void name##_put(void *p, type x) { COPY(p, &x, sizeof x); }
CARRIES(core32, u32)
CARRIES(core64, u64)
