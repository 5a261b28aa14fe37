/* call_with: see risc.c. $24 points at a machine, and $25 at the callee. */
#ifdef __mips64
#define WORD 8
#define LOAD ld
#define STORE sd
#define ADD daddiu
#else
#define WORD 4
#define LOAD lw
#define STORE sw
#define ADD addiu
#endif

    .macro each op, fp_op
    .irp n, EVERY_REGISTER
    .if \n >= 2 && \n < 24 || \n == 30
    \op $\n, WORD * \n($24)
    .endif
#ifdef __mips_hard_float
    .if \n % 2 == 0 || WORD == 8
    \fp_op $f\n, 32 * WORD + 16 * \n($24)
    .endif
#endif
    .endr
    .endm

    .text
    .globl call_with
    .type call_with, @function
call_with: /* The callee owns the lowest 16 bytes of the frame. */
    ADD $sp, $sp, -48
    STORE $4, 16($sp)
    STORE $6, 24($sp)
    STORE $ra, 32($sp)
    STORE $gp, 40($sp)
    move $24, $6
    each STORE, sdc1
    move $24, $4
    move $25, $5
    each LOAD, ldc1
    jalr $25
    LOAD $24, 16($sp)
    each STORE, sdc1
    LOAD $24, 24($sp)
    each LOAD, ldc1
    LOAD $ra, 32($sp)
    LOAD $gp, 40($sp)
    ADD $sp, $sp, 48
    jr $ra
