/* Classifies every encoding, beside math.h on the same value as a double. */
#include <assert.h>
#include <fenv.h>
#include <halfrt.h>
#include <math.h>

#define CHECK(format, load, least_normal, largest, epsilon, LIMIT)                                         \
    do {                                                                                                   \
        double x = load(&bits);                                                                            \
        int right = x != 0 && fabs(x) < least_normal ? FP_SUBNORMAL : fpclassify(x), got[6];               \
        feclearexcept(FE_ALL_EXCEPT);                                                                      \
        got[0] = halfrt_##format##_fpclassify(bits), got[1] = halfrt_##format##_isnan(bits);               \
        got[2] = halfrt_##format##_isinf(bits), got[3] = halfrt_##format##_isfinite(bits);                 \
        got[4] = halfrt_##format##_isnormal(bits), got[5] = halfrt_##format##_signbit(bits);               \
        assert(!fetestexcept(FE_ALL_EXCEPT) && got[0] == right && got[1] == (right == FP_NAN));            \
        assert(got[2] == (right == FP_INFINITE) && got[3] == !!isfinite(x));                               \
        assert(got[4] == (right == FP_NORMAL) && got[5] == !!signbit(x));                                  \
        assert((bits == LIMIT##_MAX_BITS) == (x == largest) && (bits == LIMIT##_LOWEST_BITS) == (x == -largest)); \
        assert((bits == LIMIT##_MIN_BITS) == (x == least_normal) && (bits == LIMIT##_EPSILON_BITS) == (x == epsilon)); \
        assert((bits == LIMIT##_TRUE_MIN_BITS) == (x == least_normal * epsilon));                          \
        assert((bits == LIMIT##_INFINITY_BITS) == (x == INFINITY) && (bits != LIMIT##_NAN_BITS || isnan(x))); \
    } while (0)

int main(void)
{
    uint16_t bits = 0;
    do {
        CHECK(f16, halfrt_load_half, 0x1p-14, 65504, 0x1p-10, HALFRT_F16);
        CHECK(bf16, halfrt_load_bfloat, 0x1p-126, 0x1.fep127, 0x1p-7, HALFRT_BF16);
    } while (++bits);
    return 0;
}
