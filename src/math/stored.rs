//! How the generated tables are laid out in memory, and the short forms in which their source gives them.

use super::piecewise::{Binade, Piece, Table};
use super::quadratics::{NO_PIECE, Quadratic, Quadratics, Row, lay_out};
use super::unary::{Rule, Run};
use crate::{format::Format, soft::real::Real};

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
    pub const fn new(format: Format, rows: [Row; P]) -> Self {
        let mut data = Self { pieces: [Quadratic::BLANK; P], blocks: [NO_PIECE; B] };
        // Only x86 reads them, so no other build spends the time.
        if cfg!(all(math_forms, sse2)) {
            lay_out(&rows, format, &mut data.pieces, &mut data.blocks);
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
