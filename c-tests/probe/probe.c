/* Answers each request with a reply. The test driver writes routines.inc. */
#include "harness.h"

/* The label keeps the compiler from applying what it knows about a builtin's name. */
#define ROUTINE(name) extern routine routine_##name __asm__(#name);
#include "routines.inc"
#undef ROUTINE

static const struct {
    const char *name;
    routine *linked;
} routines[] = {
#define ROUTINE(name) {#name, routine_##name},
#include "routines.inc"
};

#ifdef WITH_LOOKUP
#include <halfrt.h>

static halfrt_abi abi_of(const request *asked)
{
    switch ((enum setting)asked->setting) {
    case AUTO: return HALFRT_ABI_AUTO;
    case INT: return HALFRT_ABI_INT;
    case FP: return HALFRT_ABI_FP;
    case LLVM: return halfrt_abi_for_llvm(asked->major);
    case GCC: return halfrt_abi_for_gcc(asked->major);
    default: return halfrt_abi_for_julia(asked->major, asked->minor);
    }
}
#endif

static routine *callee_of(const request *asked)
{
    int index = asked->routine[0] | asked->routine[1] << 8;
#ifdef WITH_LOOKUP
    if (asked->setting != AS_LINKED)
        return (routine *)halfrt_lookup(abi_of(asked), routines[index].name);
#endif
    return routines[index].linked;
}

void poison(void *memory, size_t size)
{
    typedef uintptr_t __attribute__((may_alias)) word;
    static uintptr_t state;
    uintptr_t count = state;
    for (word *at = memory; size > 0; size -= sizeof *at) {
        count += (uintptr_t)0x9e3779b97f4a7c15;
        *at++ = (count ^ count >> 15) * (uintptr_t)0xd6e8feb86659fd93;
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
    enum { BATCH = 128 };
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
