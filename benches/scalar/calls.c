/* calls: for each set of COUNT inputs that it reads, prints the nanoseconds of a call to SYMBOL:
   throughput, then latency. The driver defines COUNT, SYMBOL, FROM, FROM_<type>, TO and ARITY. A
   bfloat16 travels as a _Float16 does. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include "../clock.h"

typedef _Float16 f16, bf16;
typedef float f32;
typedef double f64;
typedef long double f80;
typedef __float128 f128;
typedef int32_t i32;
typedef uint32_t u32;
typedef int64_t i64;
typedef uint64_t u64;
typedef __int128 i128;
typedef unsigned __int128 u128;
typedef __int128 bitint;
typedef intptr_t comparison;
typedef _Complex _Float16 complex;

/* A compiler loads a half with pinsrw, which waits for the last call's result. Its bits in a float
   reach the same register with no such wait. */
#if defined FROM_f16 || defined FROM_bf16
#undef FROM
#define FROM float
#endif

enum { PASSES = 2 };

/* Further arguments are the inputs that follow. */
#if ARITY == 4
TO routine(FROM, FROM, FROM, FROM) __asm__(SYMBOL);
#define CALL(at) routine((at)[0], (at)[1], (at)[2], (at)[3])
#elif ARITY == 3
TO routine(FROM, FROM, FROM) __asm__(SYMBOL);
#define CALL(at) routine((at)[0], (at)[1], (at)[2])
#elif ARITY == 2
TO routine(FROM, FROM) __asm__(SYMBOL);
#define CALL(at) routine((at)[0], (at)[1])
#elif defined FROM_bitint
TO routine(const FROM *, int32_t) __asm__(SYMBOL);
#define CALL(at) routine(at, -128)
#else
TO routine(FROM) __asm__(SYMBOL);
#define CALL(at) routine(*(at))
#endif

static FROM inputs[COUNT + ARITY];
TO outputs[COUNT];
volatile uint8_t opaque_zero;

__attribute__((noinline, aligned(64))) static void independent_calls(void)
{
    for (size_t i = 0; i < COUNT; i++)
        outputs[i] = CALL(&inputs[i]);
}

/* Each input's address depends on the last result. The empty call shows what that link costs. */
__attribute__((noinline, aligned(64))) static void dependent_calls(void)
{
    uint16_t zero = opaque_zero, link = 0;
    for (size_t i = 0; i < COUNT; i++) {
        TO result = CALL(&inputs[i + (link & zero)]);
        memcpy(&link, &result, sizeof link);
    }
}

static double best_of_passes(void (*pass)(void))
{
    double best = 1e30;
    for (int i = 0; i < PASSES; i++) {
        double start = now();
        pass();
        double took = now() - start;
        best = took < best ? took : best;
    }
    return best / COUNT;
}

int main(void)
{
    static unsigned char records[COUNT][16];
    for (int set = 0; fread(records, sizeof records, 1, stdin) == 1; set++) {
        for (size_t i = 0; i < COUNT; i++)
            memcpy(&inputs[i], records[i], sizeof(FROM));
        /* A new process is slow for its first milliseconds. */
        for (double start = now(); set == 0 && now() < start + 5e6;)
            independent_calls();
        double throughput = best_of_passes(independent_calls);
        printf("%f %f\n", throughput, best_of_passes(dependent_calls));
    }
    return 0;
}
