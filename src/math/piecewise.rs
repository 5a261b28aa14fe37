//! A function of a 16-bit encoding, as a table of cubics.
//!
//! Each binade is cut into pieces by halving, until a cubic in the encoding's low bits rounds correctly on
//! each piece. Two lookups find the piece: the binade is divided into equal slots as wide as its narrowest
//! piece, and each slot holds a piece's index.

use crate::format::Format;
use crate::soft::{real::Real, small_cores::multiply, small_cores::normalized};

/// A table has this many binades for each sign. That is all of a half's.
pub const BINADES: u32 = 32;
/// A cubic's variable counts from 0 to 2^10 across its piece.
pub const POSITION_BITS: u32 = 10;
/// The cubic term is stored without this many low bits.
pub const CUBIC_SHIFT: u32 = 6;

/// The exponent field of a table's first binade. For bfloat16, a table spans 2^-20 to 2^12.
#[inline(always)]
pub const fn first_binade(format: Format) -> u32 {
    if format.is_bfloat() { format.bias() - 20 } else { 0 }
}

/// The bias of a piece's stored exponent, chosen so that every bfloat16 result's exponent fits in a byte.
#[inline(always)]
pub const fn exponent_offset(format: Format) -> i32 {
    if format.is_bfloat() { -20 } else { 0 }
}

/// `integer` × 2^`exponent`. It rounds to the same 16 bits as the true result, even if it is first rounded
/// to a float.
#[derive(Clone, Copy)]
pub struct Scaled {
    /// A 16-bit sign bit, which is set if the result has the opposite sign to `integer`.
    pub flip: u16,
    /// Neither zero nor `i32::MIN`.
    pub integer: i32,
    pub exponent: i32,
}

impl Scaled {
    #[inline(always)]
    pub const fn real(self) -> Real {
        let negative = (self.integer ^ (self.flip as i32) << 16) < 0;
        let (bits, zeros) = normalized(self.integer.unsigned_abs());
        Real {
            negative,
            exponent: (self.exponent + 31 - zeros as i32) as i16,
            significand: bits >> 1,
        }
    }
}

/// How one binade is divided into `slots` equal slots. An encoding's slot is (encoding × `slots` >> fraction
/// bits) + `offset`.
#[derive(Clone, Copy)]
pub struct Binade {
    pub slots: u16,
    pub offset: i16,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub constant: i32,
    pub linear: i32,
    pub quadratic: i32,
    pub cubic: i16,
    /// How far the cubic's variable moves from one encoding to the next.
    pub stride: u8,
    pub exponent: i8,
}

impl Piece {
    /// The cubic's variable.
    #[inline(always)]
    pub const fn position(&self, bits: u16) -> u32 {
        multiply(bits as u32, self.stride as u32) % (1 << POSITION_BITS)
    }

    /// Horner's rule, in products of 32 bits.
    #[inline(always)]
    pub const fn at(&self, bits: u16) -> i32 {
        let position = self.position(bits);
        let sum = multiply(self.cubic as u32, position) as i32 >> (POSITION_BITS - CUBIC_SHIFT);
        let sum =
            multiply(sum.wrapping_add(self.quadratic) as u32, position) as i32 >> POSITION_BITS;
        (multiply(sum.wrapping_add(self.linear) as u32, position) as i32)
            .wrapping_add(self.constant)
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    /// Those of the positive encodings, and then any of the negative ones.
    pub binades: &'a [Binade],
    pub slots: &'a [u8],
    pub pieces: &'a [Piece],
}

impl Table<'_> {
    /// `None` where the table has no result. It says so by an index that is out of range, or, for a
    /// single encoding in a piece, by a cubic that is zero there.
    #[inline(always)]
    pub const fn at(&self, bits: u16, format: Format) -> Option<Scaled> {
        let mut binade = bits as u32 >> format.fraction_bits;
        if format.is_bfloat() {
            let field = format.magnitude(bits) >> format.fraction_bits;
            binade = field.wrapping_sub(first_binade(format));
            if binade >= BINADES {
                return None;
            }
            binade += (bits >> format.sign_position()) as u32 * BINADES;
        }
        if binade as usize >= self.binades.len() {
            return None;
        }
        let Binade { slots, offset } = self.binades[binade as usize];
        let slot = multiply(bits as u32, slots as u32) >> format.fraction_bits;
        let slot = (slot as usize).wrapping_add(offset as usize);
        if slot >= self.slots.len() || self.slots[slot] as usize >= self.pieces.len() {
            return None;
        }
        let piece = &self.pieces[self.slots[slot] as usize];
        let exponent = piece.exponent as i32 + exponent_offset(format);
        match piece.at(bits) {
            0 => None,
            integer => Some(Scaled { flip: 0, integer, exponent }),
        }
    }
}
