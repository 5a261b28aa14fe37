//! MIPS, SPARC and Hexagon. The routines ignore their FP environment, as the platforms' own do. Only the
//! complex math functions compute in it.

pub use super::portable::{array, scalar};

pub mod environment {
    #![allow(unsafe_code)]

    pub use crate::isa::portable::environment::{TININESS, mode, raise};

    /// Stable Rust has no `asm!` for these, so this is the machine code of a C function. It puts its first
    /// argument in the FP control register, and returns what was there. Its second points to a spare word.
    #[unsafe(link_section = ".text.halfrt_replace_control")]
    static REPLACE: [u32; CODE.len()] = *CODE.first_chunk().unwrap();

    const CODE: &[u32] = cfg_select! {
        any(target_arch = "sparc", target_arch = "sparc64") => {
            &[
                0xc12a_4000, // st %fsr, [%o1]
                0xd602_4000, // ld [%o1], %o3
                0xd022_4000, // st %o0, [%o1]
                0xc10a_4000, // ld [%o1], %fsr
                0x0100_0000, // nop, as three instructions must pass before the FPU is used
                0x81c3_e008, // retl
                0x9010_000b, // mov %o3, %o0
            ]
        }
        target_arch = "hexagon" => {
            &[
                0x6a08_c002, // r2 = usr
                0x6220_c008, // usr = r0
                0x7062_c000, // r0 = r2
                0x529f_c000, // jumpr r31
            ]
        }
        _ => {
            &[
                0x4442_f800, // cfc1 $v0, $31
                0x44c4_f800, // ctc1 $a0, $31
                0x03e0_0008, // jr $ra
                0x0000_0000, // nop
            ]
        }
    };

    /// The function ignores `value`. But the compiler must assume that it uses it, and so cannot move
    /// arithmetic on that value across the call.
    #[inline(always)]
    fn replace<T>(control: u32, value: &mut T) -> u32 {
        // SAFETY: linkers put that section with the code, and it follows the convention of C.
        let function: extern "C" fn(u32, *mut u32, *mut T) -> u32 =
            unsafe { core::mem::transmute(&raw const REPLACE) };
        function(control, &mut 0, value)
    }

    /// Computes in the default environment, which Rust assumes, and then puts back the caller's, flags included.
    #[inline(always)]
    pub fn in_default<In, Out>(mut input: In, compute: impl FnOnce(In) -> Out) -> Out {
        // Zero is the default on all three. The bits that choose how MIPS encodes NaNs are read-only.
        let saved = replace(0, &mut input);
        let mut output = compute(input);
        replace(saved, &mut output);
        output
    }
}
