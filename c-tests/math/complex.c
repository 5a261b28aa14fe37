/* complex [spoiled]: the complex functions beside the C library's for doubles, in four modes. Each part must be
   a half beside a value within 2^-20 of theirs, and a special value must be the same.
   An argument spoils their values. */
#include "complex_parts.h"

typedef uint32_t ours(uint32_t, uint32_t);
typedef double complex theirs(double complex, double complex);

static int check(const char *name, ours *call, theirs *reference)
{
    int wrong = 0, is_power = !strcmp(name, "cpow");
    for (int i = 0; i < 40000; i++) {
        bool is_special = i < LANDMARKS * LANDMARKS && !is_power;
        uint32_t z = is_special ? landmark(HALF, i / LANDMARKS) | (uint32_t)landmark(HALF, i % LANDMARKS) << 16
                                : random_operand(HALF) | (uint32_t)random_operand(HALF) << 16;
        uint32_t w = random_operand(HALF) | (uint32_t)random_operand(HALF) << 16;
        double complex x = complex_of(z), right = reference(x, complex_of(w));
        right = is_spoiled ? right * 1.01 : right;
        bool is_finite = isfinite(cabs(x));
        /* C fixes none of cpow's special values. Its small parts are right only beside its modulus. */
        if (is_signalling(HALF, z & 0xffff) || is_signalling(HALF, z >> 16)
            || (is_power && !(is_finite && isfinite(cabs(complex_of(w))) && x != 0 && cabs(right) < 1e5)))
            continue;
        /* There a double overflows or vanishes too. */
        if (is_finite && !is_power && cabs(x) > 300)
            right = CMPLX(off_the_ends(creal(right)), off_the_ends(cimag(right)));
        double slack = is_power ? cabs(right) * 0x1p-22 + 0x1p-100 : 0;
        bool has_nan = isunordered(creal(x), cimag(x)) || isunordered(creal(right), cimag(right));
        bool has_sign = !has_nan && (name[1] == 'a' || isfinite(creal(x)) || isfinite(cimag(x)));
        for (int m = 0; m < 4; m++) {
            enter(MODES[m]);
            uint32_t got = call(z, w);
            enter(FE_TONEAREST);
            bool is_right = is_beside(got & 0xffff, creal(right), slack, has_sign)
                && is_beside(got >> 16, cimag(right), slack, has_sign);
            if (!is_right && wrong++ < 5)
                printf("%s(%08x, %08x) in mode %d gave %08x, not %g %g\n", name, z, w, m, got, creal(right), cimag(right));
        }
    }
    printf("%s: %d wrong\n", name, wrong);
    return wrong;
}

/* Nested functions, which capture nothing and so need no executable stack. */
#define CHECK(name, ...)                                                                         \
    do {                                                                                         \
        uint32_t our(uint32_t z, uint32_t w) { return (void)w, halfrt_f16_##name(__VA_ARGS__); } \
        double complex their(double complex z, double complex w) { return (void)w, name(__VA_ARGS__); } \
        failures += check(#name, our, their);                                                    \
    } while (0)

int main(int argc, char **argv)
{
    int failures = 0;
    is_spoiled = argc > 1 && argv[1];
    CHECK(cabs, z); CHECK(carg, z); CHECK(cproj, z); CHECK(csqrt, z); CHECK(cexp, z); CHECK(clog, z);
    CHECK(csin, z); CHECK(ccos, z); CHECK(ctan, z); CHECK(csinh, z); CHECK(ccosh, z); CHECK(ctanh, z);
    CHECK(casin, z); CHECK(cacos, z); CHECK(catan, z); CHECK(casinh, z); CHECK(cacosh, z); CHECK(catanh, z);
    CHECK(cpow, z, w);
    return failures != 0;
}
