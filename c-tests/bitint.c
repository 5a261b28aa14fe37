/* Calls the _BitInt routines at any width, as GCC does. Compilers without the type can build it. */
#include <stdint.h>

/* The integer is value * 2^shift + addend. */
struct recipe {
    int64_t value;
    int32_t precision;
    uint16_t shift;
    int16_t addend;
};

_Float16 __floatbitinthf(const uint64_t *, int32_t);
_Float16 __floatbitintbf(const uint64_t *, int32_t); /* A bfloat16 travels as a half does. */

static const uint64_t *build(const struct recipe *recipe)
{
    static uint64_t words[1024];
    unsigned width = recipe->precision < 0 ? -recipe->precision : recipe->precision;
    unsigned count = (width + 63) / 64, first = recipe->shift / 64;
    __int128 carry = recipe->addend;
    for (unsigned i = 0; i < count; i++) {
        if (i == first)
            carry += recipe->value * ((__int128)1 << recipe->shift % 64);
        words[i] = carry;
        carry >>= 64;
    }
    if (width % 64) /* The bits above the width are unspecified. */
        words[count - 1] ^= 0x9e3779b97f4a7c15 << width % 64;
    return words;
}

void bitint_to_f16(const struct recipe *in, _Float16 *out)
{
    *out = __floatbitinthf(build(in), in->precision);
}

void bitint_to_bf16(const struct recipe *in, _Float16 *out)
{
    *out = __floatbitintbf(build(in), in->precision);
}
