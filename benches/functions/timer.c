/* timer ROUNDS: times each of the loops that the driver has written to loops.inc. For each it prints the
   least nanoseconds of a call, on each set of its inputs. */
#define _GNU_SOURCE
#include "detours.h"
#include "text.h"
#include <halfrt_math.h>
#include <stdio.h>
#include <stdlib.h>
#include "../clock.h"

enum { SETS = 3, OPERANDS = 4, TEXT_SIZE = 16 };

static uint16_t in[OPERANDS][COUNT];
static signed char counts[COUNT];
static char texts[COUNT][TEXT_SIZE];
static unsigned char lengths[COUNT];

uint16_t out[COUNT], stored[2];
float stored_floats[2];
int stored_int;
char written[TEXT_SIZE];

/* These move 16 or 32 bits to and from an xmm register. A compiler would load a half with pinsrw, which
   waits for the last call's result. */
static inline float in_xmm(uint32_t bits) { return float_of(bits); }
static inline uint32_t from_xmm(float carrier) { return bits_of(carrier); }

/* Folds a wide result, so that all of it must be computed. */
static inline uint16_t folded(uint32_t bits) { return (uint16_t)(bits ^ bits >> 16); }

#define LOOP(name, expression)                                     \
    __attribute__((noinline, aligned(64))) static void name(void)  \
    {                                                              \
        for (size_t i = 0; i < COUNT; i++)                         \
            out[i] = (uint16_t)(expression);                       \
    }

/* The loops of one race are consecutive, and share a file of inputs. */
typedef struct {
    void (*run)(void);
    const char *inputs;
    size_t (*to_text)(char *, size_t, uint16_t);
} loop;

#include "loops.inc"

enum { LOOP_COUNT = sizeof LOOPS / sizeof *LOOPS };

static void load(const loop *one, int set)
{
    FILE *file = fopen(one->inputs, "rb");
    if (!file || fseek(file, set * sizeof in, SEEK_SET) || fread(in, sizeof in, 1, file) != 1)
        perror(one->inputs), exit(1);
    fclose(file);
    for (size_t i = 0; one->to_text && i < COUNT; i++)
        lengths[i] = (unsigned char)one->to_text(texts[i], TEXT_SIZE, in[0][i]);
}

int main(int argc, char **argv)
{
    static double least[LOOP_COUNT][SETS];
    for (size_t i = 0; i < COUNT; i++)
        counts[i] = (signed char)((rand() % 8 + 1) * (rand() % 2 ? 1 : -1));
    /* A busy spell of the machine can last seconds, so each loop's rounds are spread over the whole run. */
    for (int round = 0; round < atoi(argv[argc - 1]); round++)
        for (int set = 0; set < SETS; set++)
            for (const loop *one = LOOPS; one < LOOPS + LOOP_COUNT; one++) {
                if (one == LOOPS || one->inputs != one[-1].inputs || one->to_text != one[-1].to_text)
                    load(one, set);
                double start = now(), *best = &least[one - LOOPS][set];
                one->run();
                double took = (now() - start) / COUNT;
                *best = round == 0 || took < *best ? took : *best;
            }
    for (size_t i = 0; i < LOOP_COUNT; i++)
        printf("%f %f %f\n", least[i][0], least[i][1], least[i][2]);
    return 0;
}
