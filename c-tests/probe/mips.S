/* call_with: see risc.c. $24 points at a machine, and $25 at the callee. */
    .macro each op, fp_op
    .irp n, EVERY_REGISTER
    .if \n >= 2 && \n < 24 || \n == 30
    \op $\n, 4 * \n($24)
    .endif
#ifdef __mips_hard_float
    .if \n % 2 == 0
    \fp_op $f\n, 128 + 16 * \n($24)
    .endif
#endif
    .endr
    .endm

    .text
    .globl call_with
    .type call_with, @function
call_with: /* The callee owns the lowest 16 bytes of the frame. */
    addiu $sp, $sp, -32
    sw $4, 16($sp)
    sw $6, 20($sp)
    sw $ra, 24($sp)
    sw $gp, 28($sp)
    move $24, $6
    each sw, sdc1
    move $24, $4
    move $25, $5
    each lw, ldc1
    jalr $25
    lw $24, 16($sp)
    each sw, sdc1
    lw $24, 20($sp)
    each lw, ldc1
    lw $ra, 24($sp)
    lw $gp, 28($sp)
    addiu $sp, $sp, 32
    jr $ra
