/* Versions of __extendbfsf2, each with one defect that the probe must notice. All but the first
   two are right for an ordinary value in xmm0. */
    .macro widen name
    .globl \name
\name:
    pslld $16, %xmm0
    .endm

    .text
    .globl trusts_upper_bits
trusts_upper_bits:
    pshuflw $1, %xmm0, %xmm0
    ret

    .globl returns_in_eax
returns_in_eax:
    movd %xmm0, %eax
    shl $16, %eax
    ret

    widen sound
    ret

    widen clobbers_rbx
    xor %ebx, %ebx
    ret

    widen clobbers_r15
    xor %r15d, %r15d
    ret

    widen pops_the_stack
    ret $8

    widen writes_callers_frame
    movq $0, 40(%rsp)
    ret

    widen resets_mxcsr
    movl $0x1f80, -4(%rsp)
    ldmxcsr -4(%rsp)
    ret

    widen sets_direction_flag
    std
    ret

    widen leaks_x87_register
    fldz
    ret

    widen converts_junk_lanes
    cvtps2dq %xmm1, %xmm1
    ret

    .section .note.GNU-stack, "", @progbits
