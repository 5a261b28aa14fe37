/* Answers each request with a reply. */
#include "harness.h"

#ifndef BATCH
#define BATCH 128
#endif

/* It multiplies nothing, since some cores would need a library for that. */
void poison(void *memory, size_t size)
{
    typedef uintptr_t __attribute__((may_alias)) word;
    static uintptr_t state;
    uintptr_t count = state;
    for (word *at = memory; size > 0; size -= sizeof *at) {
        count += (uintptr_t)0x9e3779b97f4a7c15;
        *at++ = count ^ count >> 7 ^ count << 9;
    }
    state = count;
}

static void swap_if_big_endian(bits *value)
{
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        *value = (bits){__builtin_bswap64(value->low), __builtin_bswap64(value->high)};
}

int main(void)
{
    static request requests[BATCH];
    static reply replies[BATCH];
    for (size_t count; (count = read_requests(requests, BATCH)) > 0;) {
        for (size_t i = 0; i < count; i++) {
            replies[i].result = (bits){0, 0};
            swap_if_big_endian(&requests[i].argument);
            call_poisoned(callee_of(&requests[i]), &requests[i], &replies[i]);
            swap_if_big_endian(&replies[i].result);
        }
        if (write_replies(replies, count) != count)
            return 2;
    }
    return 0;
}
