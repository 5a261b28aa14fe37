/* call_with: see risc.c. t0 points at a machine, and t1 at the callee. */
#if __riscv_xlen == 64
#define WORD 8
#define LOAD ld
#define STORE sd
#else
#define WORD 4
#define LOAD lw
#define STORE sw
#endif
#if __riscv_flen == 64
#define LOAD_ALL each LOAD, fld
#define STORE_ALL each STORE, fsd
#else
#define LOAD_ALL each LOAD, flw
#define STORE_ALL each STORE, fsw
#endif

    .macro each op, fp_op
    .irp n, EVERY_REGISTER
    .if \n > 6
    \op x\n, WORD * \n(t0)
    .endif
#ifdef __riscv_flen
    \fp_op f\n, 32 * WORD + 16 * \n(t0)
#endif
    .endr
    .endm

    .text
    .globl call_with
call_with:
    addi sp, sp, -32
    STORE a0, 0(sp)
    STORE a2, 8(sp)
    STORE ra, 16(sp)
    mv t0, a2
    STORE_ALL
    mv t0, a0
    mv t1, a1
    LOAD_ALL
    jalr t1
    LOAD t0, 0(sp)
    STORE_ALL
    LOAD t0, 8(sp)
    LOAD_ALL
    LOAD ra, 16(sp)
    addi sp, sp, 32
    ret
