/* Exits with 0 only if the narrowing follows the rounding mode. */
#include <fenv.h>

static volatile float above_one = 1.0001f;
static volatile union { _Float16 value; unsigned short bits; } half;

int main(void)
{
    fesetround(FE_UPWARD);
    half.value = above_one;
    return half.bits != 0x3c01;
}
