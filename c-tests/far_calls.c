/* An AArch64 program of more than 128 MB, so that the linker needs veneers. It has no C library. */
#include <halfrt.h>
#include <halfrt_math.h>

/* GNU ld puts .text.unlikely first, then this gap, and then ordinary code. */
__asm__(".section .text.hot, \"ax\"\n.space 140 << 20\n.text");
__asm__(".section .text.unlikely, \"ax\"\n.globl without_pad\n.type without_pad, %function\nwithout_pad: ret\n.text");

void _start(void)
{
    volatile uint16_t nan = 0x7c01, tiny = 1;
    int is_wrong = halfrt_f16_fma(nan, tiny, tiny) != 0x7e01 || halfrt_f16_sqrt(nan) != 0x7e01;
#ifdef __ARM_FP
    is_wrong |= halfrt_f16_exp(nan) != 0x7e01 || halfrt_f16_pow(nan, tiny) != 0x7e01;
#endif
#ifdef WITHOUT_PAD
    void without_pad(void);
    without_pad();
#endif
    is_wrong |= halfrt_f16_to_bf16(nan) != 0x7fc0 || halfrt_f64_to_bf16(1e-40) != 1;
    register long status __asm__("x0") = is_wrong, exit __asm__("x8") = 93;
    __asm__ volatile("svc 0" : : "r"(status), "r"(exit));
}
