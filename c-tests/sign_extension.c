/* On RV64 a uint32_t is sign-extended in its register, and Clang compares the whole register. */
#include "extension.h"
#include <halfrt_math.h>

uint32_t zero_extending(uint32_t);
__asm__(".globl zero_extending\nzero_extending: slli a0, a0, 32\nsrli a0, a0, 32\nret");

int main(void)
{
    volatile uint32_t z = 0xbc003c00;
    int is_control_caught = WITH_EXTENSION_CHECK(uint32_t, zero_extending, (uint32_t), (z)) != z;
    return halfrt_f16_cproj(z) != 0xbc003c00 || !is_control_caught;
}
