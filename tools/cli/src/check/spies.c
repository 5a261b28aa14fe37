/* The harness as `halfrt check` builds it, with the functions that come first in every table. */
#define BATCH 1 /* So that a crash or a hang loses no earlier reply. */
#include "hosted.c"
#include "operands.h"
#include "probe.c"
#include "typed.c"

_Alignas(16) bytes noted, wanted;

static word same_integer(word x) { return x; }
static float same_float(float x) { return x; }
word (*volatile spoil_integer)(word) = same_integer;
float (*volatile spoil_float)(float) = same_float;

/* Soft-float code has one class of register, so there an integer arrives where a float was put. */
void has_fp_class(const void *in, void *out)
{
    (void)in;
    spoil_integer(0);
    *(char *)out = (u32)((word(*)(float))spoil_integer)(3) != 0x40400000;
}

/* Sets what a spy is to return. */
void set_wanted(const void *in, void *out)
{
    (void)out;
    COPY(wanted, in, sizeof wanted);
}

/* Gets the argument that a spy saw. */
void get_noted(const void *in, void *out)
{
    (void)in;
    COPY(out, noted, sizeof noted);
}
