/* How the checks of the complex functions judge a part. */
#include "formats.h"
#include <complex.h>
#include <halfrt_math.h>
#include <stdio.h>

static const format HALF = {10, 15};
static int is_spoiled;

static double complex complex_of(uint32_t bits)
{
    return CMPLX(value_of(HALF, bits & 0xffff), value_of(HALF, bits >> 16));
}

/* Annex G leaves many signs open where an argument is a NaN, or is an angle that is infinite. */
static bool is_beside(int got, double right, double slack, bool has_sign)
{
    int flags = 0;
    if (isnan(right) || is_nan(HALF, got))
        return isnan(right) && is_nan(HALF, got);
    double value = value_of(HALF, got);
    if (!has_sign)
        value = fabs(value), right = fabs(right);
    if (slack == 0 && !signbit(value) != !signbit(right))
        return false;
    slack += isinf(right) ? 0 : fabs(right) * 0x1p-20;
    return value_of(HALF, rounded(HALF, right - slack, FE_DOWNWARD, &flags)) <= value
        && value <= value_of(HALF, rounded(HALF, right + slack, FE_UPWARD, &flags));
}

static double off_the_ends(double value)
{
    return copysign(fmin(fmax(fabs(value), 0x1p-99), 0x1p99), value);
}
