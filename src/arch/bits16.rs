//! Where most architectures keep a 16-bit operand.

/// A half or a bfloat16, in an integer register.
#[derive(Clone, Copy)]
pub struct Bits16(u16);

impl Bits16 {
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0
    }
}
