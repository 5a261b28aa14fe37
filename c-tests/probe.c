/* probe ROUTINE ARGUMENT RESULT: answers each request on standard input with a reply.
   ARGUMENT and RESULT are values of enum operand. The test driver writes routines.inc. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The label keeps the compiler from applying what it knows about a builtin's name. */
#define ROUTINE(name) extern routine routine_##name __asm__(#name);
#include "routines.inc"
#undef ROUTINE

static const struct {
    const char *name;
    routine *address;
} routines[] = {
#define ROUTINE(name) {#name, routine_##name},
#include "routines.inc"
};

uint64_t poison(void)
{
    static uint64_t state;
    uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93;
    return mixed ^ mixed >> 32;
}

static int serve(routine *callee, enum operand argument, enum operand result)
{
    enum { BATCH = 1024 };
    static request requests[BATCH];
    static reply replies[BATCH];
    for (size_t count; (count = fread(requests, sizeof *requests, BATCH, stdin)) > 0;) {
        for (size_t i = 0; i < count; i++)
            replies[i] = call_poisoned(callee, argument, result, requests[i]);
        if (fwrite(replies, sizeof *replies, count, stdout) != count)
            return 2;
    }
    return 0;
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 4 && i < sizeof routines / sizeof *routines; i++)
        if (strcmp(routines[i].name, argv[1]) == 0)
            return serve(routines[i].address, atoi(argv[2]), atoi(argv[3]));
    fputs("usage: probe ROUTINE ARGUMENT RESULT, for a routine in routines.inc\n", stderr);
    return 2;
}
