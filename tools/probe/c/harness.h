/* What the probe needs from a machine and from a system. Nothing here derives from abi/. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>
#include <stdint.h>

#define TEXT_OF(words) #words
#define EXPANDED(words) TEXT_OF(words)
/* Gives a declaration the symbol of this name of C. */
#define LABEL(name) __asm__(EXPANDED(__USER_LABEL_PREFIX__) name)

typedef void routine(void);

typedef struct {
    uint64_t low, high;
} bits;

/* How an operand travels. */
enum operand {
    INTEGER_16, FLOAT_16, STACK_16,           /* A 16-bit float. */
    FLOAT_32, FLOAT_64, FLOAT_80, FLOAT_128,  /* As the C convention says. */
    CORE_32, CORE_64, CORE_128,               /* In integer registers. */
    VECTOR_128,
    BY_POINTER,                               /* To a C function f(const void *in, void *out). */
    FOUR_INTEGER_16, FOUR_FLOAT_16,           /* Four 16-bit arguments; see PART. */
    SIGNED_32, UNSIGNED_32,                   /* Extended as the C convention says. */
    BIT_INT,                                  /* A pointer to 128 bits, and the precision -128. */
    COMPARISON,                               /* A whole register, which is signed. */
    COMPLEX,                                  /* As C returns a _Complex _Float16. */
};

#define PART(value, index) ((uint16_t)((value).low >> 16 * (index)))

enum mode { NEAREST_EVEN, TOWARD_ZERO, UP, DOWN, NEAREST_AWAY };

enum setting { AS_LINKED, AUTO, INT, FP, LLVM, GCC, JULIA };

enum flag { INVALID = 1, OVERFLOW = 2, UNDERFLOW = 4, INEXACT = 8, DIVIDE_BY_ZERO = 16 };

/* Ways to break the calling convention. */
enum fault { SAVED_REGISTER = 1, STACK = 2, CONTROL_STATE = 4, X87_STACK = 8 };

/* In a record, each word of `bits` is little-endian. */
typedef struct {
    _Alignas(16) bits argument;
    uint8_t mode;
    uint8_t flush; /* Flush-to-zero and its relatives. */
    uint8_t flags; /* Already raised before the call. */
    uint8_t from, to, unused;
    uint8_t routine[2]; /* Little-endian. */
    uint8_t setting, major, minor; /* For halfrt_lookup. */
} request;

typedef struct {
    _Alignas(16) bits result;
    uint8_t flags, faults;
} reply;

/* Fills memory with fresh junk, from a fixed seed. */
void poison(void *memory, size_t size);

/* The function that a request names. See table.h. */
routine *callee_of(const request *asked);

/* Calls with junk in every register and bit that does not carry the argument. */
void call_poisoned(routine *callee, request *asked, reply *answer);

/* Return the number of records moved, from the standard input or to the standard output. */
size_t read_requests(request *into, size_t count);
size_t write_replies(const reply *from, size_t count);

/* Puts a value under junk. */
#define SET_LOW(word, value, type) ((word) = ((word) ^ (type)(word)) | (type)(value))

#endif
