/* A machine in plain C, which calls through a function pointer of the right type. It serves any
   compiler for BY_POINTER. With INTEGER_CONVENTION it also calls routines, on a target that has no
   other convention, and so no register that could hold a result by luck. */
#include "harness.h"

#if __STDC_HOSTED__ && __has_include(<fenv.h>)
#include <fenv.h>
#endif

#ifdef INTEGER_CONVENTION
enum { BIG = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

/* Copies between a value of `size` bytes and the low bytes of `bits`. */
static void copy(void *value, size_t size, bits *record, int is_result)
{
    for (size_t i = 0; i < size; i++) {
        volatile unsigned char *in_value = (unsigned char *)value + (BIG ? size - 1 - i : i);
        volatile unsigned char *in_record = (unsigned char *)record + (BIG ? i ^ 7 : i);
        *(is_result ? in_record : in_value) = *(is_result ? in_value : in_record);
    }
}

/* One of the argument and the result is a 16-bit float. */
#define CALL(to, from) { from in; copy(&in, sizeof in, &asked->argument, 0); \
    to out = ((to (*)(from))callee)(in); copy(&out, sizeof out, result, 1); } return
#define NARROWS(from) if (asked->to == INTEGER_16) { CALL(unsigned, from); } CALL(uint32_t, from)
#define WIDENS(to) CALL(to, unsigned)

static void call_typed(routine *callee, request *asked, bits *result)
{
    uintptr_t junk[2];
    poison(junk, sizeof junk);
    unsigned first = SET_LOW(junk[0], PART(asked->argument, 0), uint16_t);
    unsigned second = SET_LOW(junk[1], PART(asked->argument, 1), uint16_t);
    switch (asked->from) {
    case FOUR_INTEGER_16: { /* These targets have no routine with more than two. */
        int out = ((int (*)(unsigned, unsigned))callee)(first, second);
        result->low = asked->to == COMPARISON ? (uint64_t)(int64_t)out : (unsigned)out;
        return;
    }
    case INTEGER_16: asked->argument.low = first; break;
    case FLOAT_32: NARROWS(float);
    case FLOAT_64: NARROWS(double);
    case CORE_64: NARROWS(uint64_t);
    case FLOAT_128:
    case CORE_128: NARROWS(unsigned __int128);
    default: NARROWS(uint32_t);
    }
    switch (asked->to) {
    case INTEGER_16: WIDENS(unsigned);
    case FLOAT_32: WIDENS(float);
    case FLOAT_64: WIDENS(double);
    case CORE_64: WIDENS(uint64_t);
    case FLOAT_128:
    case CORE_128: WIDENS(unsigned __int128);
    default: WIDENS(uint32_t);
    }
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
        call_typed(callee, asked, &answer->result);
#endif
}
