/* sweep FUNCTION FORMAT STRIDE [spoiled]: a function of two arguments in four modes, on every finite pair
   whose first value is positive and is one of every STRIDE. real.c has the rest of the signs, and the flags.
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

/* Within 2^-45 of a value of 12 bits, which is over a hundred times the C library's error. */
static bool is_near_boundary(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return ((bits + 128) & ((1ull << 41) - 1)) <= 256;
}

#define ROW(name) {#name, halfrt_f16_##name, halfrt_bf16_##name, filter_##name, mpfr_##name}
static const struct {
    const char *name;
    uint16_t (*half)(uint16_t, uint16_t), (*bfloat)(uint16_t, uint16_t);
    double (*filter)(double, double);
    mpfr_binary *exact;
} FUNCTIONS[] = {ROW(pow), ROW(hypot), ROW(atan2), ROW(atan2pi)};

int main(int argc, char **argv)
{
    static double values[0x10000], row[0x10000];
    __auto_type function = FUNCTIONS;
    while (strcmp(function->name, argv[1]))
        function++;
    format f = format_named(argv[2]);
    __auto_type ours = f.bias == 15 ? function->half : function->bfloat;
    int top = infinity_of(f), flags = 0;
    long pairs = 0, hard = 0, wrong = 0;
    for (int bits = 0; bits < 0x10000; bits++)
        values[bits] = value_of(f, bits);
    for (int a = 1; a < top; a += atoi(argv[3])) {
        enter(FE_TONEAREST);
        for (int b = 0; b < 0x8000 + top; b += b + 1 == top ? 0x8001 - top : 1, pairs++) {
            row[b] = function->filter(values[a], values[b]);
            if (is_near_boundary(row[b]))
                row[b] = by_mpfr(function->exact, values[a], values[b]), hard++;
        }
        row[1000] *= argc > 4 ? -1 : 1;
        for (int m = 0; m < 4; m++) {
            enter(MODES[m]);
            for (int b = 0; b < 0x8000 + top; b += b + 1 == top ? 0x8001 - top : 1)
                if (ours(a, b) != rounded(f, row[b], MODES[m], &flags) && wrong++ < 10)
                    printf("%s(%04x, %04x) is wrong in mode %d\n", argv[1], a, b, m);
        }
    }
    printf("%s %s: %ld pairs, %ld by MPFR, %ld wrong\n", argv[1], argv[2], pairs, hard, wrong);
    return wrong != 0;
}
