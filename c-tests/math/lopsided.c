/* lopsided [spoiled]: the complex functions beside MPC, in four modes, on finite arguments whose parts
   differ widely in size. Each part must be a half beside a value within 2^-20 of the true one, however
   small it is beside the other part. An argument spoils the smaller part. */
#include "complex_parts.h"
#include <mpc.h>

typedef uint32_t ours(uint32_t, uint32_t);
typedef void theirs(mpc_t, mpc_t, mpc_t);

/* As often as not at an end of the range or beside 1, where the functions have their hard cases. */
static uint32_t random_part(void)
{
    static const int centres[] = {0x0004, 0x0400, 0x3c00, 0x3c00, 0x4000, 0x7bfb};
    int bits = random_bits() % 2 ? random_bits() % 0x7c00 : centres[random_bits() % 6] + random_bits() % 7 - 3;
    return bits | (random_bits() & 0x8000);
}

/* Whole and half powers keep a result beside an axis. */
static uint32_t random_exponent(void)
{
    static const int simple[] = {0x3c00, 0x4000, 0x4200, 0x4400, 0x3800, 0x3e00, 0x3400, 0x4700};
    uint32_t real = random_bits() % 2 ? simple[random_bits() % 8] | (random_bits() & 0x8000) : random_part();
    return real | (random_bits() % 2 ? 0 : random_part() << 16);
}

static double part_of(mpfr_t value)
{
    return mpfr_zero_p(value) ? mpfr_get_d(value, MPFR_RNDN) : off_the_ends(mpfr_get_d(value, MPFR_RNDN));
}

static int check(const char *name, ours *call, theirs *reference, int count)
{
    int wrong = 0;
    mpc_t x, y, result;
    mpc_init2(x, 53), mpc_init2(y, 53), mpc_init2(result, 53);
    for (int i = 0; i < count; i++) {
        uint32_t z = random_part() | random_part() << 16, w = random_exponent();
        /* MPC needs minutes to show that such a tangent is not quite 1. */
        if (!strncmp(name, "ctan", 4) && fabs(value_of(HALF, name[4] ? z & 0xffff : z >> 16)) > 64)
            continue;
        mpc_set_dc(x, complex_of(z), MPC_RNDNN), mpc_set_dc(y, complex_of(w), MPC_RNDNN);
        mpc_set_ui(result, 0, MPC_RNDNN);
        reference(result, x, y);
        double parts[2] = {part_of(mpc_realref(result)), part_of(mpc_imagref(result))};
        if (is_spoiled)
            parts[parts[1] != 0 && fabs(parts[1]) < fabs(parts[0])] *= 1.01;
        for (int m = 0; m < 4; m++) {
            enter(MODES[m]);
            uint32_t got = call(z, w);
            enter(FE_TONEAREST);
            /* C does not fix the sign of a zero that cpow gives. */
            bool is_right = true, is_power = !strcmp(name, "cpow");
            for (int p = 0; p < 2; p++)
                is_right &= is_beside(got >> 16 * p & 0xffff, parts[p], 0, !is_power || parts[p] != 0);
            if (!is_right && wrong++ < 5)
                printf("%s(%08x, %08x) in mode %d gave %08x, not %a %a\n", name, z, w, m, got, parts[0], parts[1]);
        }
    }
    mpc_clear(x), mpc_clear(y), mpc_clear(result);
    printf("%s: %d wrong\n", name, wrong);
    return wrong;
}

/* Nested functions, which capture nothing and so need no executable stack. */
#define CHECK(name, count, call, reference)                                   \
    do {                                                                      \
        uint32_t our(uint32_t z, uint32_t w) { return (void)w, call; }        \
        void their(mpc_t result, mpc_t z, mpc_t w) { (void)w, reference; }    \
        failures += check(#name, our, their, is_spoiled ? count / 10 : count); \
    } while (0)
#define UNARY(name) CHECK(c##name, 4000, halfrt_f16_c##name(z), mpc_##name(result, z, MPC_RNDNN))
#define REAL(name) CHECK(c##name, 4000, halfrt_f16_c##name(z), mpc_##name(mpc_realref(result), z, MPFR_RNDN))

int main(int argc, char **argv)
{
    int failures = 0;
    is_spoiled = argc > 1 && argv[1];
    REAL(abs); REAL(arg); UNARY(proj); UNARY(sqrt); UNARY(exp); UNARY(log);
    UNARY(sin); UNARY(cos); UNARY(tan); UNARY(sinh); UNARY(cosh); UNARY(tanh);
    UNARY(asin); UNARY(acos); UNARY(atan); UNARY(asinh); UNARY(acosh); UNARY(atanh);
    CHECK(cpow, 40000, halfrt_f16_cpow(z, w), mpc_pow(result, z, w, MPC_RNDNN));

    /* -60000 + 2^-24 i, to the powers 1 and 2. The second has the imaginary part -120000 * 2^-24. */
    failures += halfrt_f16_cpow(0x0001fb53, 0x3c00) != 0x0001fb53;
    failures += halfrt_f16_cpow(0x0001fb53, 0x4000) != 0x9f537c00;
    return failures != 0;
}
