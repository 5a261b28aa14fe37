/* The simulator's memory is all alike, above its peripherals. The stack is at the top. */
ENTRY(_start)
SECTIONS
{
    .text 0x200 : { *(.text* .rodata* .data* .bss*) }
    ASSERT(. < 0xfc00, "the program leaves no room for a stack")
}
