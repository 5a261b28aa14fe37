/* The operands of x86-64 System V and of 64-bit Windows. Part of x86.c. */
#ifdef _WIN64
enum { WINDOWS = 1 };
#else
enum { WINDOWS = 0 };
#endif

static int is_pointed_to(enum operand kind)
{
    return kind == BY_POINTER || (WINDOWS && (kind == FLOAT_80 || kind == FLOAT_128));
}

static int returns_in_memory(enum operand to) { return is_pointed_to(to); }
static int returns_in_st0(enum operand to) { return to == FLOAT_80 && !WINDOWS; }
static uintptr_t bytes_popped(enum operand to) { return (void)to, 0; }

static void place(struct machine *m, request *asked, bits *result)
{
    static const int in_order[] = {FIRST, SECOND, THIRD, FOURTH};
    /* A pointer to the result takes the first position, which on Windows costs an xmm too. */
    int second = returns_in_memory(asked->to) && asked->to != BY_POINTER;
    uintptr_t *gpr = &m->gpr[second ? SECOND : FIRST];
    bits *xmm = &m->xmm[second], value = asked->argument;
    if (returns_in_memory(asked->to))
        m->gpr[second ? FIRST : SECOND] = (uintptr_t)result;
    if (asked->from == BIT_INT)
        SET_LOW(m->gpr[SECOND], -128, uint32_t);
    if (is_pointed_to(asked->from) || asked->from == BIT_INT || (WINDOWS && asked->from == CORE_128)) {
        if (asked->from == FLOAT_80)
            asked->argument.high |= m->stack[0].high << 16;
        *gpr = (uintptr_t)&asked->argument;
        return;
    }
    switch (asked->from) {
    case INTEGER_16: SET_LOW(*gpr, value.low, uint16_t); break;
    case FOUR_INTEGER_16:
        for (int i = 0; i < 4; i++)
            SET_LOW(m->gpr[in_order[i]], PART(value, i), uint16_t);
        break;
    case FOUR_FLOAT_16:
        for (int i = 0; i < 4; i++)
            SET_LOW(xmm[i].low, PART(value, i), uint16_t);
        break;
    case SIGNED_32:
    case UNSIGNED_32:
    case CORE_32: SET_LOW(*gpr, value.low, uint32_t); break;
    case CORE_128: m->gpr[SECOND] = value.high; /* fall through */
    case CORE_64: *gpr = value.low; break;
    case FLOAT_16: SET_LOW(xmm->low, value.low, uint16_t); break;
    case FLOAT_32: SET_LOW(xmm->low, value.low, uint32_t); break;
    case FLOAT_64: xmm->low = value.low; break;
    case FLOAT_80:
        m->stack[0].low = value.low;
        SET_LOW(m->stack[0].high, value.high, uint16_t);
        break;
    default: *xmm = value;
    }
}

static bits take(const struct machine *m, enum operand to)
{
    switch (to) {
    case INTEGER_16: /* The whole register, to show how it was extended. */
    case COMPARISON:
    case CORE_64: return (bits){m->gpr[AX], 0};
    case SIGNED_32:
    case UNSIGNED_32:
    case CORE_32: return (bits){(uint32_t)m->gpr[AX], 0};
    case CORE_128: return WINDOWS ? m->xmm[0] : (bits){m->gpr[AX], m->gpr[DX]};
    case COMPLEX: return (bits){(uint32_t)(WINDOWS ? m->gpr[AX] : m->xmm[0].low), 0};
    case FLOAT_16: return (bits){(uint16_t)m->xmm[0].low, 0};
    case FLOAT_32: return (bits){(uint32_t)m->xmm[0].low, 0};
    case FLOAT_64: return (bits){m->xmm[0].low, 0};
    case FLOAT_80: return m->st0;
    default: return m->xmm[0];
    }
}
