/* An ordinary _Float16 program. The compiler turns its casts into calls, and halfrt serves them.
   The header is here only for halfrt_code_path. */
#include <fenv.h>
#include <halfrt.h>
#include <stdio.h>
#include <string.h>

static int wrong;

static void show(const char *what, _Float16 value, unsigned right)
{
    uint16_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf("%-34s 0x%04x = %-12.9g %s\n", what, bits, (float)value, bits == right ? "ok" : "WRONG");
    wrong += bits != right;
}

int main(void)
{
    /* volatile keeps the compiler from doing the conversions itself. */
    volatile double pi = 3.141592653589793, above_tie = 0x1.0020000001p0;
    volatile float third = 1.0f / 3, tiny = 1e-7f;
    volatile _Float16 a = 1.5, b = 2.25, rounded;

    printf("halfrt code path: %s\n", halfrt_code_path());
    show("pi from a double", (_Float16)pi, 0x4248);
    show("a double just above a tie", (_Float16)above_tie, 0x3c01);
    show("1.5 * 2.25", a * b, 0x42c0);
    show("1/3 to nearest", (_Float16)third, 0x3555);

    fesetround(FE_UPWARD);
    rounded = (_Float16)third;
    fesetround(FE_TONEAREST);
    show("1/3 rounded upward", rounded, 0x3556);

    feclearexcept(FE_ALL_EXCEPT);
    rounded = (_Float16)tiny;
    int underflowed = fetestexcept(FE_UNDERFLOW);
    show(underflowed ? "1e-7, which raised underflow" : "1e-7, WITHOUT underflow", rounded, 0x0002);
    return wrong || !underflowed;
}
