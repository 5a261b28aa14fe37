/* A bare-metal program that stores sensor readings as halves. It links with no C library and no
   libgcc: halfrt alone serves its casts. See docs/firmware.md for the commands. */
#include "board.h"

static int failures;

static void check(const char *what, int holds)
{
    print(holds ? "ok      " : "WRONG   ");
    print(what);
    print("\n");
    failures += !holds;
}

/* Comparing bits avoids the soft-float routines, which are libgcc's. */
static volatile union { __fp16 value; uint16_t bits; } half;
static volatile union { float value; uint32_t bits; } single;

int main(void)
{
    static volatile float temperature = 21.7f, overload = 1e6f;
    static volatile double just_above_a_tie = 0x1.0020000001p0;

    half.value = temperature;
    check("21.7 is stored as 0x4d6d", half.bits == 0x4d6d);

    single.value = half.value;
    check("it reads back as 21.703125", single.bits == 0x41ada000);

    half.value = overload;
    check("an overload becomes infinity", half.bits == 0x7c00);

    half.value = just_above_a_tie;
    check("a double is rounded only once", half.bits == 0x3c01);

    half.bits = 0x0001;
    single.value = half.value;
    check("the least subnormal is 2^-24", single.bits == 0x33800000);

    return failures;
}
