/* The floor: a routine that only returns. */
    .text
    .p2align 6
    .globl empty_call
empty_call:
#ifdef X87
    fld1
#endif
    ret

    .section .note.GNU-stack, "", @progbits
