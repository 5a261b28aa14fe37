/* The FP environment around a call, through <fenv.h> where there is one. Part of risc.c. */
#include "harness.h"

#if __STDC_HOSTED__
#include <fenv.h>

static const int exceptions[] = {FE_INVALID, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT, FE_DIVBYZERO};
static int mode_before;

static void enter_environment(const request *asked)
{
    static const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    fesetround(modes[asked->mode]);
    mode_before = fegetround();
    feclearexcept(FE_ALL_EXCEPT);
#ifdef __aarch64__
    enum { AHP_DN_FZ_FZ16 = 0x7080000 };
    unsigned fpcr = __builtin_aarch64_get_fpcr() & ~AHP_DN_FZ_FZ16;
    __builtin_aarch64_set_fpcr(fpcr | (asked->flush ? AHP_DN_FZ_FZ16 : 0));
    for (int i = 0; i < 5; i++)
        __builtin_aarch64_set_fpsr(__builtin_aarch64_get_fpsr() | (asked->flags >> i & 1) * exceptions[i]);
#endif
}

static void leave_environment(reply *answer)
{
    int raised = fetestexcept(FE_ALL_EXCEPT);
    answer->flags = 0;
    for (int i = 0; i < 5; i++)
        answer->flags |= (raised & exceptions[i] ? 1 : 0) << i;
    answer->faults = fegetround() != mode_before ? CONTROL_STATE : 0;
}
#else
static void enter_environment(const request *asked) { (void)asked; }
static void leave_environment(reply *answer) { answer->flags = answer->faults = 0; }
#endif
