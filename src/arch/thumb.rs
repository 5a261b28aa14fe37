//! Cortex-M assembly for the three conversions that firmware calls, in core registers.
//!
//! Compiled Rust always has a frame on these targets, which costs instructions and stack. These
//! are leaves that change only r0 to r3 and the flags, with normal values on the straight path. They round to nearest-even, and the
//! firmware suite checks them against the kernels.

/// `__gnu_h2f_ieee` and `__aeabi_h2f`: half to float, in r0.
macro_rules! thumb1_f16_to_f32 {
    () => {
        "
        lsls r1, r0, #17
        lsrs r1, r1, #4         @ the magnitude, aligned as a float's
        lsrs r0, r0, #15
        lsls r0, r0, #8         @ the sign, with room below for an exponent to add
        lsrs r2, r1, #23
        beq 3f
        cmp r2, #31
        beq 5f
    1:  adds r0, #127 - 15
    2:  lsls r0, r0, #23
        adds r0, r0, r1
        bx lr

    3:  cmp r1, #0
        beq 2b
        lsrs r2, r1, #18        @ subnormal: shift until the leading one counts as the exponent 1
        bne 4f
        subs r0, #5
        lsls r1, r1, #5
    4:  subs r0, #1
        lsls r1, r1, #1
        lsrs r2, r1, #23
        beq 4b
        b 1b

    5:  adds r0, #127 - 15      @ infinity or NaN: adding this twice takes 31 to 255
        lsls r2, r1, #9
        beq 1b
        movs r2, #1
        lsls r2, r2, #22
        orrs r1, r2
        b 1b
        "
    };
}

/// The same in Thumb-2.
macro_rules! thumb2_f16_to_f32 {
    () => {
        "
        ubfx r1, r0, #10, #5
        sxth r0, r0
        lsls r0, r0, #13
        bic r0, r0, #7 << 28    @ the sign, and the magnitude aligned as a float's
        subs r1, #1
        cmp r1, #30
        bhs 1f
        add r0, r0, #(127 - 15) << 23
        bx lr

    1:  bne 3f
        orr r0, r0, #7 << 28    @ infinity or NaN
        lsls r1, r0, #9
        beq 2f
        orr r0, r0, #1 << 22
    2:  bx lr

    3:  lsls r1, r0, #9
        beq 2b
        clz r2, r1              @ subnormal: the leading one will add 1 to the exponent
        lsls r1, r2
        rsb r2, r2, #127 - 15 - 1
        and r0, r0, #1 << 31
        add r0, r0, r2, lsl #23
        add r0, r0, r1, lsr #8
        bx lr
        "
    };
}

/// A float in r0, or a double in r0 and r1, to half. `$extend` is `lsrs` for an unsigned result
/// and `asrs` for a signed one.
macro_rules! thumb_narrow {
    (f32_to_f16, $extend:literal) => {
        thumb_narrow!("", fraction_bits: 23, "subs r2, #127 - 14", $extend)
    };
    (f64_to_f16, $extend:literal) => {
        thumb_narrow!(
            // This makes the high word, with its last bit set if the low word is not zero.
            "subs r2, r0, #1; sbcs r0, r2; orrs r0, r1",
            fraction_bits: 20,
            "ldr r3, =1023 - 14; subs r2, r2, r3",
            $extend
        )
    };
    ($high_word:literal, fraction_bits: $bits:literal, $unbias:literal, $extend:literal) => {
        concat!(
            ".set .Lfraction, ", $bits, "
            .set .Lextra, .Lfraction - 10
            ", $high_word, "
            lsls r1, r0, #1
            lsrs r2, r1, #.Lfraction + 1
            ", $unbias, "                   @ r2: binades above the least normal half
            cmp r2, #30
            bhs 2f
            lsrs r1, r0, #.Lextra + 1       @ carry: the last bit kept, which breaks a tie
            ldr r1, =(1 << (.Lextra - 1)) - 1 + (16 << .Lfraction)
            adcs r1, r0                     @ rounds, and rebiases: both biases differ by 16 mod 32
            lsls r1, r1, #17 - .Lextra
            lsrs r1, r1, #17
        1:  ", $extend, " r0, r0, #31       @ r1 is the result's magnitude
            lsls r0, r0, #15
            orrs r0, r1
            bx lr

        2:  bge 3f
            movs r1, #0
            adds r2, #11                    @ subnormal: this many bits are kept
            bmi 1b
            lsls r1, r0, #32 - .Lfraction
            adds r1, #1
            movs r3, #1
            rors r1, r3                     @ the significand, from the top bit down
            movs r3, r1
            lsls r3, r2                     @ the bits dropped
            subs r2, #32
            rsbs r2, r2, #0
            lsrs r1, r2                     @ carry: the first of them
            bcc 1b
            adds r1, #1
            lsls r3, r3, #1
            bne 1b
            lsrs r1, r1, #1                 @ a tie goes to even
            lsls r1, r1, #1
            b 1b

        3:  asrs r2, r1, #.Lfraction + 1
            movs r1, #31
            lsls r1, r1, #10                @ infinity, unless this is a NaN
            adds r2, #1
            bne 1b
            lsls r3, r0, #32 - .Lfraction
            beq 1b
            lsrs r3, r3, #22
            movs r1, #63
            lsls r1, r1, #9
            orrs r1, r3
            b 1b
            .ltorg"
        )
    };
}
