/* On a target whose routines ignore the FP environment, a math function must give the same results in every
   environment, raise no flag, and leave the environment as it was. With an argument, the program checks a
   function in doubles instead, which must fail. */
#include <fenv.h>
#include <halfrt_math.h>
#include <stdio.h>

static uint32_t real(uint32_t z) { return halfrt_f16_exp(z) | (uint32_t)halfrt_bf16_tgamma(z) << 16; }
static uint32_t power(uint32_t z) { return halfrt_f16_pow(z, z >> 16) | (uint32_t)halfrt_f16_atan2(z, z >> 16) << 16; }
static uint32_t complex_power(uint32_t z) { return halfrt_f16_cpow(z, z * 5 & 0xbfffbfff); }
static uint32_t in_doubles(uint32_t z) { return halfrt_f64_to_f16(halfrt_f16_to_f64(z) / 3); }

static uint32_t (*const FUNCTIONS[])(uint32_t) = {
    real, power, complex_power, halfrt_f16_cexp, halfrt_f16_clog, halfrt_f16_ctan, halfrt_f16_casin, halfrt_f16_csqrt,
};

/* The control word with the x87's precision at 24 bits, or FPSCR with flushing and the default NaN. */
static unsigned control(int is_changed)
{
#ifdef __i386__
    unsigned short word;
    __asm__ volatile("fnstcw %0" : "=m"(word));
    word &= is_changed ? ~0x300 : ~0;
    __asm__ volatile("fldcw %0" : : "m"(word));
#else
    unsigned word;
    __asm__ volatile("vmrs %0, fpscr" : "=r"(word));
    word = (word | (is_changed ? 3 << 24 : 0)) & 0xfffff00;
    __asm__ volatile("vmsr fpscr, %0" : : "r"(word));
#endif
    return word;
}

int main(int argc, char **argv)
{
    (void)argv;
    static const int MODES[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    int wrong = 0;
    uint32_t z = 1;
    for (int i = 0; i < 16000; i++) {
        uint32_t (*volatile function)(uint32_t) = argc > 1 ? in_doubles : FUNCTIONS[i / 4 % 8];
        z = z * 1664525 + 1013904223;
        fesetenv(FE_DFL_ENV);
        uint32_t right = function(z);
        fesetenv(FE_DFL_ENV);
        fesetround(MODES[i % 4]);
        unsigned before = control(1);
        uint32_t got = function(z);
        wrong += fetestexcept(FE_ALL_EXCEPT) || control(0) != before || got != right;
    }
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
