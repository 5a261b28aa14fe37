/* A stand-in for Julia's runtime library, built as a packager would build that: with the real julia.h, and then
   halfrt's header. With KEEPS_ITS_OWN, the packager has forgotten to delete one of Julia's routines. */
#include <julia.h>

#ifndef WITHOUT_THE_HEADER
#include <halfrt_julia.h>

#if JULIA_VERSION_MINOR < 11
#define WIDEN julia__gnu_h2f_ieee
#define NARROW julia__gnu_f2h_ieee
#else
#define WIDEN julia_half_to_float
#define NARROW julia_float_to_half
#endif

#ifdef KEEPS_ITS_OWN
uint16_t julia__truncdfhf2(double value) { return (void)value, 0; }
#endif

uint16_t jl_add_halves(uint16_t a, uint16_t b) { return NARROW(WIDEN(a) + WIDEN(b)); }

int jl_helpers_are_right(void)
{
    /* Through a float, these two would round down. */
    return double_to_half(1 + 0x1p-11 + 0x1p-40) == 0x3c01 && double_to_bfloat(1 + 0x1p-8 + 0x1p-40) == 0x3f81
        && float_to_half(3) == 0x4200 && half_to_float(0x4200) == 3 && half_to_double(0x4200) == 3
#if JULIA_VERSION_MINOR >= 11
        && julia_float_to_bfloat(3) == 0x4040 && julia_bfloat_to_float(0x4040) == 3
#endif
        && float_to_bfloat(3) == 0x4040 && bfloat_to_float(0x4040) == 3 && bfloat_to_double(0x4040) == 3;
}
#endif
