/* real FORMAT [spoiled]: the plain forms of the real functions, in four modes, with their flags. Those of
   one argument get every input. MPFR is the oracle for what rounds, and the C library for what is exact
   as a double. A second argument spoils one expected value of each. */
#define _GNU_SOURCE
#include "by_mpfr.h"
#include "formats.h"
#include <halfrt_math.h>
#include <limits.h>
#include <stdio.h>

static format f;
static int failures, is_spoiled, second;
static uint16_t other;

enum rule {
    ONCE = 1,        /* The oracle's value is the same in every mode. */
    INTEGER = 2,     /* The result is one. */
    BITWISE = 4,     /* A NaN is like any other value. */
    WHOLE = 8,       /* Inexact, if the result is not the argument. */
    NEIGHBOUR = 16,  /* The oracle's value is rounded away from the argument, which raises nothing... */
    LEAVING = 32,    /* ...unless it leaves the normal range. */
    PAST_NANS = 64,  /* A number beats a signalling NaN too. */
    POWER = 128,     /* The second operand is an integer. */
    EXPONENT = 256,  /* Invalid if the argument has none. */
    POSITIVE = 512,  /* Invalid if the first argument is negative, whatever the second is. */
    ROOT = 1024,     /* Invalid if the second argument is zero, whatever the first is. */
};

typedef struct {
    int64_t value;
    int flags;
} outcome;

static outcome expected(int rules, int arity, int a, int b, double x, double y, double value, int mode)
{
    int has_b = arity == 2 && !(rules & POWER), flags = 0, ignored = 0;
    int signals = is_signalling(f, a) || (has_b && is_signalling(f, b));
    int nan = is_nan(f, a) ? a : has_b && is_nan(f, b) ? b : 0;
    if (rules & BITWISE)
        return (outcome){(a & 0x7fff) | !!signbit(value) << 15, 0};
    flags |= signals || (rules & EXPONENT && (x == 0 || !isfinite(x))) ? FE_INVALID : 0;
    flags |= rules & POSITIVE && isless(x, 0) ? FE_INVALID : 0;
    flags |= rules & ROOT && y == 0 ? FE_INVALID : 0;
    flags |= rules & WHOLE && !nan && value != x ? FE_INEXACT : 0;
    if (rules & INTEGER) {
        if (value >= -0x1p63 && value < 0x1p63)
            return (outcome){value, flags};
        return (outcome){signbit(x) && !(rules & EXPONENT) ? INT64_MIN : INT64_MAX, FE_INVALID};
    }
    if (isnan(value) || (signals && !(rules & PAST_NANS)))
        return (outcome){(nan ? nan : infinity_of(f)) | quiet_bit(f), flags | (nan ? 0 : FE_INVALID)};
    if (rules & NEIGHBOUR) {
        int bits = rounded(f, value, value > x ? FE_UPWARD : FE_DOWNWARD, &ignored);
        if (rules & LEAVING && x != y && (bits & infinity_of(f)) == 0)
            flags = FE_UNDERFLOW | FE_INEXACT;
        if (rules & LEAVING && x != y && (bits & 0x7fff) == infinity_of(f))
            flags = FE_OVERFLOW | FE_INEXACT;
        return (outcome){bits, flags};
    }
    flags |= isinf(value) && isfinite(x) && (!has_b || isfinite(y)) ? FE_DIVBYZERO : 0;
    int bits = rounded(f, value, mode, &flags);
    return (outcome){bits, flags};
}

typedef int64_t ours(uint16_t a, uint16_t b);
typedef double oracle(double x, double y);

static void check(const char *name, int arity, int rules, ours *call, oracle *reference)
{
    int wrong = 0;
    for (int i = 0; i < (arity == 1 ? 0x10000 : 40000); i++) {
        int a = arity == 1 ? i : i < LANDMARKS * LANDMARKS ? landmark(f, i / LANDMARKS) : random_operand(f);
        int b = i < LANDMARKS * LANDMARKS || i % 16 == 0 ? landmark(f, i % LANDMARKS) : random_operand(f);
        b = rules & POWER && i % 8 ? (int)(random_bits() % (8 * f.bias) - 4 * f.bias) & 0xffff : b;
        double x = value_of(f, a), y = rules & POWER ? (int16_t)b : value_of(f, b), value = 0;
        for (int m = 0; m < 4; m++) {
            if (m == 0 || !(rules & ONCE)) {
                fesetround(MODES[m]);
                value = reference(x, y);
                fesetround(FE_TONEAREST);
            }
            outcome right = expected(rules, arity, a, b, x, y, value, MODES[m]);
            right.value ^= is_spoiled && i == 1000;
            /* A quarter of the calls have the flush settings on. */
            _mm_setcsr(0x1f80 | MODES[m] << 3 | ((i + m) % 4 ? 0 : 0x8040));
            int64_t got = call(a, b);
            int flags = raised();
            enter(FE_TONEAREST);
            if ((got != right.value || flags != right.flags) && wrong++ < 3)
                printf("%s(%04x, %04x) in mode %d gave %lx with flags %x, not %lx with %x\n", name, a, b, m,
                       got, flags, right.value, right.flags);
        }
        if (is_spoiled && i == 1000)
            break;
    }
    printf("%s: %d wrong\n", name, wrong);
    failures += wrong;
}

