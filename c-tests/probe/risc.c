/* Operands and saved registers on the machines other than x86. */
#include "environment.h"
#include "risc.h"

enum { WORD_BITS = 8 * sizeof(uintptr_t), BIG = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

/* The assembly knows this layout. An FP register of 64 bits or fewer is the `low` of its slot. */
struct machine {
    uintptr_t gpr[32];
    _Alignas(16) bits fpr[33];
    uintptr_t stack[4]; /* Only Arm and 32-bit SPARC pass the first. */
};

/* Loads the machine, calls, and stores it back. It keeps its own registers in `scratch`. */
void call_with(struct machine *machine, routine *callee, struct machine *scratch);

/* The register that holds bits from `position` up, of a value that is `width` bits wide. */
static uintptr_t *gpr_for(uintptr_t *first, int position, int width)
{
    int index = position / WORD_BITS, last = (width - 1) / WORD_BITS;
    return &first[BIG ? last - index : index];
}

static void put_in_gprs(struct machine *m, bits value, int width)
{
    for (int at = 0; at < width; at += WORD_BITS)
        *gpr_for(&m->gpr[GPR], at, width) = (at < 64 ? value.low : value.high) >> at % 64;
}

static bits get_from_gprs(struct machine *m, int width)
{
    bits value = {0, 0};
    for (int at = 0; at < width; at += WORD_BITS)
        *(at < 64 ? &value.low : &value.high) |= (uint64_t)*gpr_for(&m->gpr[RESULT_GPR], at, width) << at % 64;
    return value;
}

static void put_in_fpr(uint64_t *fpr, uint64_t value, int width)
{
#if defined FPR_FILLS_FROM_THE_TOP
    *fpr = *fpr >> width | value << (64 - width);
#else
    *fpr = *fpr << width | value;
#endif
#if defined FLOAT_IS_HELD_AS_DOUBLE
    if (width == 32) /* This load keeps a NaN signalling, which a C conversion would not. */
        __asm__("lfs 0, 0(%0); stfd 0, 0(%1)" : : "b"(&(uint32_t){value}), "b"(fpr) : "fr0", "memory");
#elif defined NAN_BOX
    if (width == 32) /* A float must be boxed. A half need not be. */
        *fpr |= NAN_BOX << 32;
#endif
}

/* A result that is wrongly boxed shows as bits above its width. */
static uint64_t get_from_fpr(const uint64_t *fpr, int width)
{
#if defined FPR_FILLS_FROM_THE_TOP || defined __sparc__
    return *fpr >> (64 - width);
#elif defined NAN_BOX
    return (*fpr ^ UINT64_MAX << width) & NAN_BOX;
#else
#if defined FLOAT_IS_HELD_AS_DOUBLE
    uint32_t single = 0;
    __asm__("lfd 0, 0(%0); stfs 0, 0(%1)" : : "b"(fpr), "b"(&single) : "fr0", "memory");
    if (width == 32)
        return single;
#endif
    return *fpr & ~(UINT64_MAX << width);
#endif
}

static bits in_memory_order(bits value)
{
    return BIG ? (bits){value.high, value.low} : value;
}

/* AArch64's assembly puts the low half of a vector first in either byte order. */
static bits in_vector_order(bits value)
{
#ifdef __aarch64__
    return value;
#else
    return in_memory_order(value);
#endif
}

static int is_in_two_fprs(enum operand kind)
{
    return kind == FLOAT_128 && (enum quad)QUAD == QUAD_IN_TWO_FPRS;
}

static int is_in_memory(enum operand kind)
{
#ifdef IS_SPARC_V8
    if (kind == CORE_128)
        return 0;
#endif
    return (kind == FLOAT_128 || kind == CORE_128) && (enum quad)QUAD == QUAD_IN_MEMORY;
}

static int is_in_vector(enum operand kind)
{
    return kind == VECTOR_128 || (kind == FLOAT_128 && (enum quad)QUAD == QUAD_IN_FPR);
}

/* The register with its low 32 bits extended as the convention requires, if it does. */
static uintptr_t extended(uintptr_t gpr, enum operand kind)
{
    if ((enum extension)EXTENSION == UNSPECIFIED)
        return gpr;
    if (kind == SIGNED_32 || (enum extension)EXTENSION == ALWAYS_SIGNED)
        return (intptr_t)(int32_t)gpr;
    return (uint32_t)gpr;
}

static void put_four_in_fprs(struct machine *m, bits value)
{
    for (int i = 0; i < 4; i++) {
#if defined __arm__ /* Two s registers make one d register. */
        uint64_t *pair = &m->fpr[i / 2].low;
        *pair ^= (uint64_t)((uint16_t)(*pair >> i % 2 * 32) ^ PART(value, i)) << i % 2 * 32;
#else
        put_in_fpr(&m->fpr[FPR + i * FPR_STEP].low, PART(value, i), 16);
#endif
    }
}

static bits take_complex(struct machine *m, bits in_memory)
{
    switch ((enum pair)PAIR) {
    case PAIR_IN_GPR: /* It is where a load of the whole register would put it. */
        return (bits){BIG ? m->gpr[GPR] >> (WORD_BITS - 16) | (m->gpr[GPR] >> (WORD_BITS - 32) & 0xffff) << 16 : m->gpr[GPR], 0};
    case PAIR_IN_MEMORY: return (bits){PART(in_memory, 3) | (uint32_t)PART(in_memory, 2) << 16, 0};
    default: {
        uint64_t x = get_from_fpr(&m->fpr[FPR].low, 16), y = get_from_fpr(&m->fpr[FPR + 1].low, 16);
        return (bits){x | y << 16, (x | y) >> 16};
    }
    }
}

static void place(struct machine *m, request *asked, bits *result)
{
    bits value = asked->argument;
    uintptr_t *gpr = &m->gpr[GPR];
#ifdef IS_SPARC_V8
    m->stack[0] = is_in_memory(asked->to) ? (uintptr_t)result : 0;
    asked->from = asked->from == FLOAT_32 ? CORE_32 : asked->from == FLOAT_64 ? CORE_64 : asked->from;
#else
    if (is_in_memory(asked->to) || (asked->to == COMPLEX && (enum pair)PAIR == PAIR_IN_MEMORY))
        *gpr++ = (uintptr_t)result;
#endif
    if (is_in_memory(asked->from))
        asked->argument = in_memory_order(value);
    if (is_in_memory(asked->from) || asked->from == BY_POINTER) {
        gpr[0] = (uintptr_t)&asked->argument;
        gpr[1] = asked->from == BY_POINTER ? (uintptr_t)result : gpr[1];
        return;
    }
    switch (asked->from) {
    case INTEGER_16: SET_LOW(*gpr, value.low, uint16_t); break;
    case FOUR_INTEGER_16:
        for (int i = 0; i < 4; i++)
            SET_LOW(gpr[i], PART(value, i), uint16_t);
        break;
    case FOUR_FLOAT_16: put_four_in_fprs(m, value); break;
    case SIGNED_32:
    case UNSIGNED_32:
        SET_LOW(*gpr, value.low, uint32_t);
        *gpr = extended(*gpr, asked->from);
        break;
    case BIT_INT:
        asked->argument = in_memory_order(value);
        gpr[0] = (uintptr_t)&asked->argument;
        SET_LOW(gpr[1], -128, uint32_t);
        gpr[1] = extended(gpr[1], SIGNED_32);
        break;
    case STACK_16: SET_LOW(m->stack[0], value.low, uint16_t); break;
    case CORE_32: SET_LOW(*gpr, value.low, uint32_t); break;
    case CORE_64: put_in_gprs(m, value, 64); break;
    case FLOAT_16: put_in_fpr(&m->fpr[FPR].low, value.low, 16); break;
    case FLOAT_32: put_in_fpr(&m->fpr[FPR].low, value.low, 32); break;
    case FLOAT_64: m->fpr[FPR].low = value.low; break;
    default:
        if (is_in_vector(asked->from))
            m->fpr[QUAD_FPR] = in_vector_order(value);
        else if (is_in_two_fprs(asked->from))
            m->fpr[FPR].low = in_memory_order(value).low, m->fpr[FPR + FPR_STEP].low = in_memory_order(value).high;
        else
            put_in_gprs(m, value, 128);
    }
}

static bits take(struct machine *m, enum operand to, bits in_memory)
{
    if (is_in_memory(to))
        return in_memory_order(in_memory);
    if (is_in_two_fprs(to))
        return in_memory_order((bits){m->fpr[0].low, m->fpr[2].low});
    switch (to) {
    case BY_POINTER: return in_memory;
    case INTEGER_16: return (bits){m->gpr[RESULT_GPR], 0}; /* All of it, to show the extension. */
    case CORE_32: return (bits){(uint32_t)m->gpr[RESULT_GPR], 0};
    case SIGNED_32: /* A wrong extension shows in the high word. */
    case UNSIGNED_32: return (bits){(uint32_t)m->gpr[RESULT_GPR], m->gpr[RESULT_GPR] != extended(m->gpr[RESULT_GPR], to)};
    case COMPARISON: return (bits){(int64_t)(intptr_t)m->gpr[RESULT_GPR], 0};
    case COMPLEX: return take_complex(m, in_memory);
    case CORE_64: return get_from_gprs(m, 64);
    case FLOAT_16: return (bits){get_from_fpr(&m->fpr[RESULT_FPR].low, 16), 0};
    case FLOAT_32: return (bits){get_from_fpr(&m->fpr[RESULT_FPR].low, 32), 0};
    case FLOAT_64: return (bits){m->fpr[RESULT_FPR].low, 0};
    default: return is_in_vector(to) ? in_vector_order(m->fpr[QUAD_FPR]) : get_from_gprs(m, 128);
    }
}

void call_poisoned(routine *callee, request *asked, reply *answer)
{
    static struct machine before, after, scratch;
    poison(&before, sizeof before);
    place(&before, asked, &answer->result);
    after = before;
    enter_environment(asked);
    call_with(&after, callee, &scratch);
    leave_environment(answer);
    answer->result = take(&after, asked->to, answer->result);
    for (int i = 0; i < 32; i++)
        if (((uint32_t)SAVED_GPRS >> i & 1 && before.gpr[i] != after.gpr[i]) ||
            ((uint32_t)SAVED_FPRS >> i & 1 && before.fpr[i].low != after.fpr[i].low))
            answer->faults |= SAVED_REGISTER;
}
