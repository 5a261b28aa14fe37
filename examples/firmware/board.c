/* Start-up code for Cortex-M and RISC-V. It runs main, and exits with its status. */
#include "board.h"

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];
int main(void);

static void exit_with(uintptr_t status)
{
    enum { SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };
    semihost(SYS_EXIT_EXTENDED, (uintptr_t[]){APPLICATION_EXIT, status});
}

__attribute__((used, aligned(4))) static void fault(void)
{
    exit_with(99);
}

void reset(void)
{
#if defined __arm__ && defined __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xf << 20; /* CPACR: enable the FPU. */
    __asm__ volatile("dsb; isb");
#endif
    const uint32_t *from = data_image;
    for (volatile uint32_t *to = data_start; to < bss_end; to++)
        *to = to < data_end ? *from++ : 0;
    exit_with(main());
}

#ifdef __arm__
__attribute__((used, section(".start"))) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};

uintptr_t semihost(int operation, const void *argument)
{
    register uintptr_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}
#else
__asm__(".section .start, \"ax\"\n"
        "la sp, stack_top\n"
        "la t0, fault; csrw mtvec, t0\n"
        "li t0, 1 << 13; csrs mstatus, t0\n" /* Enable the FPU, if there is one. */
        "j reset\n"

        /* The host looks for exactly these three uncompressed instructions, within one page. */
        ".text; .balign 16; .globl semihost; .option push; .option norvc\n"
        "semihost: slli zero, zero, 31; ebreak; srai zero, zero, 7; ret\n"
        ".option pop");
#endif