#define CALL(name, ...) (f.bias == 15 ? halfrt_f16_##name(__VA_ARGS__) : halfrt_bf16_##name(__VA_ARGS__))
/* Nested functions, which capture nothing and so need no executable stack. */
#define CHECK(name, arity, rules, call, reference)                                    \
    do {                                                                              \
        int64_t our(uint16_t a, uint16_t b) { return (void)b, call; }                 \
        double their(double x, double y) { return (void)y, reference; }               \
        check(#name, arity, rules, our, their);                                       \
    } while (0)
#define MPFR_1(name, function)                                                        \
    do {                                                                              \
        int unary(mpfr_ptr r, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode)          \
        {                                                                             \
            return (void)y, function(r, x, mode);                                     \
        }                                                                             \
        CHECK(name, 1, ONCE, CALL(name, a), by_mpfr(unary, x, 0));                    \
    } while (0)
#define ROUNDING_1(name) MPFR_1(name, mpfr_##name)
#define ROUNDING_2(name) CHECK(name, 2, ONCE, CALL(name, a, b), by_mpfr(mpfr_##name, x, y))
#define WITH_COUNT(name, rules, function) \
    CHECK(name, 2, ONCE | POWER | rules, CALL(name, a, (int16_t)b), with_count(function, x, y))
#define EXACT_1(name, rules) CHECK(name, 1, rules, CALL(name, a), name(x))
#define EXACT_2(name, rules) CHECK(name, 2, rules, CALL(name, a, b), name(x, y))

static int mpfr_lgamma_alone(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
    return mpfr_lgamma(result, &second, x, mode);
}

/* C gives -0 a negative infinity, where MPFR gives a positive one. */
static int mpfr_rsqrt_as_in_c(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
    return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, mode) : mpfr_rec_sqrt(result, x, mode);
}

/* MPFR rounds toward zero, but the sign of a zero sum follows the mode. */
static double sum(double x, double y) { return x == -y ? x + y : by_mpfr(mpfr_add, x, y); }

/* The C library's is wrong in the sign of a zero when it rounds down. */
static double nearest_remainder(double x, double y) { return by_mpfr(mpfr_remainder, x, y); }
static double quotient_bits(double x, double y) { return isnan(remquo(x, y, &second)) ? 0 : second % 8; }
static double power_of(double x) { return frexp(x, &second), isfinite(x) ? second : 0; }
static double fraction_of(double x) { return copysign(isinf(x) ? 0 : x - trunc(x), x); }

int main(int argc, char **argv)
{
    f = format_named(argv[1]);
    is_spoiled = argc > 2;
    ROUNDING_1(sqrt); ROUNDING_1(cbrt); ROUNDING_1(erf); ROUNDING_1(erfc);
    ROUNDING_1(exp); ROUNDING_1(exp2); ROUNDING_1(exp10); ROUNDING_1(expm1);
    ROUNDING_1(log); ROUNDING_1(log2); ROUNDING_1(log10); ROUNDING_1(log1p);
    ROUNDING_1(sin); ROUNDING_1(cos); ROUNDING_1(tan); ROUNDING_1(asin); ROUNDING_1(acos); ROUNDING_1(atan);
    ROUNDING_1(sinpi); ROUNDING_1(cospi); ROUNDING_1(tanpi);
    ROUNDING_1(asinpi); ROUNDING_1(acospi); ROUNDING_1(atanpi);
    ROUNDING_1(sinh); ROUNDING_1(cosh); ROUNDING_1(tanh); ROUNDING_1(asinh); ROUNDING_1(acosh); ROUNDING_1(atanh);
    ROUNDING_1(exp2m1); ROUNDING_1(exp10m1); ROUNDING_1(log2p1); ROUNDING_1(log10p1); MPFR_1(logp1, mpfr_log1p);
    MPFR_1(rsqrt, mpfr_rsqrt_as_in_c);
    /* IEEE 754 makes powr(1, NaN) a NaN, where MPFR 4.2.0 gives 1. */
    CHECK(powr, 2, ONCE | POSITIVE, CALL(powr, a, b), isnan(y) ? y : by_mpfr(mpfr_powr, x, y));
    WITH_COUNT(pown, 0, mpfr_pow_si); WITH_COUNT(rootn, ROOT, mpfr_rootn_si); WITH_COUNT(compoundn, 0, mpfr_compound_si);
    MPFR_1(tgamma, mpfr_gamma); MPFR_1(lgamma, mpfr_lgamma_alone);
    MPFR_1(floor, mpfr_rint_floor); MPFR_1(ceil, mpfr_rint_ceil); MPFR_1(trunc, mpfr_rint_trunc);
    MPFR_1(round, mpfr_rint_round); MPFR_1(roundeven, mpfr_rint_roundeven);
    ROUNDING_2(pow); ROUNDING_2(hypot); ROUNDING_2(atan2); ROUNDING_2(atan2pi);
    ROUNDING_2(mul); ROUNDING_2(div); ROUNDING_2(fmod);
    CHECK(add, 2, 0, CALL(add, a, b), sum(x, y));
    CHECK(sub, 2, 0, CALL(sub, a, b), sum(x, -y));
    CHECK(fdim, 2, ONCE, CALL(fdim, a, b), by_mpfr(mpfr_dim, x, y));
    CHECK(compare, 2, INTEGER, CALL(compare, a, b), isunordered(x, y) ? HALFRT_UNORDERED : (x > y) - (x < y));
    CHECK(remainder, 2, ONCE, CALL(remainder, a, b), nearest_remainder(x, y));
    CHECK(remquo, 2, ONCE, CALL(remquo, a, b, &second), nearest_remainder(x, y));
    CHECK(remquo, 2, ONCE | INTEGER, (CALL(remquo, a, b, &second), enter(0), CALL(compare, a, b), second), quotient_bits(x, y));

    EXACT_1(fabs, BITWISE); EXACT_2(copysign, BITWISE); EXACT_1(rint, WHOLE); EXACT_1(nearbyint, 0);
    EXACT_1(logb, 0); EXACT_1(ilogb, INTEGER | EXPONENT);
    EXACT_2(fminimum, 0); EXACT_2(fmaximum, 0); EXACT_2(fminimum_num, PAST_NANS); EXACT_2(fmaximum_num, PAST_NANS);
    EXACT_2(fminimum_mag, 0); EXACT_2(fmaximum_mag, 0);
    EXACT_2(fminimum_mag_num, PAST_NANS); EXACT_2(fmaximum_mag_num, PAST_NANS);
    CHECK(llogb, 1, INTEGER | EXPONENT, CALL(llogb, a), isinf(x) ? 0x1p63 : llogb(x));
    CHECK(fmin, 2, 0, CALL(fmin, a, b), fminimum_num(x, y));
    CHECK(fmax, 2, 0, CALL(fmax, a, b), fmaximum_num(x, y));
    CHECK(nextup, 1, NEIGHBOUR, CALL(nextup, a), nextup(x));
    CHECK(nextdown, 1, NEIGHBOUR, CALL(nextdown, a), nextdown(x));
    EXACT_2(nextafter, NEIGHBOUR | LEAVING);
    CHECK(lrint, 1, INTEGER | WHOLE, CALL(lrint, a), rint(x));
    CHECK(llrint, 1, INTEGER | WHOLE, CALL(llrint, a), rint(x));
    CHECK(lround, 1, INTEGER, CALL(lround, a), round(x));
    CHECK(llround, 1, INTEGER, CALL(llround, a), round(x));
    CHECK(frexp, 1, 0, CALL(frexp, a, &second), frexp(x, &second));
    CHECK(frexp, 1, INTEGER, (CALL(frexp, a, &second), second), power_of(x));
    CHECK(modf, 1, 0, CALL(modf, a, &other), fraction_of(x));
    CHECK(modf, 1, 0, (CALL(modf, a, &other), other), trunc(x));
    CHECK(ldexp, 2, POWER, CALL(ldexp, a, (int16_t)b), ldexp(x, fmin(fmax(y, -400), 400)));
    CHECK(scalbn, 2, POWER, CALL(scalbn, a, (int16_t)b < -999 ? INT_MIN : (int16_t)b), ldexp(x, fmin(fmax(y, -400), 400)));
    CHECK(scalbln, 2, POWER, CALL(scalbln, a, (int16_t)b > 999 ? 1l << 32 : (int16_t)b), ldexp(x, fmin(fmax(y, -400), 400)));
    return failures != 0;
}
