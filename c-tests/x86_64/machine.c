/* Where x86-64 System V puts operands, and what it says a callee must preserve. */
#include "mxcsr.h"

#include <string.h>

enum { RAX, RCX, RDX, RSI, RDI, R8, R9, R10, R11, FIRST_SAVED, REGISTERS = FIRST_SAVED + 6 };
enum { X87_DEFAULT = 0x37f, X87_TOP = 0x3800, DIRECTION_FLAG = 0x400 };

/* call.S knows this layout. */
struct machine {
    bits xmm[16];
    bits stack[2];
    uint64_t gpr[REGISTERS];
    uint64_t stack_moved, rflags;
    uint32_t mxcsr;
    uint16_t x87_control, x87_status;
    bits st0;
};

/* Loads the machine, calls, and stores it back. It pops st0 if there is one. */
void call_with(struct machine *machine, routine *callee);

static void set_low(uint64_t *word, uint64_t value, int width)
{
    *word = *word << width | value;
}

static void place(struct machine *m, enum operand argument, bits *value, bits *out)
{
    switch (argument) {
    case INTEGER_16: set_low(&m->gpr[RDI], value->low, 16); break;
    case FLOAT_16: set_low(&m->xmm[0].low, value->low, 16); break;
    case FLOAT_32: set_low(&m->xmm[0].low, value->low, 32); break;
    case FLOAT_64: m->xmm[0].low = value->low; break;
    case FLOAT_128: m->xmm[0] = *value; break;
    case FLOAT_80:
        m->stack[0].low = value->low;
        set_low(&m->stack[0].high, value->high, 16);
        break;
    case BY_POINTER:
        m->gpr[RDI] = (uintptr_t)value;
        m->gpr[RSI] = (uintptr_t)out;
        break;
    }
}

static bits take(const struct machine *m, enum operand result, bits out)
{
    switch (result) {
    case INTEGER_16: return (bits){m->gpr[RAX], 0}; /* It must be zero-extended. */
    case FLOAT_16: return (bits){(uint16_t)m->xmm[0].low, 0};
    case FLOAT_32: return (bits){(uint32_t)m->xmm[0].low, 0};
    case FLOAT_64: return (bits){m->xmm[0].low, 0};
    case FLOAT_80: return (bits){m->st0.low, (uint16_t)m->st0.high};
    case FLOAT_128: return m->xmm[0];
    default: return out;
    }
}

static uint8_t faults(const struct machine *before, const struct machine *after, enum operand result)
{
    uint8_t found = 0;
    if (memcmp(before->gpr + FIRST_SAVED, after->gpr + FIRST_SAVED, 6 * sizeof(uint64_t)))
        found |= SAVED_REGISTER;
    if (after->stack_moved || memcmp(&before->stack[1], &after->stack[1], sizeof(bits)))
        found |= STACK;
    if ((before->mxcsr ^ after->mxcsr) & ~MXCSR_FLAGS || before->x87_control != after->x87_control ||
        after->rflags & DIRECTION_FLAG)
        found |= CONTROL_STATE;
    if ((after->x87_status & X87_TOP) != (result == FLOAT_80 ? X87_TOP : 0))
        found |= X87_STACK;
    return found;
}

reply call_poisoned(routine *callee, enum operand argument, enum operand result, request asked)
{
    struct machine before = {
        .stack = {{poison(), poison()}, {poison(), poison()}},
        .mxcsr = mxcsr_for(asked),
        .x87_control = X87_DEFAULT | rounding_field(asked.mode) << 10,
    };
    bits out = {0, 0};
    for (int i = 0; i < 16; i++)
        before.xmm[i] = (bits){poison(), poison()};
    for (int i = 0; i < REGISTERS; i++)
        before.gpr[i] = poison();
    place(&before, argument, &asked.argument, &out);

    struct machine after = before;
    call_with(&after, callee);
    return (reply){
        .result = take(&after, result, out),
        .flags = flags_in(after.mxcsr | after.x87_status),
        .faults = faults(&before, &after, result),
    };
}
