/* harness PROBE: answers each line of input with a line. A line holds two values of 16 bytes in
   hexadecimal, in the order of memory. In: the arguments, and what a spy is to return. Out: the
   result, and what a spy saw. With a second argument, it rounds upward, or exits with 3.
   With none, it prints whether there is an FP class of argument. */
#include "carriers.h"

#include <stdio.h>
#include <stdlib.h>
#if __has_include(<fenv.h>)
#include <fenv.h>
#endif

extern void (*const probes[])(const void *, void *);

_Alignas(16) bytes noted, wanted;

static word same_integer(word x) { return x; }
static float same_float(float x) { return x; }
word (*volatile spoil_integer)(word) = same_integer;
float (*volatile spoil_float)(float) = same_float;

static int read_bytes(bytes into)
{
    unsigned byte;
    for (int i = 0; i < 16; into[i++] = byte)
        if (scanf("%2x", &byte) != 1)
            return 0;
    return 1;
}

static void print_bytes(const bytes from, char end)
{
    for (int i = 0; i < 16; i++)
        printf("%02x", from[i]);
    putchar(end);
}

/* Soft-float code has one class of register, so there an integer arrives where a float was put.
   32-bit x86 passes both on the stack. */
static int has_fp_class(void)
{
#ifdef __i386__
    return 0;
#else
    spoil_integer(0);
    return (u32)((word(*)(float))spoil_integer)(3) != 0x40400000;
#endif
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return printf("%d\n", has_fp_class()) < 0;
    if (argc > 2)
#ifdef FE_UPWARD
        if (fesetround(FE_UPWARD))
#endif
            return 3;
    for (_Alignas(16) bytes arguments; read_bytes(arguments) && read_bytes(wanted);) {
        _Alignas(16) bytes result = {0};
        probes[atoi(argv[1])](arguments, result);
        print_bytes(result, ' ');
        print_bytes(noted, '\n');
        fflush(stdout);
    }
    return 0;
}
