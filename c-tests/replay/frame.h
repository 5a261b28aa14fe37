/* Each program here reads a frame, loads its registers, calls its entry, and writes the frame back,
   until its input ends. The frame is also the top of the stack. */
#define SLOT 16

    .macro FRAME count
    .set FRAME_SIZE, 32 + SLOT + \count * SLOT
    .bss
    .balign 16
stack:
    .space 1024
frame:
    .space 32
entry:
    .space SLOT
registers:
    .space \count * SLOT
    .text
    .globl _start
    .endm
