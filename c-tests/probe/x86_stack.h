/* The operands of 32-bit x86. Part of x86.c. */

static uintptr_t bytes_popped(enum operand to) { return to == FLOAT_128 || to == CORE_128 ? 4 : 0; }
static int returns_in_memory(enum operand to) { return to == BY_POINTER || bytes_popped(to); }
static int returns_in_st0(enum operand to) { return to >= FLOAT_32 && to <= FLOAT_80; }

static void place(struct machine *m, request *asked, bits *result)
{
    static const size_t sizes[] = {
        [INTEGER_16] = 2, [FLOAT_16] = 2,  [FLOAT_32] = 4,    [FLOAT_64] = 8, [FLOAT_80] = 10,
        [FLOAT_128] = 16, [SIGNED_32] = 4, [UNSIGNED_32] = 4, [CORE_64] = 8,  [CORE_128] = 16,
        [COMPLEX] = 0,
    };
    char *stack = (char *)m->stack;
    if (asked->from == BY_POINTER) {
        memcpy(stack, (bits *[]){&asked->argument, result}, 2 * sizeof result);
        return;
    }
    if (asked->from == BIT_INT)
        memcpy(stack, (intptr_t[]){(intptr_t)&asked->argument, -128}, 2 * sizeof(intptr_t));
    if (asked->from == FOUR_INTEGER_16 || asked->from == FOUR_FLOAT_16)
        for (int i = 0; i < 4; i++)
            memcpy(stack + 4 * i, &(uint16_t){PART(asked->argument, i)}, 2);
    memcpy(stack, &result, bytes_popped(asked->to));
    memcpy(stack + bytes_popped(asked->to), &asked->argument, sizes[asked->from]);
}

static bits take(const struct machine *m, enum operand to)
{
    bits result = {0, 0};
    long double st0;
    memcpy(&st0, &m->st0, sizeof st0);
    switch (to) {
    case SIGNED_32:
    case UNSIGNED_32:
    case CORE_32:
    case INTEGER_16: result.low = m->gpr[AX]; break;
    case CORE_64: result.low = (uint64_t)m->gpr[DX] << 32 | m->gpr[AX]; break;
    case COMPARISON: result.low = (int64_t)(intptr_t)m->gpr[AX]; break;
    case COMPLEX: result.low = (uint32_t)m->xmm[0].low; break;
    case FLOAT_16: result.low = (uint16_t)m->xmm[0].low; break;
    case FLOAT_32: memcpy(&result, &(float){st0}, sizeof(float)); break;
    case FLOAT_64: memcpy(&result, &(double){st0}, sizeof(double)); break;
    default: result = m->st0;
    }
    __asm__ volatile("fnclex" : : : "memory");
    return result;
}
