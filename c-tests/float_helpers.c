/* The float helpers of the JIT tables beside the platform's own, in every rounding mode. The first
   argument is the LLVM version to look them up for; any second one spoils the expected values. */
#include <fenv.h>
#include <halfrt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 u128;

/* musl's FE_ALL_EXCEPT also has the x86 denormal-operand flag, which halfrt does not promise. */
enum { IEEE_FLAGS = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW | FE_INEXACT };

static halfrt_abi abi;
static int failures, is_spoiled;

static uint64_t random_word(void)
{
    static uint64_t state = 0x4a1f;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state ^ state >> 29;
}

/* Any length, and often a run of zeros or ones at the end, which makes ties. */
static u128 random_bits(void)
{
    u128 bits = (u128)random_word() << 64 | random_word(), run = ((u128)1 << random_word() % 128) - 1;
    return random_word() % 2 ? bits & ~run : random_word() % 2 ? bits | run : bits;
}

/* The operands are volatile, so that each call stays between the readings of the flags. */
#define COMPARE(name, result, parameters, arguments, theirs, flags)                          \
    do {                                                                                     \
        result(*ours) parameters = (result(*) parameters)(uintptr_t)halfrt_lookup(abi, name); \
        feclearexcept(FE_ALL_EXCEPT);                                                        \
        volatile result got = ours arguments;                                                \
        int raised = fetestexcept(flags);                                                    \
        feclearexcept(FE_ALL_EXCEPT);                                                        \
        volatile result right = theirs;                                                      \
        if (raised != fetestexcept(flags) || is_spoiled != !!memcmp((void *)&got, (void *)&right, sizeof got)) \
            if (failures++ < 10)                                                             \
                printf("%s differs in case %d\n", name, i);                                  \
    } while (0)

/* Whether a conversion that cannot be inexact says so is left open. */
static void integers(int i, volatile float x)
{
    volatile u128 u = random_bits() >> random_word() % 128;
    volatile __int128 s = random_word() % 2 ? u : -u;
    COMPARE("__floatuntisf", float, (u128), (u), u, FE_INEXACT);
    COMPARE("__floattisf", float, (__int128), (s), s, FE_INEXACT);
    if (x > -0x1p127f && x < 0x1p127f)
        COMPARE("__fixsfti", __int128, (float), (x), x, 0);
    if (x > -1 && x <= __FLT_MAX__)
        COMPARE("__fixunssfti", u128, (float), (x), x, 0);
}

static void quads(int i, volatile float x)
{
#if defined __powerpc64__ && defined __FLOAT128__
    COMPARE("__extendsfkf2", _Float128, (float), (x), x, IEEE_FLAGS);
#elif !defined __powerpc64__ && !defined _WIN64
    /* RISC-V's own drops the payload. */
    if (x == x)
        COMPARE("__extendsftf2", _Float128, (float), (x), x, IEEE_FLAGS);
#else
    (void)i, (void)x;
#endif
#ifdef __aarch64__
    static const int fields[] = {0, 16383 - 150, 16383 - 127, 16383, 16383 + 127, 32767};
    union { u128 bits; _Float128 value; } pair[2];
    for (int k = 0; k < 2; k++)
        pair[k].bits = random_bits() >> 16 | (u128)(fields[random_word() % 6] | random_word() % 2 << 15) << 112;
    volatile _Float128 a = pair[0].value, b = pair[i % 2].value;
    int __eqtf2(_Float128, _Float128), __gttf2(_Float128, _Float128), __unordtf2(_Float128, _Float128);
    COMPARE("__trunctfsf2", float, (_Float128), (a), a, IEEE_FLAGS);
    COMPARE("__eqtf2", int, (_Float128, _Float128), (a, b), __eqtf2(a, b), IEEE_FLAGS);
    COMPARE("__gttf2", int, (_Float128, _Float128), (a, b), __gttf2(a, b) < 0 ? -1 : __gttf2(a, b), IEEE_FLAGS);
    COMPARE("__unordtf2", int, (_Float128, _Float128), (a, b), __unordtf2(a, b), IEEE_FLAGS);
#endif
}

int main(int argc, char **argv)
{
    static const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    abi = halfrt_abi_for_llvm(atoi(argv[1]));
    is_spoiled = argc > 2;
    for (int i = 0; i < 40000; i++) {
        union { uint32_t bits; float value; } any = {random_bits() >> 96 | (i % 16 == 5) * 0x7f800000};
        fesetround(modes[random_word() % 4]);
        integers(i, any.value);
        quads(i, any.value);
        volatile float base = i % 2 && any.value == any.value ? any.value : (int)(random_word() % 4001 - 2000) / 1024.f;
        volatile int power = i % 64 ? (int)(random_word() % 81) - 40 : (int)random_word();
        COMPARE("__powisf2", float, (float, int), (base, power), __builtin_powif(base, power), FE_OVERFLOW);
    }
    return failures != 0;
}
