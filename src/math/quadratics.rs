//! A function of a half as a table of quadratics, for a CPU that has memory to spare.
//!
//! It needs one lookup and two products where `piecewise` needs two and five, so a call takes about half the
//! time. But it is some 5 kB, and it leaves out the blocks where no quadratic rounds correctly.

use crate::soft::small_cores::multiply;

/// A block is this many consecutive encodings, which share a piece.
pub const BLOCK: u16 = 32;

/// A quadratic in the encoding itself. Its steps wrap, but its value fits an `i32`.
#[derive(Clone, Copy)]
pub struct Quadratic {
    /// The lowest is first.
    pub terms: [u32; 3],
    /// The bits of the float by which to multiply the value, which is a power of two.
    pub unit: u32,
}

impl Quadratic {
    #[inline(always)]
    pub const fn at(&self, bits: u16) -> i32 {
        let [constant, linear, quadratic] = self.terms;
        let sum = multiply(quadratic, bits as u32).wrapping_add(linear);
        multiply(sum, bits as u32).wrapping_add(constant) as i32
    }
}

#[derive(Clone, Copy)]
pub struct Quadratics<'a> {
    /// For each block, the index of its piece, or one that is out of range.
    pub blocks: &'a [u8],
    pub pieces: &'a [Quadratic],
}

impl Quadratics<'_> {
    pub const NONE: Self = Self { blocks: &[], pieces: &[] };

    #[inline(always)]
    pub fn piece(&self, bits: u16) -> Option<&Quadratic> {
        self.pieces.get(usize::from(*self.blocks.get(usize::from(bits / BLOCK))?))
    }
}
