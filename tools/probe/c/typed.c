/* A machine in plain C, which calls through a function pointer of the right type. It serves any
   compiler for BY_POINTER. With INTEGER_CONVENTION it also calls routines, on a target that has no
   other convention, and so no register that could hold a result by luck. */
#include "harness.h"

#if __STDC_HOSTED__ && __has_include(<fenv.h>)
#include <fenv.h>
#endif

#ifdef INTEGER_CONVENTION
typedef union {
    bits all;
    unsigned __int128 u128;
    uint64_t u64;
    uint32_t u32;
    intptr_t comparison;
    unsigned word;
    double f64;
    float f32;
} value;

/* One of the argument and the result is a 16-bit float. */
#define CALL(to, from) (out.to = ((__typeof__(out.to)(*)(__typeof__(in.from)))callee)(in.from))
#define NARROWS(member) asked->to == INTEGER_16 ? CALL(word, member) : CALL(u32, member)
#define WIDENS(member) in.word = first, CALL(member, word)

static bits call_typed(routine *callee, const request *asked)
{
    value in = {asked->argument}, out = {{0, 0}};
    uintptr_t junk[2];
    poison(junk, sizeof junk);
    unsigned first = SET_LOW(junk[0], PART(in.all, 0), uint16_t);
    unsigned second = SET_LOW(junk[1], PART(in.all, 1), uint16_t);
    switch (asked->from) {
    case FOUR_INTEGER_16: /* These targets have no routine with more than two. */
        out.comparison = ((intptr_t (*)(unsigned, unsigned))callee)(first, second);
        return (bits){asked->to == COMPARISON ? (uint64_t)(int64_t)out.comparison : out.word, 0};
    case INTEGER_16: break;
    case FLOAT_32: NARROWS(f32); return out.all;
    case FLOAT_64: NARROWS(f64); return out.all;
    case CORE_64: NARROWS(u64); return out.all;
    case FLOAT_128:
    case CORE_128: NARROWS(u128); return out.all;
    default: NARROWS(u32); return out.all;
    }
    switch (asked->to) {
    case INTEGER_16: WIDENS(word); break;
    case FLOAT_32: WIDENS(f32); break;
    case FLOAT_64: WIDENS(f64); break;
    case CORE_64: WIDENS(u64); break;
    case FLOAT_128:
    case CORE_128: WIDENS(u128); break;
    default: WIDENS(u32);
    }
    return out.all;
}
#endif

void call_poisoned(routine *callee, request *asked, reply *answer)
{
#ifdef FE_UPWARD
    fesetround(asked->mode == UP ? FE_UPWARD : FE_TONEAREST);
#endif
    if (asked->from == BY_POINTER)
        ((void (*)(const void *, void *))callee)(&asked->argument, &answer->result);
#ifdef INTEGER_CONVENTION
    else
        answer->result = call_typed(callee, asked);
#endif
}
