//! x86-64 System V, where only `long double` needs shims.

pub type Quad = super::registers::Vector;

macro_rules! entry {
    // The argument is above the return address, and the conversion returns for us.
    ($symbol:ident = $conversion:ident(X87) -> $result:ident) => {
        shim!($symbol = $conversion(Words) -> $result,
            ".cfi_startproc",
            "mov rdi, [rsp + 8]",
            "movzx esi, word ptr [rsp + 16]",
            "jmp {0}",
            ".cfi_endproc",
        );
    };
    // The push aligns the stack. The float is quiet and not subnormal, so fld raises nothing.
    ($symbol:ident = f16_to_f80($argument:ident) -> X87) => {
        shim!($symbol = f16_to_f32($argument) -> f32,
            ".cfi_startproc",
            "push rax",
            ".cfi_adjust_cfa_offset 8",
            "call {0}",
            "movss [rsp], xmm0",
            "fld dword ptr [rsp]",
            "pop rax",
            ".cfi_adjust_cfa_offset -8",
            "ret",
            ".cfi_endproc",
        );
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
