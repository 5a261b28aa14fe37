//! Floating-point formats. Each states its widths; masks and bias derive from them.

/// A sign, an exponent and a fraction in at most 32 bits.
#[derive(Clone, Copy)]
pub struct Format {
    pub exponent_bits: u32,
    pub fraction_bits: u32,
    /// Whether the top exponent is reserved for infinity and NaNs.
    pub has_infinity: bool,
}

const fn ieee(exponent_bits: u32, fraction_bits: u32) -> Format {
    Format { exponent_bits, fraction_bits, has_infinity: true }
}

pub const F16: Format = ieee(5, 10);
/// Arm's alternative half format.
pub const F16_ALT: Format = Format { has_infinity: false, ..F16 };
pub const BF16: Format = ieee(8, 7);
pub const F32: Format = ieee(8, 23);
/// The high word of a binary64: its top 32 bits.
pub const F64_HIGH: Format = ieee(11, 20);
/// The high word of a binary128, or of an x87 value without its integer bit.
pub const F128_HIGH: Format = ieee(15, 16);

impl Format {
    #[inline(always)]
    pub const fn sign_position(self) -> u32 {
        self.exponent_bits + self.fraction_bits
    }

    #[inline(always)]
    pub const fn sign(self) -> u32 {
        1 << self.sign_position()
    }

    #[inline(always)]
    pub const fn bias(self) -> u32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// The encoding of 1.
    #[inline(always)]
    pub const fn one(self) -> u32 {
        self.bias() << self.fraction_bits
    }

    /// A 16-bit encoding without its sign.
    #[inline(always)]
    pub const fn magnitude(self, bits: u16) -> u32 {
        bits as u32 & (self.sign() - 1)
    }

    /// That of a 16-bit encoding.
    #[inline(always)]
    pub const fn exponent_field(self, bits: u16) -> u32 {
        self.magnitude(bits) >> self.fraction_bits
    }

    /// Whether a 16-bit encoding is finite, and neither zero nor subnormal.
    #[inline(always)]
    pub const fn is_normal(self, bits: u16) -> bool {
        self.exponent_field(bits).wrapping_sub(1) < 2 * self.bias() + !self.has_infinity as u32
    }

    #[inline(always)]
    pub const fn is_positive_normal(self, bits: u16) -> bool {
        (bits as u32).wrapping_sub(self.min_normal()) < self.infinity() - self.min_normal()
    }

    #[inline(always)]
    pub const fn is_bfloat(self) -> bool {
        self.fraction_bits == BF16.fraction_bits
    }

    /// The least normal encoding, which is also the place of the implicit bit.
    #[inline(always)]
    pub const fn min_normal(self) -> u32 {
        1 << self.fraction_bits
    }

    #[inline(always)]
    pub const fn fraction_mask(self) -> u32 {
        self.min_normal() - 1
    }

    /// The encoding of infinity, which is also the exponent's mask.
    #[inline(always)]
    pub const fn infinity(self) -> u32 {
        self.sign() - self.min_normal()
    }

    #[inline(always)]
    pub const fn quiet_bit(self) -> u32 {
        self.min_normal() >> 1
    }
}
