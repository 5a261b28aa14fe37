/* call_with: see risc.c. $t7 points at a machine, and $t8 at the callee. */
    .macro each op, fp_op
    .irp n, EVERY_REGISTER
    .if \n >= 4 && \n < 19 || \n >= 22
    \op $r\n, $t7, 8 * \n
    .endif
#ifdef __loongarch_hard_float
    \fp_op $f\n, $t7, 256 + 16 * \n
#endif
    .endr
    .endm

    .text
    .globl call_with
call_with:
    addi.d $sp, $sp, -32
    st.d $a0, $sp, 0
    st.d $a2, $sp, 8
    st.d $ra, $sp, 16
    move $t7, $a2
    each st.d, fst.d
    move $t7, $a0
    move $t8, $a1
    each ld.d, fld.d
    jirl $ra, $t8, 0
    ld.d $t7, $sp, 0
    each st.d, fst.d
    ld.d $t7, $sp, 8
    each ld.d, fld.d
    ld.d $ra, $sp, 16
    addi.d $sp, $sp, 32
    ret
