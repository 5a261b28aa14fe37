/* call_with: see risc.c. Valid as Arm, Thumb-2 and Thumb-1. r12 points at the callee. */
#define FPR 128
#define STACK (FPR + 33 * 16)

    .macro each_fpr op, base
#ifdef __ARM_PCS_VFP
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \op d\n, [\base, #FPR + 16 * \n]
    .endr
#endif
    .endm

    .macro high_to_low
    mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
    .endm
    .macro low_to_high
    mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7
    .endm

    .syntax unified
    .text
    .globl call_with
    .type call_with, %function
call_with:
    push {r4-r7, lr}
    high_to_low
    push {r0, r2, r4-r7}
    mov r12, r1
    ldr r1, =STACK
    ldr r1, [r0, r1]
    push {r1}
    each_fpr vstr, r2
    each_fpr vldr, r0
    movs r1, #32
    adds r1, r1, r0
    ldm r1!, {r4-r7}
    low_to_high
    ldm r0, {r0-r7}
    blx r12
    mov r12, r0
    ldr r0, [sp, #4]
    each_fpr vstr, r0
    adds r0, #4
    stm r0!, {r1-r7}
    high_to_low
    stm r0!, {r4-r7}
    add sp, #4
    pop {r0, r2, r4-r7}
    mov r1, r12
    str r1, [r0]
    each_fpr vldr, r2
    low_to_high
    pop {r4-r7, pc}
