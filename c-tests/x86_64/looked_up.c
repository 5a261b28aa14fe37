/* Defines looked_up__NAME as a jump to what halfrt_lookup gives Julia 1.MINOR, as a JIT's stub would be. */
#include <halfrt.h>

#define STUB(name)                                                          \
    __attribute__((used)) static void *address##name;                       \
    __attribute__((constructor)) static void find##name(void)               \
    {                                                                       \
        address##name = halfrt_lookup(halfrt_abi_for_julia(1, MINOR), #name); \
    }                                                                       \
    __asm__(".text; .globl looked_up" #name "; looked_up" #name ": jmp *address" #name "(%rip)");

STUB(__extendhfsf2)
STUB(__truncsfhf2)
STUB(__truncdfhf2)
STUB(__gnu_h2f_ieee)
STUB(__gnu_f2h_ieee)
