/* record: a callee of any signature. It saves the argument registers, calls note in main.c, and
   loads the result registers. The test driver writes callees.inc. */
    .text
#ifdef __arm__
    .arm
    .fpu neon
#endif
#define CALLEE(index) .globl callee_##index; .type callee_##index, %function; callee_##index:
#include "callees.inc"

#if defined __x86_64__
    .macro each move
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \move movups, %xmm\n, 16*\n(%rsp)
    .endr
    .set at, 128
    .irp name, rdi, rsi, rdx, rcx, r8, r9, rax
    \move mov, %\name, at(%rsp)
    .set at, at + 8
    .endr
    .endm
    .macro save op, register, memory
    \op \register, \memory
    .endm
    .macro load op, register, memory
    \op \memory, \register
    .endm
    sub $216, %rsp
    each save
    mov %rsp, %rdi
    lea 224(%rsp), %rsi
    call note
    each load
    add $216, %rsp
    ret

#elif defined __aarch64__
    .macro each op
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \op q\n, [sp, #16 * \n]
    \op x\n, [sp, #128 + 8 * \n]
    .endr
    \op x8, [sp, #192]
    \op x30, [sp, #208]
    .endm
    sub sp, sp, #224
    each str
    mov x0, sp
    add x1, sp, #224
    bl note
    each ldr
    add sp, sp, #224
    ret

#else
    .macro each op, vector_op
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \vector_op d\n, [sp, #8 * \n]
    .endr
    .irp n, 0, 1, 2, 3
    \op r\n, [sp, #128 + 8 * \n]
    .endr
    \op lr, [sp, #208]
    .endm
    sub sp, sp, #224
    each str, vstr
    mov r0, sp
    add r1, sp, #224
    bl note
    each ldr, vldr
    add sp, sp, #224
    bx lr
#endif

    .section .note.GNU-stack, "", %progbits
