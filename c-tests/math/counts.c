/* counts FORMAT [spoiled]: pown, rootn and compoundn with counts of up to 64 bits, in four modes. Besides
   the ends of the range, each argument gets the counts that bring its power nearest to a rounding boundary.
   For a tiny bfloat16 rate, that is within 2^-60 of it. */
#include "by_mpfr.h"
#include "formats.h"
#include <halfrt_math.h>
#include <limits.h>
#include <stdio.h>

/* MPFR's own function is slow for a huge count. 1 + x is exact in this many bits. */
static int mpfr_compound(mpfr_ptr result, mpfr_srcptr x, long count, mpfr_rnd_t mode)
{
    MPFR_DECL_INIT(base, 160);
    mpfr_add_ui(base, x, 1, MPFR_RNDN);
    return mpfr_pow_si(result, base, count, mode);
}

/* For a power of two and a huge negative count, MPFR 4.2.0 gives exactly 1. Every root from this one on rounds alike. */
static int mpfr_any_root(mpfr_ptr result, mpfr_srcptr x, long count, mpfr_rnd_t mode)
{
    const long FAR = 1 << 20;
    return mpfr_rootn_si(result, x, count < -FAR ? -FAR + count % 2 : count, mode);
}

static const struct {
    const char *name;
    uint16_t (*half)(uint16_t, long long), (*bfloat)(uint16_t, long long);
    mpfr_with_count *exact;
} FUNCTIONS[] = {
    {"pown", halfrt_f16_pown, halfrt_bf16_pown, mpfr_pow_si},
    {"rootn", halfrt_f16_rootn, halfrt_bf16_rootn, mpfr_any_root},
    {"compoundn", halfrt_f16_compoundn, halfrt_bf16_compoundn, mpfr_compound},
};

static long hard_count(format f, int function, double x)
{
    int bits = 1 + random_bits() % (infinity_of(f) - 2);
    long double boundary = (value_of(f, bits) + value_of(f, bits + random_bits() % 2)) / 2;
    long double ratio = logl(boundary) / (function == 2 ? log1pl(x) : logl(fabs(x)));
    ratio = function == 1 ? 1 / ratio : ratio;
    return fabsl(ratio) < 0x1p63L - 2 ? llroundl(ratio) : (long)((uint64_t)random_bits() << 32 | random_bits());
}

int main(int argc, char **argv)
{
    static const long ENDS[] = {LONG_MIN, LONG_MIN + 1, LONG_MAX, LONG_MAX - 1, 1l << 32, (1l << 32) + 1};
    format f = format_named(argv[1]);
    int failures = 0, flags = 0;
    for (int function = 0; function < 3; function++) {
        int wrong = 0;
        for (int i = 0; i < 0x20000; i++) {
            uint16_t a = i;
            double x = value_of(f, a);
            if (!isfinite(x) || (function == 2 && x < -1))
                continue;
            long count = i % 17 ? hard_count(f, function, x) : ENDS[i % 6];
            double right = with_count(FUNCTIONS[function].exact, x, count) * (argc > 2 && i == 1000 ? -1 : 1);
            for (int m = 0; m < 4; m++) {
                enter(MODES[m]);
                int got = (f.bias == 15 ? FUNCTIONS[function].half : FUNCTIONS[function].bfloat)(a, count);
                enter(FE_TONEAREST);
                if ((isnan(right) ? !is_nan(f, got) : got != rounded(f, right, MODES[m], &flags)) && wrong++ < 3)
                    printf("%s(%04x, %ld) is wrong in mode %d\n", FUNCTIONS[function].name, a, count, m);
            }
            if (argc > 2 && i == 1000)
                break;
        }
        printf("%s: %d wrong\n", FUNCTIONS[function].name, wrong);
        failures += wrong;
    }
    return failures != 0;
}
