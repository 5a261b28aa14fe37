//! x86 without SSE2. The routines use integers alone and ignore the FP environment. Only the complex math
//! functions use the x87.

pub use super::portable::{array, scalar};

pub mod environment {
    #![allow(unsafe_code)]

    pub use crate::isa::portable::environment::{TININESS, mode, raise};
    use core::{arch::asm, mem::MaybeUninit};

    /// The control word, the flags and the rest, as `fnstenv` stores them.
    type State = MaybeUninit<[u32; 7]>;

    default_environment!(enter, leave);

    #[inline(always)]
    fn enter() -> State {
        let mut saved = State::uninit();
        // SAFETY: this writes only `saved`. Naming the registers makes the compiler empty their stack first.
        unsafe {
            asm!("fnstenv [eax]", "fninit", in("eax") saved.as_mut_ptr(), clobber_abi("C"), options(nostack))
        };
        saved
    }

    #[inline(always)]
    fn leave(saved: State) {
        // SAFETY: this puts back what `enter` stored, when the stack was as empty as it is now.
        unsafe {
            asm!("fldenv [eax]", in("eax") saved.as_ptr(), clobber_abi("C"), options(nostack))
        };
    }
}
