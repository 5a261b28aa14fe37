/* Each program here reads a frame, loads its registers, calls its entry, and writes the frame back,
   until its input ends. The frame is also the top of the stack. */
#define MEMORY 160
#define SLOT 16

    .macro FRAME count
    .set FRAME_SIZE, MEMORY + SLOT + \count * SLOT
    .bss
    .balign 16
stack:
    .space 1024
frame:
    .space MEMORY
entry:
    .space SLOT
registers:
    .space \count * SLOT
    .text
    .globl _start
    .endm
