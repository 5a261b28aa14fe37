//! IBM Z. It uses the portable kernels, and adds only access to the FP environment.

pub use super::portable::{array, scalar};

#[cfg(float_helpers)]
float_instructions_by!(freg, "meebr {}, {}", "debr {}, {}");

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
