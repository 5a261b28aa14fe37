/* Between the harness's terms and those of MXCSR. The x87 status word has the same flag bits. */
#include "harness.h"

enum { MXCSR_FLAGS = 0x3f, MXCSR_DEFAULT = 0x1f80, MXCSR_FLUSH = 0x8040 };

static inline uint32_t rounding_field(enum mode mode)
{
    return mode == NEAREST_EVEN ? 0 : mode == DOWN ? 1 : mode == UP ? 2 : 3;
}

static inline uint32_t mxcsr_for(request asked)
{
    return MXCSR_DEFAULT | rounding_field(asked.mode) << 13 | (asked.flush ? MXCSR_FLUSH : 0) |
           (asked.flags & INVALID) | (asked.flags & (OVERFLOW | UNDERFLOW | INEXACT)) << 2 |
           (asked.flags & DIVIDE_BY_ZERO) >> 2;
}

/* The denormal-operand flag is outside the contract. */
static inline uint8_t flags_in(uint32_t status)
{
    return (status & INVALID) | (status >> 2 & (OVERFLOW | UNDERFLOW | INEXACT)) |
           (status << 2 & DIVIDE_BY_ZERO);
}
