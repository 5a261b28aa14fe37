/* timer MODE N: prints the nanoseconds of converting N elements: by halfrt in that mode, by a loop of
   scalar calls, by plain.c and by memcpy of as much memory traffic. plain.c is left out of short arrays,
   and the scalar calls of long ones. The contenders take turns, and each figure
   is the least of its rounds. The driver defines FROM, TO, and NARROWS if it does. */
#include <halfrt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "../clock.h"

typedef uint16_t f16, bf16;
typedef float f32;
typedef double f64;

#define PASTE(prefix, from, to, suffix) prefix##from##_to_##to##suffix
#define NAME(prefix, from, to, suffix) PASTE(prefix, from, to, suffix)
#define halfrt_bf16_to_f64(bits) halfrt_load_bfloat(&(bits))

void NAME(plain_, FROM, TO, )(TO *, const FROM *, size_t);

enum { ROUNDS = 201, PERIOD = 4096 };
static FROM *source;
static TO *destination;
static char *copy;
static int mode;

/* `offset` varies in the short calls, so that they do not all write one place. */
#define CONTENDER(name, call)                                                              \
    __attribute__((noinline, aligned(64))) static void name(size_t n, size_t repeats)      \
    {                                                                                      \
        for (size_t repeat = 0, step = n <= 16 ? 16 : 0; repeat < repeats; repeat++) {     \
            TO *to = destination + repeat % 64 * step;                                     \
            const FROM *from = source + repeat % 64 * step;                                \
            call;                                                                          \
            __asm__ volatile("" : "+r"(n) : "r"(to), "r"(from) : "memory");                \
        }                                                                                  \
    }

#ifdef NARROWS
CONTENDER(ours, NAME(halfrt_, FROM, TO, _array)(to, from, n, mode))
#else
CONTENDER(ours, NAME(halfrt_, FROM, TO, _array)(to, from, n))
#endif
CONTENDER(scalar, for (size_t i = 0; i < n; i++) to[i] = NAME(halfrt_, FROM, TO, )(from[i]))
CONTENDER(plain, NAME(plain_, FROM, TO, )(to, from, n))
CONTENDER(copying, size_t bytes = n * (sizeof *to + sizeof *from) / 2; memcpy(copy + bytes, copy, bytes))

static void *touched(size_t bytes)
{
    void *memory = aligned_alloc(64, bytes);
    if (!memory)
        exit(2);
    return memset(memory, 1, bytes);
}

int main(int argc, char **argv)
{
    mode = argc > 2 ? atoi(argv[1]) : 0;
    size_t n = argc > 2 ? strtoul(argv[2], NULL, 10) : 0, room = (n / PERIOD + 1) * PERIOD;
    source = touched(room * sizeof *source);
    destination = touched(room * sizeof *destination);
    copy = touched(room * (sizeof *source + sizeof *destination));
    if (n == 0 || fread(source, sizeof *source, PERIOD, stdin) != PERIOD)
        return 2;
    for (size_t i = PERIOD; i < room; i++)
        source[i] = source[i - PERIOD];

    void (*contenders[])(size_t, size_t) = {ours, n <= PERIOD ? scalar : NULL, n > 16 ? plain : NULL, copying};
    size_t repeats = n <= 16 ? 4000 : 1 + 100000 / n, rounds = n > 100000000 ? 3 : n > 1000000 ? 11 : ROUNDS;
    double least[] = {1e30, 1e30, 1e30, 1e30};
    for (size_t round = 0; round < rounds; round++)
        for (int i = 0; i < 4; i++) {
            double start = now();
            if (contenders[i])
                contenders[i](n, repeats);
            double took = (now() - start) / repeats;
            least[i] = took < least[i] ? took : least[i];
        }
    printf("%f %f %f %f", least[0], least[1], least[2], least[3]);
}
