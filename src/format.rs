//! Floating-point formats. Each states its widths; masks and bias derive from them.

/// A sign, an exponent and a fraction in at most 32 bits.
#[derive(Clone, Copy)]
pub struct Format {
    pub exponent_bits: u32,
    pub fraction_bits: u32,
}

pub const F16: Format = Format { exponent_bits: 5, fraction_bits: 10 };
pub const BF16: Format = Format { exponent_bits: 8, fraction_bits: 7 };
pub const F32: Format = Format { exponent_bits: 8, fraction_bits: 23 };
/// The top 32 bits of a binary64.
pub const F64_HEAD: Format = Format { exponent_bits: 11, fraction_bits: 20 };
/// The top 32 bits of a binary128, or of an x87 value without its integer bit.
pub const F128_HEAD: Format = Format { exponent_bits: 15, fraction_bits: 16 };

impl Format {
    pub const fn sign_position(self) -> u32 {
        self.exponent_bits + self.fraction_bits
    }

    pub const fn sign(self) -> u32 {
        1 << self.sign_position()
    }

    pub const fn bias(self) -> u32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// The least normal encoding, which is also the place of the implicit bit.
    pub const fn min_normal(self) -> u32 {
        1 << self.fraction_bits
    }

    pub const fn fraction_mask(self) -> u32 {
        self.min_normal() - 1
    }

    /// The encoding of infinity, which is also the exponent's mask.
    pub const fn infinity(self) -> u32 {
        self.sign() - self.min_normal()
    }

    pub const fn quiet_bit(self) -> u32 {
        self.min_normal() >> 1
    }
}
