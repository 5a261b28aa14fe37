/* Runs code on the registers that a proof chose. proofs/image.py describes the frame. */
#include "frame.h"
#define INTEGERS rax, rbx, rcx, rdx, rsi, rdi, rbp, r8, r9, r10, r11, r12, r13, r14, r15

    .intel_syntax noprefix
    .macro transfer call, descriptor
    mov eax, \call
    mov edi, \descriptor
    lea rsi, [frame]
    mov edx, offset FRAME_SIZE
    syscall
    .endm

    .macro each_register integer, vector, control
    .set slot, 0
    .irp name, INTEGERS
    \integer \name
    .set slot, slot + SLOT
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \vector xmm\n
    .set slot, slot + SLOT
    .endr
    \control [registers + slot]
    .set slot, slot + SLOT
    .endm
    .macro load name;         mov \name, [registers + slot];    .endm
    .macro load_vector name;  movups \name, [registers + slot]; .endm
    .macro store name;        mov [registers + slot], \name;    .endm
    .macro store_vector name; movups [registers + slot], \name; .endm

    FRAME 33
_start:
    transfer 0, 0
    test eax, eax
    jz 1f
    fninit
    each_register load, load_vector, ldmxcsr
    fld tbyte ptr [registers + slot]
    lea rsp, [frame]
    call qword ptr [entry]
returned:
    mov [entry], rsp
    each_register store, store_vector, stmxcsr
    fstp tbyte ptr [registers + slot]
    transfer 1, 1
    jmp _start
1:  mov eax, 60
    syscall
