//! A function as a table of quadratics, for a CPU that has memory to spare.
//!
//! It needs one lookup and two products where `piecewise` needs two and five, so a call takes under half the
//! time. But it is up to 12 kB, and it leaves out the blocks where no quadratic rounds correctly.

use crate::format::{F32, Format};
use crate::soft::small_cores::multiply;

/// The index of no piece, and so the most that a table can have.
pub const NO_PIECE: u8 = u8::MAX;

/// A block is this many consecutive encodings, which share a piece.
#[inline(always)]
pub const fn block_length(format: Format) -> usize {
    if format.is_bfloat() { 8 } else { 16 }
}

/// A piece as the generated source gives it: the blocks between it and the last piece, the blocks that it
/// serves, its three terms from the lowest, and the power of two of its unit. Its variable counts from its
/// first encoding.
pub type Row = [i32; 6];

/// A quadratic in the encoding itself. Its steps wrap, but its value fits an `i32`.
#[derive(Clone, Copy)]
pub struct Quadratic {
    /// The lowest is first.
    terms: [u32; 3],
    /// The bits of the float by which to multiply the value, which is a power of two.
    pub unit: u32,
}

impl Quadratic {
    pub const BLANK: Self = Self { terms: [0; 3], unit: 0 };

    /// That of a row whose first encoding is `first`.
    pub const fn new([.., constant, linear, quadratic, power]: Row, first: usize) -> Self {
        let slope = quadratic as i64 * first as i64;
        let constant = constant as i64 - (linear as i64 - slope) * first as i64;
        Self {
            terms: [constant as u32, (linear as i64 - 2 * slope) as u32, quadratic as u32],
            unit: ((power + F32.bias() as i32) as u32) << F32.fraction_bits,
        }
    }

    #[inline(always)]
    pub const fn at(&self, bits: u16) -> i32 {
        let [constant, linear, quadratic] = self.terms;
        let sum = multiply(quadratic, bits as u32).wrapping_add(linear);
        multiply(sum, bits as u32).wrapping_add(constant) as i32
    }
}

/// Fills in a piece for each row, and the blocks that they serve.
pub const fn lay_out(rows: &[Row], format: Format, pieces: &mut [Quadratic], blocks: &mut [u8]) {
    let (mut index, mut block) = (0, 0);
    while index < rows.len() {
        let row @ [skipped, served, ..] = rows[index];
        block += skipped as usize;
        pieces[index] = Quadratic::new(row, block * block_length(format));
        let end = block + served as usize;
        while block < end {
            blocks[block] = index as u8;
            block += 1;
        }
        index += 1;
    }
}

#[derive(Clone, Copy)]
pub struct Quadratics<'a> {
    /// For each block, the index of its piece, or `NO_PIECE`.
    pub blocks: &'a [u8],
    pub pieces: &'a [Quadratic],
}

impl Quadratics<'_> {
    pub const NONE: Self = Self { blocks: &[], pieces: &[] };

    #[inline(always)]
    pub fn piece(&self, bits: u16, format: Format) -> Option<&Quadratic> {
        let index = self.blocks.get(usize::from(bits) / block_length(format))?;
        self.pieces.get(usize::from(*index))
    }
}
