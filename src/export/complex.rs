//! Carriers for a complex result.

use super::carrier::carries;
use crate::arch::Complex;

/// Both parts in an integer register, with the real one at the bottom.
#[repr(transparent)]
pub struct ComplexInInteger(usize);
carries!(ComplexInInteger => Complex,
    pack: |Complex(x, y)| Self(usize::from(x.bits()) | usize::from(y.bits()) << 16),
);

// `ComplexInC` travels as the target's `_Complex _Float16` does. 32-bit x86 needs a shim for it.
cfg_select! {
    any(windows, target_arch = "arm") => {
        pub type ComplexInC = ComplexInInteger;
    }
    target_arch = "x86_64" => {
        #[repr(transparent)]
        pub struct ComplexInC(f32);
        carries!(ComplexInC => Complex, pack: |z| {
            let packed: ComplexInInteger = super::Returned::pack(z);
            Self(f32::from_bits(packed.0 as u32))
        });
    }
    target_arch = "s390x" => {
        #[repr(C)]
        pub struct ComplexInC(u16, u16);
        carries!(ComplexInC => Complex, pack: |Complex(x, y)| Self(x.bits(), y.bits()));
    }
    _ => {
        use super::{InFloat, Returned};

        #[repr(C)]
        pub struct ComplexInC(InFloat, InFloat);
        carries!(ComplexInC => Complex, pack: |Complex(x, y)| Self(InFloat::pack(x), InFloat::pack(y)));
    }
}
