/* What the probe needs from an architecture. Nothing here derives from the tables in abi/. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stdint.h>

typedef void routine(void);

typedef struct {
    uint64_t low, high;
} bits;

/* How an operand travels. BY_POINTER routines are C functions f(const void *in, void *out). */
enum operand { INTEGER_16, FLOAT_16, FLOAT_32, FLOAT_64, FLOAT_80, FLOAT_128, BY_POINTER };

enum mode { NEAREST_EVEN, TOWARD_ZERO, UP, DOWN };

enum flag { INVALID = 1, OVERFLOW = 2, UNDERFLOW = 4, INEXACT = 8, DIVIDE_BY_ZERO = 16 };

/* Ways to break the calling convention. */
enum fault { SAVED_REGISTER = 1, STACK = 2, CONTROL_STATE = 4, X87_STACK = 8 };

typedef struct {
    bits argument;
    uint8_t mode;
    uint8_t flush;    /* Flush-to-zero and denormals-are-zero. */
    uint8_t flags;    /* Already raised before the call. */
    uint8_t unused[5];
} request;

typedef struct {
    bits result;
    uint8_t flags, faults;
    uint8_t unused[6];
} reply;

/* Fresh junk, from a fixed seed. */
uint64_t poison(void);

/* Calls with junk in every register and bit that does not carry the argument. */
reply call_poisoned(routine *callee, enum operand argument, enum operand result, request asked);

#endif
