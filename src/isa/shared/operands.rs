//! The 16-bit operands of the scalar functions.

#[cfg(sse2)]
pub use crate::isa::Bits16;

/// A half or a bfloat16, in an integer register.
#[cfg(not(sse2))]
#[derive(Clone, Copy)]
pub struct Bits16(u16);

#[cfg(not(sse2))]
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

#[allow(dead_code, reason = "only FP conventions use these")]
impl Bits16 {
    /// The 16 bits of a float from the place `shift` up.
    #[inline(always)]
    pub fn from_float(register: f32, shift: u32) -> Self {
        Self::from_bits((register.to_bits() >> shift) as u16)
    }

    /// A float with these bits from the place `shift` up, and `fill` around them.
    #[inline(always)]
    pub fn to_float(self, shift: u32, fill: u32) -> f32 {
        f32::from_bits(u32::from(self.bits()) << shift | fill)
    }
}

/// A real part and an imaginary part.
#[derive(Clone, Copy)]
pub struct Complex(pub Bits16, pub Bits16);

#[allow(dead_code, reason = "only some conventions pack the parts")]
impl Complex {
    /// The reverse of `packed`.
    #[inline(always)]
    pub fn unpacked(bits: u32) -> Self {
        Self(Bits16::from_bits(bits as u16), Bits16::from_bits((bits >> 16) as u16))
    }

    /// Both parts, with the real one at the bottom.
    #[inline(always)]
    pub fn packed(self) -> u32 {
        u32::from(self.0.bits()) | u32::from(self.1.bits()) << 16
    }
}
