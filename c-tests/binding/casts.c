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
static volatile union { double value; unsigned long long bits; } twice = {1.5};
static volatile half first, second;

int NAME(void)
{
    first = single.value;
    second = twice.value;
    single.value = first;
    twice.value = second;
#ifdef OPPONENT
    int OPPONENT(void);
    if (OPPONENT())
        return 1;
#endif
    return single.bits != 0x40490000 || twice.bits != 0x3ff8000000000000;
}
