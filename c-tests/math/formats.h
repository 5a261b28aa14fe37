/* The two formats, as the checks of the math functions read and write them. */
#ifndef FORMATS_H
#define FORMATS_H

#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <xmmintrin.h>

typedef struct {
    int fraction_bits, bias;
} format;

static const int MODES[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};

static inline format format_named(const char *name)
{
    return strcmp(name, "bf16") ? (format){10, 15} : (format){7, 127};
}

static inline int infinity_of(format f) { return 0x8000 - (1 << f.fraction_bits); }
static inline int quiet_bit(format f) { return 1 << (f.fraction_bits - 1); }
static inline bool is_nan(format f, int bits) { return (bits & 0x7fff) > infinity_of(f); }
static inline bool is_signalling(format f, int bits) { return is_nan(f, bits) && !(bits & quiet_bit(f)); }

/* Clears the flags too. fenv.h's constants are MXCSR's, and its functions are far slower. */
static inline void enter(int mode) { _mm_setcsr(0x1f80 | mode << 3); }
static inline int raised(void) { return _mm_getcsr() & FE_ALL_EXCEPT; }

static inline double value_of(format f, int bits)
{
    int field = (bits & 0x7fff) >> f.fraction_bits, fraction = bits & ((1 << f.fraction_bits) - 1);
    double magnitude = field > 2 * f.bias ? fraction ? NAN : INFINITY
        : ldexp(fraction | !!field << f.fraction_bits, field + !field - f.bias - f.fraction_bits);
    return bits >> 15 ? -magnitude : magnitude;
}

static inline uint64_t shift_rounding(uint64_t value, int places, bool negative, int mode)
{
    places = places < 60 ? places : 60;
    uint64_t kept = value >> places, rest = value - (kept << places), half = 1ull << (places - 1);
    if (mode == FE_TONEAREST)
        return kept + (rest > half || (rest == half && kept % 2));
    return kept + (rest && mode == (negative ? FE_DOWNWARD : FE_UPWARD));
}

/* Rounds a double that is no NaN, and adds to the flags. */
static inline int rounded(format f, double value, int mode, int *flags)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int sign = bits >> 63 << 15, field = (int)(bits >> 52 & 0x7ff) - 1023 + f.bias;
    if (value == 0 || isinf(value))
        return sign | (value == 0 ? 0 : infinity_of(f));
    uint64_t significand = bits << 12 >> 12 | 1ull << 52;
    int places = 52 - f.fraction_bits, under = field < 1 ? 1 - field : 0;
    int result = ((field + under - 1) << f.fraction_bits) + shift_rounding(significand, places + under, sign, mode);
    if (result >= infinity_of(f)) {
        *flags |= FE_OVERFLOW | FE_INEXACT;
        return sign | (infinity_of(f) - 1 + (int)shift_rounding(3, 2, sign, mode));
    }
    bool is_tiny = field + (int)(shift_rounding(significand, places, sign, mode) >> (f.fraction_bits + 1)) < 1;
    if (places + under > 52 || significand << (64 - places - under))
        *flags |= FE_INEXACT | (is_tiny ? FE_UNDERFLOW : 0);
    return sign | result;
}

static inline uint32_t random_bits(void)
{
    static uint64_t state = 14;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 32;
}

/* Often near 1 and often short, as the operands of exact and halfway results are. */
static inline int random_operand(format f)
{
    int bits = random_bits() & 0xffff, fraction = bits & ((1 << f.fraction_bits) - 1);
    if (random_bits() % 4)
        bits = (bits & 0x8000) | (f.bias - 5 + random_bits() % 14) << f.fraction_bits | fraction;
    return random_bits() % 4 ? bits & ~0u << random_bits() % (f.fraction_bits + 1) : (unsigned)bits;
}

enum { LANDMARKS = 28 };

static inline int landmark(format f, int index)
{
    int step = 1 << f.fraction_bits, one = f.bias * step, top = infinity_of(f);
    const int magnitudes[LANDMARKS / 2] = {0, one, top, top + quiet_bit(f) + 5, one - step, one + step,
        one + step * 3 / 2, top - 1, 1, step - 1, step, one - 1, one + 1, top + 3};
    return magnitudes[index / 2] | index % 2 << 15;
}

#endif
