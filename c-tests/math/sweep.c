/* sweep FUNCTION FORMAT STRIDE [spoiled]: a function of two arguments in four modes, on every finite pair
   whose first value is positive and is one of every STRIDE. An integer argument takes every value of 16 bits,
   and "discount" is compoundn with a negative rate. real.c has the rest of the signs, and the flags.
   The C library's double is the oracle, unless it is near a rounding boundary; then MPFR is. */
#include "by_mpfr.h"
#include "formats.h"
#include <halfrt_math.h>
#include <stdio.h>
#include <stdlib.h>

/* Where a series' first term is far under a last place, only its sign matters. */
static const double SLIGHT = 0x1p-30;

static double filter_pow(double x, double y)
{
    double power = y * log2(x);
    if (power != 0 && fabs(power) < SLIGHT)
        return 1 + copysign(SLIGHT, power);
    return fabs(power) > 200 ? (power > 0 ? 0x1p200 : 0x1p-200) * 1.0001 : pow(x, y);
}

static double filter_hypot(double x, double y)
{
    double large = fmax(x, fabs(y)), small = fmin(x, fabs(y));
    return small != 0 && small < large * 0x1p-15 ? large * (1 + SLIGHT) : hypot(x, y);
}

static double filter_atan2(double y, double x)
{
    return y < x * 0x1p-15 ? y / x * (1 - SLIGHT) : atan2(y, x);
}

static double filter_atan2pi(double y, double x)
{
    if (x != 0 && fabs(x) < y * SLIGHT)
        return 0.5 - copysign(SLIGHT, x);
    return y < -x * SLIGHT ? 1 - SLIGHT : atan2(y, x) / M_PI;
}

/* 2^power. A long double keeps a large power's error under that of a double. */
static double filter_exp2(long double power)
{
    if (power != 0 && fabsl(power) < SLIGHT)
        return 1 + copysign(SLIGHT, power);
    if (fabsl(power) > 200)
        return (power > 0 ? 0x1p200 : 0x1p-200) * 1.0001;
    int whole = (int)(double)power;
    return ldexp(exp2(power - whole), whole);
}

/* The logarithm of the last base is kept, since a whole row has the same one. */
static long double log2_of(double x, bool plus_one)
{
    static double last;
    static long double result;
    if (x != last)
        last = x, result = plus_one ? log1pl(x) / logl(2) : log2l(x);
    return result;
}

/* Outside its domain a function is left to real.c. */
static double filter_pown(double x, double n) { return filter_exp2(log2_of(x, false) * n); }
static double filter_rootn(double x, double n) { return n == 0 ? NAN : filter_exp2(log2_of(x, false) / n); }
static double filter_compoundn(double x, double n) { return x <= -1 ? NAN : filter_exp2(log2_of(x, true) * n); }

/* Within 2^-45 of a value of 12 bits, which is over a hundred times the C library's error. */
static bool is_near_boundary(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return ((bits + 128) & ((1ull << 41) - 1)) <= 256;
}

#define ROW(name) {#name, 0, .real = {halfrt_f16_##name, halfrt_bf16_##name}, filter_##name, mpfr_##name}
#define COUNTED(label, sign, name, exact) \
    {label, sign, .counted = {halfrt_f16_##name, halfrt_bf16_##name}, exact, .filter = filter_##name}
static const struct {
    const char *name;
    int sign;
    uint16_t (*real[2])(uint16_t, uint16_t);
    double (*filter)(double, double);
    mpfr_binary *exact;
    uint16_t (*counted[2])(uint16_t, long long);
    mpfr_with_count *exact_with_count;
} FUNCTIONS[] = {
    ROW(pow), ROW(hypot), ROW(atan2), ROW(atan2pi),
    COUNTED("pown", 0, pown, mpfr_pow_si), COUNTED("rootn", 0, rootn, mpfr_rootn_si),
    COUNTED("compoundn", 0, compoundn, mpfr_compound_si), COUNTED("discount", 0x8000, compoundn, mpfr_compound_si),
};

int main(int argc, char **argv)
{
    static double values[0x10000], row[0x10000];
    __auto_type function = FUNCTIONS;
    while (strcmp(function->name, argv[1]))
        function++;
    format f = format_named(argv[2]);
    __auto_type real = function->real[f.bias != 15];
    __auto_type counted = function->counted[f.bias != 15];
    int top = infinity_of(f), flags = 0;
    long pairs = 0, hard = 0, wrong = 0;
    for (int bits = 0; bits < 0x10000; bits++)
        values[bits] = counted ? (int16_t)bits : value_of(f, bits);
    for (int a = function->sign + 1; a < function->sign + top; a += atoi(argv[3])) {
        enter(FE_TONEAREST);
        double x = value_of(f, a);
        for (int b = 0; b < 0x10000; b++) {
            row[b] = isfinite(values[b]) ? function->filter(x, values[b]) : NAN;
            pairs += !isnan(row[b]);
            if (!isnan(row[b]) && is_near_boundary(row[b])) {
                row[b] = counted ? with_count(function->exact_with_count, x, values[b])
                                 : by_mpfr(function->exact, x, values[b]);
                hard++;
            }
        }
        row[1000] *= argc > 4 ? -1 : 1;
        for (int m = 0; m < 4; m++) {
            enter(MODES[m]);
            for (int b = 0; b < 0x10000; b++) {
                if (isnan(row[b]))
                    continue;
                int got = counted ? counted(a, (int16_t)b) : real(a, b);
                if (got != rounded(f, row[b], MODES[m], &flags) && wrong++ < 10)
                    printf("%s(%04x, %04x) is wrong in mode %d\n", argv[1], a, b, m);
            }
        }
    }
    printf("%s %s: %ld pairs, %ld by MPFR, %ld wrong\n", argv[1], argv[2], pairs, hard, wrong);
    return wrong != 0;
}
