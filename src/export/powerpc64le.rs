//! Little-endian 64-bit PowerPC, which passes a binary128 in v2, also known as vs34.

/// A caller in another module enters here with our address in r12, and we must set up r2.
macro_rules! global_entry {
    ($symbol:ident) => {
        concat!(
            "addis 2, 12, .TOC.-",
            stringify!($symbol),
            "@ha\n",
            "addi 2, 2, .TOC.-",
            stringify!($symbol),
            "@l\n",
            ".localentry ",
            stringify!($symbol),
            ", 8",
        )
    };
}

macro_rules! entry {
    // The halves move to r3 and r4, and the conversion returns for us.
    ($symbol:ident = $conversion:ident(Quad) -> $result:ident) => {
        shim!($symbol = $conversion(u128) -> $result,
            global_entry!($symbol),
            ".cfi_startproc",
            "mfvsrd 4, 34",
            "xxswapd 34, 34",
            "mfvsrd 3, 34",
            "b {0}",
            ".cfi_endproc",
        );
    };
    // The least frame that the ABI allows, with the link register saved in the caller's.
    ($symbol:ident = $conversion:ident($argument:ident) -> Quad) => {
        shim!($symbol = $conversion($argument) -> u128,
            global_entry!($symbol),
            ".cfi_startproc",
            "mflr 0",
            "std 0, 16(1)",
            "stdu 1, -32(1)",
            ".cfi_def_cfa_offset 32",
            ".cfi_offset lr, 16",
            "bl {0}",
            "nop",
            "mtvsrd 0, 4",
            "mtvsrd 1, 3",
            "xxmrghd 34, 0, 1",
            "addi 1, 1, 32",
            ".cfi_def_cfa_offset 0",
            "ld 0, 16(1)",
            "mtlr 0",
            "blr",
            ".cfi_endproc",
        );
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
