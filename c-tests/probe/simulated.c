/* The probe's start, input and output on AVR and MSP430, under the programs in simulators/. */
#include "harness.h"

#ifdef __AVR__
#define DATA_PORT (*(volatile uint8_t *)0x3e)
#define MORE_PORT (*(volatile uint8_t *)0x4a)

/* The simulator sets the stack pointer, and stops at a sleep that nothing can end. */
__asm__(".section .start, \"ax\"\n"
        ".globl _start, __do_copy_data, __do_clear_bss\n"
        "_start: __do_copy_data: __do_clear_bss: clr r1\n"
        "ldi r30, lo8(data_image)\n ldi r31, hi8(data_image)\n"
        "ldi r26, lo8(data_start)\n ldi r27, hi8(data_start)\n ldi r16, hi8(data_end)\n"
        "1: lpm r0, Z+\n st X+, r0\n cpi r26, lo8(data_end)\n cpc r27, r16\n brne 1b\n"
        "call main\n cli\n sleep\n .text");

size_t read_requests(request *into, size_t count)
{
    size_t bytes = 0;
    while (bytes < count * sizeof *into && MORE_PORT)
        ((uint8_t *)into)[bytes++] = DATA_PORT;
    return bytes / sizeof *into;
}

size_t write_replies(const reply *from, size_t count)
{
    for (size_t at = 0; at < count * sizeof *from; at++)
        DATA_PORT = ((const uint8_t *)from)[at];
    return count;
}
#else
__asm__(".globl _start\n .type _start, @function\n _start: mov #0xfffe, r1\n call #main");

struct {
    size_t count;
    char records[BATCH * sizeof(request)];
} mailbox;

__attribute__((noinline)) void finished(void)
{
    for (;;)
        __asm__ volatile("" : : : "memory");
}

size_t read_requests(request *into, size_t count)
{
    if (!mailbox.count)
        finished();
    __builtin_memcpy(into, mailbox.records, count * sizeof *into);
    count = mailbox.count;
    mailbox.count = 0;
    return count;
}

size_t write_replies(const reply *from, size_t count)
{
    __builtin_memcpy(mailbox.records, from, count * sizeof *from);
    return count;
}
#endif
