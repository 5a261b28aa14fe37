#include <stdint.h>
#include <xmmintrin.h>

float __gnu_h2f_ieee(uint16_t);

/* Rust's own routines fail both checks: they ignore the rounding mode, and take this argument in
   the other register. */
int halves_are_right(void)
{
    static volatile float third = 1.0f / 3;
    static volatile union { _Float16 value; uint16_t bits; } half;
    _MM_SET_ROUNDING_MODE(_MM_ROUND_UP);
    half.value = third;
    _MM_SET_ROUNDING_MODE(_MM_ROUND_NEAREST);
    return half.bits == 0x3556 && __gnu_h2f_ieee(0x4248) == 3.140625f;
}
