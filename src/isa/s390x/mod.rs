//! IBM Z. Only its FP environment is its own.

pub use super::portable::{array, scalar};

pub mod environment {
    use crate::isa::shared::environment::mode_of;
    use crate::soft::round::{Mode, Tininess};
    use core::arch::asm;

    /// As in the hardware and its libgcc.
    pub const TININESS: Tininess = Tininess::BeforeRounding;

    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn mode() -> Mode {
        let fpc: u32;
        // SAFETY: reading the FPC register is unprivileged and changes nothing.
        unsafe { asm!("efpc {}", out(reg) fpc, options(nomem, nostack, preserves_flags)) };
        mode_of(fpc)
    }

    raise_by!(freg, "mdbr {}, {}", "ddbr {}, {}");
}
