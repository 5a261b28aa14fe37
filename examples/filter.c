/* One output of a filter with 32 taps, three ways. */
#include <halfrt_math.h>

enum { TAPS = 32 };

/* The compiler widens each operand, calls its helper for floats, and narrows each result. */
_Float16 by_operators(const _Float16 *taps, const _Float16 *samples)
{
    _Float16 sum = 0;
    for (int i = 0; i < TAPS; i++)
        sum += taps[i] * samples[i];
    return sum;
}

/* One call a tap, which rounds once. */
uint16_t by_functions(const uint16_t *taps, const uint16_t *samples)
{
    uint16_t sum = 0;
    for (int i = 0; i < TAPS; i++)
        sum = halfrt_f16_fma(taps[i], samples[i], sum);
    return sum;
}

/* One call in all, which rounds only the exact sum. */
uint16_t by_dot_product(const uint16_t *taps, const uint16_t *samples)
{
    return halfrt_f16_dot(taps, samples, TAPS);
}
