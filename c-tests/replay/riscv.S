/* Runs code on the registers that a proof chose. proofs/image.py describes the frame. */
#include "frame.h"
#define FROM_3 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif

    .option norelax
    .macro transfer call, descriptor
    li a7, \call
    li a0, \descriptor
    la a1, frame
    li a2, FRAME_SIZE
    ecall
    .endm

    .macro each_register move, move_float
    .irp n, FROM_3
    \move x\n, (\n - 3) * SLOT(ra)
    .endr
#ifdef __riscv_flen
    .irp n, 0, 1, 2, FROM_3
    \move_float f\n, (29 + \n) * SLOT(ra)
    .endr
#endif
    .endm

#ifdef __riscv_flen
    FRAME 63
#else
    FRAME 29
#endif
_start:
    transfer 63, 0
    beqz a0, 1f
    mv sp, a1
    la ra, registers
#ifdef __riscv_flen
    lw a0, 61 * SLOT(ra)
    fsrm a0
    lw a0, 62 * SLOT(ra)
    fsflags a0
#endif
    each_register LOAD, fld
    LOAD ra, -SLOT(ra)
    jalr ra
returned:
    la ra, registers
    each_register STORE, fsd
#ifdef __riscv_flen
    frrm a0
    sw a0, 61 * SLOT(ra)
    frflags a0
    sw a0, 62 * SLOT(ra)
#endif
    STORE sp, -SLOT(ra)
    transfer 64, 1
    j _start
1:  li a7, 93
    ecall
