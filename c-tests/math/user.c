/* A program with half math, in C and C++. With -DRIVAL it is a C library that has two functions of its own
   in one object. */
#include <halfrt_math.h>

#ifdef RIVAL
_Float16 expf16(_Float16 x) { return __builtin_expf(x); }
int in_the_same_object(void) { return 0; }
#else
#ifdef WITH_RIVAL
int in_the_same_object(void);
#else
#define in_the_same_object() 0
#endif

int main(int argc, char **argv)
{
    (void)argv;
    int power;
    return (float)expf16(argc) != 2.71875f || (float)frexpf16(sqrtf16(35 + argc), &power) != 0.75f || power != 3
        || halfrt_bf16_log2(0x4100) != 0x4040 || nanf16("") == nanf16("") || in_the_same_object();
}
#endif
