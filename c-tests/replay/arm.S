/* Runs code on the registers that a proof chose. proofs/image.py describes the frame. */
#include "frame.h"

    .syntax unified
    .thumb
    .macro transfer call, descriptor
    movs r7, \call
    movs r0, \descriptor
    ldr r1, =frame
    movw r2, FRAME_SIZE
    svc 0
    .endm

    .macro each_register move
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    \move r\n, [lr, \n * SLOT]
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    v\move d\n, [lr, (13 + \n) * SLOT]
    .endr
    .endm

    FRAME 30
    .thumb_func
_start:
    transfer 3, 0
    cmp r0, 0
    beq 1f
    mov sp, r1
    ldr lr, =registers
    ldr r0, [lr, 29 * SLOT]
    vmsr fpscr, r0
    each_register ldr
    ldr lr, [lr, #-SLOT]
    orr lr, 1
    blx lr
returned:
    ldr lr, =registers
    each_register str
    vmrs r0, fpscr
    str r0, [lr, 29 * SLOT]
    str sp, [lr, #-SLOT]
    transfer 4, 1
    b _start
1:  movs r7, 1
    svc 0
