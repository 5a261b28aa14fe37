/* Calls each of FUNCTIONS on its own inputs, and calls `mark` after each. The driver writes functions.inc,
   where a line is OURS or NEWLIBS, with a name and the bits of the inputs. */
#include <halfrt.h>
#include <stdint.h>

volatile uint16_t result;

__attribute__((noinline)) void mark(void) { __asm__ volatile(""); }

#ifdef __ARM_FP
typedef union { uint16_t bits; __fp16 value; } half;
#define WIDEN(a) (half){a}.value
#define NARROW(a) (half){.value = a}.bits
#else
#define WIDEN halfrt_f16_to_f32
#define NARROW halfrt_f32_to_f16
#endif

#define OURS(name, ...) uint16_t name(uint16_t);
#define NEWLIBS(name, ...) \
    float name(float);     \
    __attribute__((noinline)) uint16_t by_##name(uint16_t a) { return NARROW(name(WIDEN(a))); }
#include "functions.inc"
#undef OURS
#undef NEWLIBS

#define OURS(name, ...)                                                 \
    {                                                                   \
        static const uint16_t inputs[] = {__VA_ARGS__};                 \
        for (unsigned i = 0; i < sizeof inputs / sizeof *inputs; i++)   \
            result = name(inputs[i]);                                   \
        mark();                                                         \
    }
#define NEWLIBS(name, ...) OURS(by_##name, __VA_ARGS__)

int main(void)
{
#include "functions.inc"
    return 0;
}
