//! Arithmetic on 16-bit floats: an exact step, then one rounding.

use super::context::{Context, kernels};
use crate::format::{BF16, F16, Format};

kernels! {
    /// Computes a + b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_add(0x3c00, 0x0001, Up), (0x3c01, Flags::INEXACT));
    /// ```
    f16_add(a: u16, b: u16) = add(a, b, F16);
    /// Computes a - b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_sub(0x3c00, 0x3c00, Down), (0x8000, Flags::NONE));
    /// ```
    f16_sub(a: u16, b: u16) = sub(a, b, F16);
    /// Computes a × b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_mul(0x4000, 0x4200, NearestEven), (0x4600, Flags::NONE));
    /// ```
    f16_mul(a: u16, b: u16) = mul(a, b, F16);
    /// Computes a / b in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_div(0x3c00, 0, NearestEven), (0x7c00, Flags::DIVIDE_BY_ZERO));
    /// ```
    f16_div(a: u16, b: u16) = div(a, b, F16);
    /// Computes a × b + c in binary16, rounded once.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_fma(0x520b, 0x00e9, 0x2ff6, NearestEven), (0x3001, Flags::INEXACT));
    /// ```
    f16_fma(a: u16, b: u16, c: u16) = fma(a, b, c, F16);
    /// Computes a × b + c in bfloat16, rounded once.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(bf16_fma(0x2a20, 0x51a6, 0x9359, NearestEven), (0x3c4f, Flags::INEXACT));
    /// ```
    bf16_fma(a: u16, b: u16, c: u16) = fma(a, b, c, BF16);
    /// Computes the square root in binary16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(f16_sqrt(0x4400, NearestEven), (0x4000, Flags::NONE));
    /// ```
    f16_sqrt(a: u16) = sqrt(a, F16);
    /// Computes the square root in bfloat16.
    ///
    /// ```
    /// # use halfrt::{Flags, Rounding::*, soft::*};
    /// assert_eq!(bf16_sqrt(0xbf80, NearestEven), (0x7fc0, Flags::INVALID));
    /// ```
    bf16_sqrt(a: u16) = sqrt(a, BF16);
}

impl Context {
    #[inline(always)]
    pub const fn add(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let sum = self.sum(a, b);
        self.pack(sum, format)
    }

    #[inline(always)]
    pub const fn sub(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let difference = self.sum(a, b.negated());
        self.pack(difference, format)
    }

    #[inline(always)]
    pub const fn mul(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let product = self.product(a, b);
        self.pack(product, format)
    }

    #[inline(always)]
    pub const fn div(&mut self, a: u16, b: u16, format: Format) -> u16 {
        let (a, b) = (self.unpack(a, format), self.unpack(b, format));
        let quotient = self.quotient(a, b, format.fraction_bits + 3);
        self.pack(quotient, format)
    }

    #[inline(always)]
    pub const fn fma(&mut self, a: u16, b: u16, c: u16, format: Format) -> u16 {
        let (a, b, c) = (self.unpack(a, format), self.unpack(b, format), self.unpack(c, format));
        let product = self.product(a, b);
        let sum = self.sum(product, c);
        self.pack(sum, format)
    }

    #[inline(always)]
    pub const fn sqrt(&mut self, a: u16, format: Format) -> u16 {
        let a = self.unpack(a, format);
        let root = self.root(a);
        self.pack(root, format)
    }
}
