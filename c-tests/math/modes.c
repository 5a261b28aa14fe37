/* Each call must round in the mode of its moment, though its argument is the same, or is a constant. */
#include <fenv.h>
#include <halfrt_math.h>

/* The control declares it as a C library would. */
#ifdef CONTROL
#undef rintf16
#endif

static volatile _Float16 given = 2.5;
static _Float16 (*const pointer)(_Float16) = &sqrtf16;

int main(void)
{
    _Float16 x = given;
    fesetround(FE_DOWNWARD);
    _Float16 low[] = {rintf16(x), (nearbyintf16)(x), pointer(x), expf16(1), __real__ cexpf16(1)};
    fesetround(FE_UPWARD);
    _Float16 high[] = {rintf16(x), (nearbyintf16)(x), pointer(x), expf16(1), __real__ cexpf16(1)};
    fesetround(FE_TONEAREST);
    int wrong = low[0] != 2 || high[0] != 3;
    for (int i = 0; i < 5; i++)
        wrong += !(low[i] < high[i]);
    return wrong;
}
