/* Where the x86 conventions put operands, and what they say a callee must preserve. */
#include "mxcsr.h"

#include <string.h>

enum { X87_DEFAULT = 0x37f, X87_TOP = 0x3800, DIRECTION_FLAG = 0x400, GUARD = 2 };

#if defined __i386__
enum { AX, CX, DX, FIRST_SAVED, REGISTERS = 7, XMMS = 8, FIRST_SAVED_XMM = XMMS };
#else
enum { AX, CX, DX, R8, R9, R10, R11, SI, DI, BX, REGISTERS = 15, XMMS = 16 };
#ifdef _WIN64
enum { FIRST = CX, SECOND = DX, THIRD = R8, FOURTH = R9, FIRST_SAVED = SI, FIRST_SAVED_XMM = 6 };
#else
enum { FIRST = DI, SECOND = SI, THIRD = DX, FOURTH = CX, FIRST_SAVED = BX, FIRST_SAVED_XMM = XMMS };
#endif
#endif

/* The assembly knows this layout. */
struct machine {
    bits xmm[XMMS];
    bits stack[GUARD + 1]; /* The callee may own the first 32 bytes, but not the rest. */
    uintptr_t gpr[REGISTERS];
    uintptr_t stack_moved, eflags;
    uint32_t mxcsr;
    uint16_t x87_control, x87_status;
    bits st0;
};

/* Loads the machine, calls, and stores it back. It pops st0 if there is one. */
#ifdef _WIN64
__attribute__((sysv_abi))
#endif
void call_with(struct machine *machine, routine *callee);

#ifdef __i386__
#include "x86_stack.h"
#else
#include "x86_registers.h"
#endif

static uint8_t faults(const struct machine *before, const struct machine *after, enum operand to)
{
    uint8_t found = 0;
    for (int i = FIRST_SAVED; i < REGISTERS; i++)
        found |= before->gpr[i] != after->gpr[i] ? SAVED_REGISTER : 0;
    for (int i = FIRST_SAVED_XMM; i < XMMS; i++)
        found |= memcmp(&before->xmm[i], &after->xmm[i], sizeof(bits)) ? SAVED_REGISTER : 0;
    if (after->stack_moved != bytes_popped(to) ||
        memcmp(&before->stack[GUARD], &after->stack[GUARD], sizeof(bits)))
        found |= STACK;
    if ((before->mxcsr ^ after->mxcsr) & ~MXCSR_FLAGS || before->x87_control != after->x87_control ||
        after->eflags & DIRECTION_FLAG)
        found |= CONTROL_STATE;
    if ((after->x87_status & X87_TOP) != (returns_in_st0(to) ? X87_TOP : 0))
        found |= X87_STACK;
    return found;
}

void call_poisoned(routine *callee, request *asked, reply *answer)
{
    struct machine before;
    poison(&before, sizeof before);
    before.mxcsr = mxcsr_for(*asked);
    before.x87_control = X87_DEFAULT | rounding_field(asked->mode) << 10;
    place(&before, asked, &answer->result);

    struct machine after = before;
    call_with(&after, callee);
    if (!returns_in_memory(asked->to))
        answer->result = take(&after, asked->to);
    if (asked->to == FLOAT_80)
        answer->result.high &= 0xffff;
    answer->flags = flags_in(after.mxcsr | after.x87_status);
    answer->faults = faults(&before, &after, asked->to);
}
