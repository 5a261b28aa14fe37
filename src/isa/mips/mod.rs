//! MIPS with an FPU. The routines ignore its environment. Only the complex math functions compute in it.

pub use super::portable::{array, scalar};

pub mod environment {
    #![allow(unsafe_code)]

    pub use crate::isa::portable::environment::{TININESS, mode, raise};

    /// Stable Rust has no `asm!` for MIPS, so this is the machine code of a function that replaces FCSR and
    /// gives the old one.
    #[unsafe(link_section = ".text.halfrt_replace_fcsr")]
    static REPLACE: [u32; 4] = [
        0x4442_f800, // cfc1 $v0, $31
        0x44c4_f800, // ctc1 $a0, $31
        0x03e0_0008, // jr $ra
        0x0000_0000, // nop
    ];

    /// The function ignores `value`. But the compiler must assume that it uses it, and so cannot move
    /// arithmetic on that value across the call.
    #[inline(always)]
    fn replace<T>(fcsr: u32, value: &mut T) -> u32 {
        // SAFETY: linkers put that section with the code, and it follows the convention of C.
        let function: extern "C" fn(u32, *mut T) -> u32 =
            unsafe { core::mem::transmute(&raw const REPLACE) };
        function(fcsr, value)
    }

    /// Computes in the default environment, which Rust assumes, and then puts back the caller's, flags included.
    #[inline(always)]
    pub fn in_default<In, Out>(mut input: In, compute: impl FnOnce(In) -> Out) -> Out {
        // The bits that choose how NaNs are encoded are read-only, so zero is the default on every core.
        let saved = replace(0, &mut input);
        let mut output = compute(input);
        replace(saved, &mut output);
        output
    }
}
