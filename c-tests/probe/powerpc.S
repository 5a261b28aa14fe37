/* call_with: see risc.c. r11 points at a machine, and r12 at the callee. The program is static,
   so one TOC serves all of it. */
#ifdef __powerpc64__
#define WORD 8
#define LOAD ld
#define STORE std
#define PUSH stdu
#else
#define WORD 4
#define LOAD lwz
#define STORE stw
#define PUSH stwu
#endif
#define FPR (32 * WORD)

    .macro each op, fp_op, vector_op
#ifdef __powerpc64__
    addi 6, 11, FPR + 32 * 16
    \vector_op 2, 0, 6
#endif
    .irp n, 0, 3, 4, 5, 6, 7, 8, 9, 10, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \op \n, WORD * \n(11)
    .endr
    .irp n, EVERY_REGISTER
    \fp_op \n, FPR + 16 * \n(11)
    .endr
    .endm

    .machine altivec
    .globl call_with
    .type call_with, @function
#if _CALL_ELF == 1
    .section .opd, "aw"
    .p2align 3
call_with:
    .quad .Lentry, .TOC.@tocbase, 0
    .text
.Lentry:
    ld 4, 0(4) /* Functions are descriptors here. */
#else
    .text
call_with:
#endif
    PUSH 1, -144(1)
    mflr 0
    STORE 0, 112(1)
    STORE 3, 120(1)
    STORE 5, 128(1)
    mr 11, 5
    each STORE, stfd, stvx
    mr 11, 3
    mr 12, 4
    mtctr 12
    each LOAD, lfd, lvx
    bctrl
    LOAD 11, 120(1)
    each STORE, stfd, stvx
    LOAD 11, 128(1)
    each LOAD, lfd, lvx
    LOAD 0, 112(1)
    mtlr 0
    addi 1, 1, 144
    blr
