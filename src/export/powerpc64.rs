//! Big-endian 64-bit PowerPC, where code built with VSX passes a binary128 in v2.
//!
//! A function's name is a descriptor here, which a naked function would lack. The value moves
//! through the red zone under the stack pointer.

macro_rules! described {
    ($symbol:ident = $conversion:ident($argument:ty) -> $result:ty, $($line:literal),+ $(,)?) => {
        object!($symbol {
            function!(compute = $conversion($argument) -> $result);

            // SAFETY: the assembly below defines it. Rust only takes its address.
            unsafe extern "C" {
                pub fn $symbol();
            }

            core::arch::global_asm!(
                ".pushsection .opd, \"aw\"",
                ".p2align 3",
                concat!(".globl ", stringify!($symbol)),
                concat!(".type ", stringify!($symbol), ", @function"),
                concat!(stringify!($symbol), ": .quad 1f, .TOC.@tocbase, 0"),
                ".popsection",
                ".p2align 2",
                "1: .cfi_startproc",
                $($line,)+
                ".cfi_endproc",
                sym compute,
            );
        });
    };
}

macro_rules! entry {
    // The conversion returns for us.
    ($symbol:ident = $conversion:ident(Vector) -> $result:ident) => {
        described!($symbol = $conversion(u128) -> $result,
            "addi 3, 1, -16",
            "stvx 2, 0, 3",
            "ld 3, -16(1)",
            "ld 4, -8(1)",
            "b {0}",
        );
    };
    // The least frame that the ABI allows, with the link register saved in the caller's.
    ($symbol:ident = $conversion:ident($argument:ident) -> Vector) => {
        described!($symbol = $conversion($argument) -> u128,
            "mflr 0",
            "std 0, 16(1)",
            "stdu 1, -112(1)",
            ".cfi_def_cfa_offset 112",
            ".cfi_offset lr, 16",
            "bl {0}",
            "nop",
            "addi 1, 1, 112",
            ".cfi_def_cfa_offset 0",
            "std 3, -16(1)",
            "std 4, -8(1)",
            "addi 3, 1, -16",
            "lvx 2, 0, 3",
            "ld 0, 16(1)",
            "mtlr 0",
            "blr",
        );
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
