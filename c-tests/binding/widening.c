/* Compiled by Clang and by GCC into one program. With -ftrapping-math and -fsignaling-nans, each calls
   __extendbfsf2 in its own convention. ALONE makes either compiler's part a whole program. */
#include <stdint.h>
#include <string.h>

float by_clang(const __bf16 *), by_gcc(const __bf16 *);

#ifdef __clang__
float by_clang(const __bf16 *value) { return *value; }
#define OWN by_clang
#else
float by_gcc(const __bf16 *value) { return *value; }
#define OWN by_gcc
#endif

#if defined ALONE || !defined __clang__
static int is_wrong(float widen(const __bf16 *), uint16_t bits)
{
    __bf16 value;
    memcpy(&value, &bits, sizeof value);
    float wide = widen(&value);
    uint32_t got;
    memcpy(&got, &wide, sizeof got);
    return got != (uint32_t)bits << 16;
}

int main(void)
{
    int wrong = 0;
    for (volatile uint16_t bits = 0; bits < 0x7f80; bits++) {
        wrong |= is_wrong(OWN, bits);
#ifndef ALONE
        wrong |= is_wrong(by_clang, bits);
#endif
    }
    return wrong;
}
#endif
