//! How the generated tables are laid out in memory, and the short forms in which their source gives them.

use super::piecewise::{Binade, Piece, Table};
use super::quadratics::{Quadratic, Quadratics};
use super::unary::{Rule, Run};
use crate::soft::real::Real;

/// All of a function's tables. As one static, they need only one address to be loaded.
pub struct Data<const PIECES: usize, const RUNS: usize, const BINADES: usize, const SLOTS: usize> {
    pub pieces: [Piece; PIECES],
    pub runs: [Run; RUNS],
    pub binades: [Binade; BINADES],
    pub slots: [u8; SLOTS],
}

impl<const P: usize, const R: usize, const B: usize, const S: usize> Data<P, R, B, S> {
    pub const fn table(&self) -> Table<'_> {
        Table { binades: &self.binades, slots: &self.slots, pieces: &self.pieces }
    }
}

pub struct QuadraticData<const PIECES: usize, const BLOCKS: usize> {
    pieces: [Quadratic; PIECES],
    blocks: [u8; BLOCKS],
}

impl<const P: usize, const B: usize> QuadraticData<P, B> {
    /// `stretches` is the run-length encoding of `blocks`: pairs of a piece's index and a count.
    pub const fn new(words: [[u32; 4]; P], stretches: &[(u8, usize)]) -> Self {
        let mut data = Self { pieces: [Quadratic { terms: [0; 3], unit: 0 }; P], blocks: [0; B] };
        let (mut piece, mut block, mut stretch, mut end) = (0, 0, 0, stretches[0].1);
        while piece < P {
            let [constant, linear, quadratic, unit] = words[piece];
            data.pieces[piece] = Quadratic { terms: [constant, linear, quadratic], unit };
            piece += 1;
        }
        while block < B {
            if block == end {
                (stretch, end) = (stretch + 1, end + stretches[stretch + 1].1);
            }
            data.blocks[block] = stretches[stretch].0;
            block += 1;
        }
        data
    }

    pub const fn borrowed(&self) -> Quadratics<'_> {
        Quadratics { blocks: &self.blocks, pieces: &self.pieces }
    }
}

pub const fn piece(
    constant: i32,
    linear: i32,
    quadratic: i32,
    cubic: i16,
    stride: u8,
    exponent: i8,
) -> Piece {
    Piece { constant, linear, quadratic, cubic, stride, exponent }
}

pub const fn run(last: u16, rule: Rule, negative: bool, exponent: i16, significand: u32) -> Run {
    Run { last, rule, value: Real { negative, exponent, significand } }
}

pub const fn binade(slots: u16, offset: i16) -> Binade {
    Binade { slots, offset }
}
