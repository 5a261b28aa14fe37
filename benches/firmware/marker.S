/* Linked after the harness, so that all library code follows `libraries_start` and is logged.
   The harness copies whole structs of words; newlib's memcpy would swamp that log. */
    .syntax unified
    .text
    .globl memcpy
    .type memcpy, %function
memcpy:
    subs r2, #4
    ldr r3, [r1, r2]
    str r3, [r0, r2]
    bgt memcpy
    bx lr

    .globl libraries_start
libraries_start:
