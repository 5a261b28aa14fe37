/* call_with: see risc.c. x16 points at a machine, and x17 at the callee. */
    .arch_extension simd
    .macro swap_halves n
#ifdef __AARCH64EB__
    ext v\n\().16b, v\n\().16b, v\n\().16b, #8
#endif
    .endm

    .macro each op
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
    \op x\n, [x16, #8 * \n]
    .endr
    .irp n, EVERY_REGISTER
    swap_halves \n
    \op q\n, [x16, #256 + 16 * \n]
    swap_halves \n
    .endr
    .endm

    .text
    .globl call_with
call_with:
    stp x0, x2, [sp, #-32]!
    str x30, [sp, #16]
    mov x16, x2
    each str
    mov x16, x0
    mov x17, x1
    each ldr
    blr x17
    ldr x16, [sp]
    each str
    ldr x16, [sp, #8]
    each ldr
    ldr x30, [sp, #16]
    add sp, sp, #32
    ret
