/* call_with: see risc.c. It has a register window of its own, in which %i0 points at the machine and
   %i1 at the callee. The windows preserve every saved register, so only the others are moved. */
#ifdef __LP64__
#define WORD 8
#define LOAD ldx
#define STORE stx
#else
#define WORD 4
#define LOAD ld
#define STORE st
#endif
#define FPR (32 * WORD)
#define STACK (FPR + 33 * 16)

    .macro each is_load
    .irp n, EVERY_REGISTER
    .if \n == 1 || \n >= 8 && \n < 14
    .if \is_load
    LOAD [%i0 + WORD * \n], %r\n
    .else
    STORE %r\n, [%i0 + WORD * \n]
    .endif
    .endif
    .if \n % 2 == 0
    .if \is_load
    ldd [%i0 + FPR + 16 * \n], %f\n
    .else
    std %f\n, [%i0 + FPR + 16 * \n]
    .endif
    .endif
    .endr
    .endm

    .text
    .globl call_with
    .type call_with, @function
call_with:
    save %sp, -192, %sp
    each 1
#ifndef __LP64__
    /* The address of a result goes on the stack, and its size follows the call. The callee returns past that. */
    ld [%i0 + STACK], %l0
    cmp %l0, 0
    be 1f
    st %l0, [%sp + 64]
    call %i1
    nop
    unimp 16
    ba 2f
    nop
#endif
1:  call %i1
    nop
2:  each 0
    ret
    restore
