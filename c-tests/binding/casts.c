/* The plainest casts, under the name NAME. With OPPONENT, another compiler's are run too. */
#ifdef __FLT16_MANT_DIG__
typedef _Float16 half;
#else
typedef __fp16 half;
#endif
#ifndef NAME
#define NAME main
#endif

/* Soft-float code could not compare the values without its own runtime. */
static volatile union { float value; unsigned bits; } single = {3.140625f};
static volatile double twice = 1.5;
static volatile half first, second;

int NAME(void)
{
    first = single.value;
    second = twice;
    single.value = first;
    unsigned first_bits = single.bits;
    single.value = second;
#ifdef OPPONENT
    int OPPONENT(void);
    if (OPPONENT())
        return 1;
#endif
    return first_bits != 0x40490000 || single.bits != 0x3fc00000;
}
