/* With half arithmetic in hardware, Clang calls a routine for each 64-bit integer conversion. */
#include "../examples/firmware/board.h"

static volatile union { _Float16 value; uint16_t bits; } half;
static volatile int64_t wide;
static volatile uint64_t unsigned_wide;

int main(void)
{
    int failures = 0;

    wide = -2051; /* A tie, which goes to the even -2052. */
    half.value = wide;
    failures += half.bits != 0xe802;
    wide = half.value;
    failures += wide != -2052;

    unsigned_wide = 1ull << 40;
    half.value = unsigned_wide;
    failures += half.bits != 0x7c00;
    half.bits = 0x7bff;
    unsigned_wide = half.value;
    failures += unsigned_wide != 65504;

    /* RISC-V reads a result that is not NaN-boxed as a NaN. */
    wide = 3;
    half.value = (_Float16)wide * (_Float16)0.5;
    return failures + (half.bits != 0x3e00);
}
