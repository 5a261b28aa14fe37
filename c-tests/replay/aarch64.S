/* Runs code on the registers that a proof chose. proofs/image.py describes the frame. */
#include "frame.h"
#define TO_29 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29

    .macro transfer call, descriptor
    mov x8, \call
    mov x0, \descriptor
    ldr x1, =frame
    mov x2, FRAME_SIZE
    svc 0
    .endm

    .macro each_register move
    .irp n, TO_29
    \move x\n, [x30, \n * SLOT]
    .endr
    .irp n, TO_29, 30, 31
    \move q\n, [x30, (30 + \n) * SLOT]
    .endr
    .endm

    FRAME 64
_start:
    transfer 63, 0
    cbz x0, 1f
    mov sp, x1
    ldr x30, =registers
    ldr x0, [x30, 62 * SLOT]
    msr fpcr, x0
    ldr x0, [x30, 63 * SLOT]
    msr fpsr, x0
    each_register ldr
    ldur x30, [x30, -SLOT]
    blr x30
returned:
    ldr x30, =registers
    each_register str
    mrs x0, fpcr
    str x0, [x30, 62 * SLOT]
    mrs x0, fpsr
    str x0, [x30, 63 * SLOT]
    mov x0, sp
    stur x0, [x30, -SLOT]
    transfer 64, 1
    b _start
1:  mov x8, 93
    svc 0
