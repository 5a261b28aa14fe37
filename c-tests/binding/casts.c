/* The plainest casts, under the name NAME. With OPPONENT, another compiler's are run too. */
#ifdef __FLT16_MANT_DIG__
typedef _Float16 half;
#else
typedef __fp16 half;
#endif
#ifndef NAME
#define NAME main
#endif

static volatile float single = 3.140625f;
static volatile double twice = 1.5;
static volatile half first, second;

int NAME(void)
{
    first = single;
    second = twice;
    single = first;
    twice = second;
#ifdef OPPONENT
    int OPPONENT(void);
    if (OPPONENT())
        return 1;
#endif
    return single != 3.140625f || twice != 1.5;
}
