/* Picks the machine's call_with. */
#define EVERY_REGISTER 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, \
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31

#if defined __aarch64__
#include "aarch64.S"
#elif defined __arm__
#include "arm.S"
#elif defined __loongarch__
#include "loongarch.S"
#elif defined __mips__
#include "mips.S"
#elif defined __powerpc__
#include "powerpc.S"
#elif defined __riscv
#include "riscv.S"
#elif defined __s390x__
#include "s390x.S"
#elif defined __sparc__
#include "sparc.S"
#endif

#ifdef __linux__
    .section .note.GNU-stack, "", %progbits
#endif
