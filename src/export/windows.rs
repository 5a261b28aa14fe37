//! 64-bit Windows, which passes 16-byte values by pointer and returns a value in one register.

pub type X87 = super::carrier::Words;
pub type Quad = super::carrier::Words;

/// Returns in both eax and xmm0.
/// The frame aligns the stack, and holds the callee's 32 bytes of home space and 16 for us.
macro_rules! framed {
    ($symbol:ident = $operation:ident $arguments:tt $(, $setup:literal)*) => {
        shim!($symbol = $operation $arguments -> InInteger,
            concat!(".seh_proc ", stringify!($symbol)),
            "sub rsp, 56",
            ".seh_stackalloc 56",
            ".seh_endprologue",
            $($setup,)*
            "call {0}",
            "movd xmm0, eax",
            "add rsp, 56",
            "ret",
            ".seh_endproc",
        );
    };
}

macro_rules! entry {
    ($symbol:ident = $conversion:ident(Vector) -> $result:ident) => {
        framed!($symbol = $conversion(Words), "lea rcx, [rsp + 32]", "movaps [rcx], xmm0");
    };
    ($symbol:ident = $operation:ident $arguments:tt -> InBoth) => {
        framed!($symbol = $operation $arguments);
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
