//! LoongArch. It uses the portable kernels, and adds only access to the FP environment.

pub use super::portable::{array, scalar};

#[cfg(float_helpers)]
float_instructions_by!(freg, "fmul.s {0}, {0}, {1}", "fdiv.s {0}, {0}, {1}");

pub mod environment {
    use crate::isa::shared::environment::mode_of;
    use crate::soft::round::{Mode, Tininess};
    use core::arch::asm;

    /// As in the hardware and its libgcc.
    pub const TININESS: Tininess = Tininess::AfterRounding;

    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn mode() -> Mode {
        let fcsr: u32;
        // SAFETY: reading `fcsr0` is unprivileged and changes nothing.
        unsafe {
            asm!("movfcsr2gr {}, $fcsr0", out(reg) fcsr, options(nomem, nostack, preserves_flags))
        };
        mode_of(fcsr >> 8)
    }

    raise_by!(freg, "fmul.d {0}, {0}, {1}", "fdiv.d {0}, {0}, {1}");
}
