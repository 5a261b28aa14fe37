//! PowerPC. It uses the portable kernels, and adds only access to the FP environment.

pub use super::portable::{array, scalar};

#[cfg(float_helpers)]
float_instructions_by!(freg, "fmuls {0}, {0}, {1}", "fdivs {0}, {0}, {1}");

pub mod environment {
    use crate::isa::shared::environment::mode_of;
    use crate::soft::round::{Mode, Tininess};
    use core::arch::asm;

    /// As in the hardware and in libgcc's binary128 routines.
    pub const TININESS: Tininess = Tininess::BeforeRounding;

    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn mode() -> Mode {
        let fpscr: f64;
        // SAFETY: reading FPSCR is unprivileged and changes nothing.
        unsafe { asm!("mffs {}", out(freg) fpscr, options(nomem, nostack, preserves_flags)) };
        mode_of(fpscr.to_bits() as u32)
    }

    raise_by!(freg, "fmul {0}, {0}, {1}", "fdiv {0}, {0}, {1}");
}
