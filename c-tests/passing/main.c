/* For each generated caller: reads its arguments and a script from the file `requests`, calls it, and
   writes to `replies` what the callee saw and the result that the caller stored. */
#include "passing.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* record.S knows this layout. Integer registers are in the order of the rules, eight bytes apart. */
struct registers {
    unsigned char floats[128];
    uint64_t integers[10];
};

_Alignas(16) unsigned char values[ARGUMENTS][VALUE_BYTES], returned[VALUE_BYTES];

static struct {
    struct registers registers;
    unsigned char memory[VALUE_BYTES];
    uint64_t address_register, memory_bytes; /* For a result in memory. */
} script;

static struct {
    struct registers registers;
    unsigned char stack[4096];
    uint64_t stack_address, unused;
} seen;

/* The callee has saved its argument registers, and will load its result registers from there. */
void note(struct registers *registers, const unsigned char *stack)
{
    seen.registers = *registers;
    seen.stack_address = (uintptr_t)stack;
    memcpy(seen.stack, stack, sizeof seen.stack);
    uintptr_t address = registers->integers[script.address_register];
    *registers = script.registers;
    if (script.memory_bytes && address - (uintptr_t)stack < sizeof seen.stack) {
        memcpy((void *)address, script.memory, script.memory_bytes);
        registers->integers[6] = address; /* x86-64 returns it in rax. */
    } else if (script.memory_bytes && address == (uintptr_t)returned) {
        memcpy(returned, script.memory, script.memory_bytes);
    }
}

int main(void)
{
    volatile char room_to_read[sizeof seen.stack];
    room_to_read[0] = 0;
    FILE *requests = fopen("requests", "rb"), *replies = fopen("replies", "wb");
    for (int i = 0; calls[i]; i++) {
        if (!fread(values, sizeof values, 1, requests) || !fread(&script, sizeof script, 1, requests))
            return 2;
        calls[i]();
        fwrite(&seen, sizeof seen, 1, replies);
        fwrite(returned, sizeof returned, 1, replies);
    }
    return fclose(replies) + room_to_read[0];
}
