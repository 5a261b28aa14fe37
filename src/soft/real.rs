//! A value between the steps of a computation: unpacked, with an unbounded exponent.

use super::small_cores::normalized;
use crate::format::Format;

/// The place of a finite significand's leading one. The bit above takes a sum's carry.
pub const TOP: u32 = 30;

// Exponents that no finite value reaches. They keep the order of magnitudes.
const ZERO: i16 = -0x2000;
const INFINITE: i16 = 0x2000;
const NAN: i16 = INFINITE + 1;

/// A finite value is `significand` × 2^(`exponent` - `TOP`), and its last bit is sticky.
/// A NaN's `significand` is its payload, just under `TOP`.
/// A larger struct would be copied by `memcpy` on small cores.
#[derive(Clone, Copy)]
pub struct Real {
    pub negative: bool,
    pub exponent: i16,
    pub significand: u32,
}

impl Real {
    pub const ZERO: Self = Self { negative: false, exponent: ZERO, significand: 0 };
    pub const ONE: Self = Self { negative: false, exponent: 0, significand: 1 << TOP };
    pub const INFINITY: Self = Self { negative: false, exponent: INFINITE, significand: 0 };
    /// The result of an invalid operation.
    pub const NAN: Self = Self { negative: false, exponent: NAN, significand: 1 << (TOP - 1) };

    /// `integer` × 2^`scale`. A sticky last bit must stay two places below any later rounding.
    #[inline(always)]
    pub const fn scaled(negative: bool, integer: u32, scale: i16) -> Self {
        if integer as i32 > 0 {
            let (bits, zeros) = normalized(integer);
            Self { negative, exponent: scale + 31 - zeros as i16, significand: bits >> 1 }
        } else if integer == 0 {
            Self::ZERO.signed(negative)
        } else {
            Self { negative, exponent: scale + 31, significand: integer >> 1 | integer & 1 }
        }
    }

    /// The value of a normal encoding.
    #[inline(always)]
    pub const fn normal(bits: u16, format: Format) -> Self {
        let negative = bits as u32 & format.sign() != 0;
        let field = format.exponent_field(bits);
        let fraction = (bits as u32 & format.fraction_mask()) << (TOP - format.fraction_bits);
        let exponent = field as i16 - format.bias() as i16;
        Self { negative, exponent, significand: 1 << TOP | fraction }
    }

    /// A signalling NaN comes out quiet.
    #[inline(always)]
    pub const fn unpack(bits: u16, format: Format) -> Self {
        let (mut value, magnitude) = (Self::normal(bits, format), format.magnitude(bits));
        let fraction = value.significand - (1 << TOP);
        if format.is_normal(bits) {
            value
        } else if magnitude == 0 {
            Self::ZERO.signed(value.negative)
        } else if magnitude < format.min_normal() {
            value.significand = fraction << 1;
            while value.significand >> TOP == 0 {
                (value.significand, value.exponent) = (value.significand << 1, value.exponent - 1);
            }
            value
        } else if magnitude == format.infinity() {
            Self::INFINITY.signed(value.negative)
        } else {
            Self { exponent: NAN, significand: Self::NAN.significand | fraction, ..value }
        }
    }

    #[inline(always)]
    pub const fn signed(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    /// A NaN keeps its sign.
    #[inline(always)]
    pub const fn negated(self) -> Self {
        self.signed(self.negative == self.is_nan())
    }

    #[inline(always)]
    pub const fn is_zero(self) -> bool {
        self.exponent == ZERO
    }

    #[inline(always)]
    pub const fn is_finite(self) -> bool {
        self.exponent < INFINITE
    }

    #[inline(always)]
    pub const fn is_infinite(self) -> bool {
        self.exponent == INFINITE
    }

    #[inline(always)]
    pub const fn is_nan(self) -> bool {
        self.exponent == NAN
    }
}
