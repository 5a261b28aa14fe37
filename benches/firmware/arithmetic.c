/* Runs each line of steps.inc, and calls `mark` after each. The driver writes that file and the tables. */
#include <halfrt_math.h>

enum { CALLS = 128, TERMS = 1024 };
#define APART __attribute__((noinline))

typedef _Float16 f16;
typedef uint16_t bits;
typedef bits bf16;

/* N(0,1) values. */
static const union { bits bits[TERMS + 2]; f16 values[TERMS + 2]; } f16_in = {{
#include "f16.inc"
}};
static const union { bits bits[TERMS + 2]; bf16 values[TERMS + 2]; } bf16_in = {{
#include "bf16.inc"
}};
static float floats[TERMS];
static bits halves[TERMS];
static volatile bits result;

APART void mark(void) { __asm__ volatile(""); }

/* Clang has no `__bf16` on Arm without an FPU, so these are the steps that its operators take elsewhere. */
bits __truncsfbf2(float);
static float widened(bf16 value)
{
    union { uint32_t bits; float value; } wide = {(uint32_t)value << 16};
    return wide.value;
}

#define OPERATOR(name, sign)                                 \
    APART f16 f16_##name(f16 a, f16 b) { return a sign b; }  \
    APART bf16 bf16_##name(bf16 a, bf16 b) { return __truncsfbf2(widened(a) sign widened(b)); }
OPERATOR(add, +)
OPERATOR(sub, -)
OPERATOR(mul, *)
OPERATOR(div, /)

bits rust_f16_div(bits, bits), rust_f16_add(bits, bits), rust_f16_sum(const bits *, size_t);
bits half_f16_div(bits, bits), half_f16_add(bits, bits), half_f16_sum(const bits *, size_t);
void sums_of_halves(bits *, const bits *, int), sums_of_float16s(bits *, const bits *, int);
f16 by_operators(const f16 *, const f16 *);
bits by_functions(const bits *, const bits *), by_dot_product(const bits *, const bits *);

#define EACH(type, in, call)                         \
    for (int i = 0; i < CALLS; i++) {                \
        const type *x = &(in)[i];                    \
        volatile __auto_type kept = call;            \
        (void)kept;                                  \
    }

int main(void)
{
    (void)floats, (void)halves, (void)result, (void)f16_in, (void)bf16_in;
    mark();
#include "steps.inc"
    return 0;
}
