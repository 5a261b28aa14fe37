/* The conversions that Cortex-M compilers call, in core registers.

   In the archive they are also __extendhfsf2, __truncsfhf2 and __truncdfhf2.
   They change only r0 to r3 and the flags, use no stack, and have normal values on the straight path.
   They round to nearest-even. A firmware build can add this file as it is; the crate takes only its
   macros. Each of those takes the name of the macro that ends it.
   SPDX-License-Identifier: MIT OR Apache-2.0 */

    .syntax unified
    .thumb

    .ifndef .Lhalfrt_has_macros
    .set .Lhalfrt_has_macros, 1

    .macro halfrt_return
    bx lr
    .endm

/* Half to float, in r0. */
    .macro halfrt_widen finish
    .if __ARM_ARCH_ISA_THUMB == 1
    lsls r1, r0, #17
    lsrs r1, r1, #4                 /* the magnitude, aligned as a float's */
    lsrs r0, r0, #15
    lsls r0, r0, #8                 /* the sign, with room below for an exponent to add */
    lsrs r2, r1, #23
    beq 3f
    cmp r2, #31
    beq 5f
1:  adds r0, #127 - 15
2:  lsls r0, r0, #23
    adds r0, r0, r1
    \finish

3:  cmp r1, #0
    beq 2b
    lsrs r2, r1, #18                /* subnormal: shift until the leading one counts as the exponent 1 */
    bne 4f
    subs r0, #5
    lsls r1, r1, #5
4:  subs r0, #1
    lsls r1, r1, #1
    lsrs r2, r1, #23
    beq 4b
    b 1b

5:  adds r0, #127 - 15              /* infinity or NaN: adding this twice takes 31 to 255 */
    lsls r2, r1, #9
    beq 1b
    movs r2, #1
    lsls r2, r2, #22
    orrs r1, r2
    b 1b
    .else
    ubfx r1, r0, #10, #5
    sxth r0, r0
    lsls r0, r0, #13
    bic r0, r0, #7 << 28            /* the sign, and the magnitude aligned as a float's */
    subs r1, #1
    cmp r1, #30
    bhs 1f
    add r0, r0, #(127 - 15) << 23
    \finish

1:  bne 3f
    orr r0, r0, #7 << 28            /* infinity or NaN */
    lsls r1, r0, #9
    beq 2f
    orr r0, r0, #1 << 22
2:  \finish

3:  lsls r1, r0, #9
    beq 2b
    clz r2, r1                      /* subnormal: the leading one will add 1 to the exponent */
    lsls r1, r2
    rsb r2, r2, #127 - 15 - 1
    and r0, r0, #1 << 31
    add r0, r0, r2, lsl #23
    add r0, r0, r1, lsr #8
    \finish
    .endif
    .endm

/* A float in r0, whose fraction has 23 bits, or a double in r0 and r1, whose high word has 20, to half.
   The extension is lsrs for an unsigned result, and asrs for a signed one. */
    .macro halfrt_narrow fraction, extend, finish
    .set .Lextra, \fraction - 10
    .if \fraction == 20
    subs r2, r0, #1
    sbcs r0, r2
    orrs r0, r1                     /* the high word, with its last bit set if the low word is not zero */
    .endif
    lsls r1, r0, #1
    lsrs r2, r1, #\fraction + 1
    .if \fraction == 23
    subs r2, #127 - 14
    .else
    ldr r3, =1023 - 14
    subs r2, r2, r3
    .endif                          /* r2: binades above the least normal half */
    cmp r2, #30
    bhs 2f
    lsrs r1, r0, #.Lextra + 1       /* carry: the last bit kept, which breaks a tie */
    ldr r1, =(1 << (.Lextra - 1)) - 1 + (16 << \fraction)
    adcs r1, r0                     /* rounds, and rebiases: both biases differ by 16 mod 32 */
    lsls r1, r1, #17 - .Lextra
    lsrs r1, r1, #17
1:  \extend r0, r0, #31             /* r1 is the result's magnitude */
    lsls r0, r0, #15
    orrs r0, r1
    \finish

2:  bge 3f
    movs r1, #0
    adds r2, #11                    /* subnormal: this many bits are kept */
    bmi 1b
    lsls r1, r0, #32 - \fraction
    adds r1, #1
    movs r3, #1
    rors r1, r3                     /* the significand, from the top bit down */
    movs r3, r1
    lsls r3, r2                     /* the bits dropped */
    subs r2, #32
    rsbs r2, r2, #0
    lsrs r1, r2                     /* carry: the first of them */
    bcc 1b
    adds r1, #1
    lsls r3, r3, #1
    bne 1b
    lsrs r1, r1, #1                 /* a tie goes to even */
    lsls r1, r1, #1
    b 1b

3:  asrs r2, r1, #\fraction + 1
    movs r1, #31
    lsls r1, r1, #10                /* infinity, unless this is a NaN */
    adds r2, #1
    bne 1b
    lsls r3, r0, #32 - \fraction
    beq 1b
    lsrs r3, r3, #22
    movs r1, #63
    lsls r1, r1, #9
    orrs r1, r3
    b 1b
    .ltorg
    .endm

    .endif

    .ifndef .Lhalfrt_macros_only
#ifdef __ARMEB__
#error "cortex_m.S is for little-endian code: in big-endian code a double's words are the other way round"
#endif

/* The .ident lines take no flash. They tell `halfrt inspect` whose routines these are. */
    .ident "halfrt cortex_m.S ABI=auto"

/* Each routine has a section of its own, for --gc-sections. */
    .macro halfrt_routine name, body:vararg
    .section .text.\name, "ax", %progbits
    .globl \name
    .type \name, %function
    .thumb_func
\name:
    \body
    .size \name, . - \name
    .ident "halfrt ABI=auto \name"
    .endm

/* GCC calls the first three, and Clang the others, whose half is signed. */
    halfrt_routine __gnu_h2f_ieee, halfrt_widen halfrt_return
    halfrt_routine __gnu_f2h_ieee, halfrt_narrow 23, lsrs, halfrt_return
    halfrt_routine __gnu_d2h_ieee, halfrt_narrow 20, lsrs, halfrt_return
    halfrt_routine __aeabi_h2f, halfrt_widen halfrt_return
    halfrt_routine __aeabi_f2h, halfrt_narrow 23, asrs, halfrt_return
    halfrt_routine __aeabi_d2h, halfrt_narrow 20, asrs, halfrt_return
    .endif
