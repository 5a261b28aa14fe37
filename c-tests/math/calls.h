/* Operands and results of the math functions, to and from the probe's words. */
#include "../extension.h"
#include <halfrt_math.h>

#define PART(index) ((uint16_t)(*in >> 16 * (index)))
#define PAIR(index) ((uint32_t)(*in >> 32 * (index)))

static const char *const TEXTS[] = {"", "7", "0x2a", "0X3F", "017", "08", "0x", "12a", "70000000001", "-1"};
#define TEXT TEXTS[PART(0) & 15 & (PART(0) & 8 ? 9 : 7)]

#ifdef __FLT16_MANT_DIG__
typedef union { uint16_t bits; _Float16 value; } real;
typedef union { uint16_t bits[2]; _Complex _Float16 value; } parts;

static inline _Float16 real_of(uint16_t bits) { return (real){bits}.value; }
static inline uint16_t bits_of(_Float16 value) { return (real){.value = value}.bits; }
static inline _Complex _Float16 complex_of(uint32_t bits) { return (parts){{bits, bits >> 16}}.value; }

static inline uint32_t pair_of(_Complex _Float16 value)
{
    parts both = {.value = value};
    return both.bits[0] | (uint32_t)both.bits[1] << 16;
}
#endif
