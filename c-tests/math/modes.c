/* Each call must round in the mode of its moment, though its argument is the same, or is a constant. */
#include <fenv.h>
#include <halfrt_math.h>
#include <string.h>

/* The control declares it as a C library would. */
#ifdef CONTROL
#undef rintf16
#endif

/* Under -frounding-math, Clang 22 crashes on `__real__` of a call. */
#define REAL(call) (union { _Complex _Float16 whole; _Float16 parts[2]; }){call}.parts[0]

static volatile _Float16 given = 2.5;
static _Float16 (*const pointer)(_Float16) = &sqrtf16;

int main(void)
{
    _Float16 x = given;
    fesetround(FE_DOWNWARD);
    _Float16 low[] = {rintf16(x), (nearbyintf16)(x), pointer(x), expf16(1), REAL(cexpf16(1))};
    fesetround(FE_UPWARD);
    _Float16 high[] = {rintf16(x), (nearbyintf16)(x), pointer(x), expf16(1), REAL(cexpf16(1))};
    fesetround(FE_TONEAREST);
    uint16_t below[5], above[5];
    memcpy(below, low, sizeof low), memcpy(above, high, sizeof high);
    int wrong = below[0] != 0x4000 || above[0] != 0x4200;
    for (int i = 0; i < 5; i++)
        wrong += below[i] >= above[i];
    return wrong;
}
