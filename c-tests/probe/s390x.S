/* call_with: see risc.c. r1 points at a machine, and r14 at the callee. */
    .macro each multiple, fp_op
    \multiple %r2, %r13, 16(%r1)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \fp_op %f\n, 256 + 16 * \n(%r1)
    .endr
    .endm

    .text
    .globl call_with
call_with:
    aghi %r15, -184
    stg %r2, 160(%r15)
    stg %r4, 168(%r15)
    stg %r14, 176(%r15)
    lgr %r1, %r4
    each stmg, std
    lgr %r1, %r2
    lgr %r14, %r3
    each lmg, ld
    basr %r14, %r14
    lg %r1, 160(%r15)
    each stmg, std
    lg %r1, 168(%r15)
    each lmg, ld
    lg %r14, 176(%r15)
    aghi %r15, 184
    br %r14
