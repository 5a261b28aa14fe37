//! Cuts each binade into pieces, and lays out the table that finds them.

use crate::functions::Function;
use crate::math::piecewise::{BINADES, Binade, Piece, Table, first_binade};
use crate::target::{Target, value_of};
use crate::{cubic, format::Format};
use anyhow::{Result, ensure};

/// A cubic passes through any four points, so no piece need be narrower.
const NARROWEST: usize = 4;
/// The index of no piece.
const NONE: u8 = u8::MAX;

#[derive(Default)]
pub struct OwnedTable {
    binades: Vec<Binade>,
    slots: Vec<u8>,
    pieces: Vec<Piece>,
}

impl OwnedTable {
    pub fn borrowed(&self) -> Table<'_> {
        Table { binades: &self.binades, slots: &self.slots, pieces: &self.pieces }
    }

    /// Adds the binade that starts at the encoding `first`. Equal pieces and equal rows of slots are shared.
    fn push(&mut self, first: u16, parts: &[Part], format: Format) -> Result<()> {
        let slot_width = parts.iter().map(|part| part.width).min().unwrap_or(1);
        let mut row = Vec::new();
        for Part { width, piece } in parts {
            let index = piece.map(|piece| place_in(&mut self.pieces, &[piece]));
            row.extend([index.map_or(NONE, |index| index as u8)].repeat(width / slot_width));
        }
        ensure!(
            self.pieces.len() <= NONE.into(),
            "the table has too many pieces; give it a smaller range"
        );
        let skipped = (usize::from(first) * row.len()) >> format.fraction_bits;
        let offset = (place_in(&mut self.slots, &row) as isize - skipped as isize).try_into()?;
        self.binades.push(Binade { slots: row.len().try_into()?, offset });
        Ok(())
    }
}

/// Where `items` are in `all`, to which they are added if need be.
fn place_in<T: Copy + PartialEq>(all: &mut Vec<T>, items: &[T]) -> usize {
    all.windows(items.len()).position(|window| window == items).unwrap_or_else(|| {
        all.extend(items);
        all.len() - items.len()
    })
}

/// Some consecutive encodings, and the piece that serves them.
struct Part {
    width: usize,
    piece: Option<Piece>,
}

/// Halves a range of encodings until a piece serves each part. A piece from `known` is reused if it fits.
fn parts(
    function: &Function,
    first: u16,
    targets: &[Target],
    format: Format,
    known: &mut Vec<Piece>,
) -> Vec<Part> {
    let width = targets.len();
    let encodings = first..=first + (width - 1) as u16;
    let wanted = encodings.filter(|&bits| function.tabulates(value_of(bits, format))).count();
    let mut piece = None;
    if wanted == width {
        piece = known.iter().copied().find(|piece| cubic::serves(piece, first, targets, format));
        piece =
            piece.or_else(|| cubic::fit(first, targets, format).inspect(|&new| known.push(new)));
    }
    if piece.is_some() || wanted == 0 || width == NARROWEST {
        return vec![Part { width, piece }];
    }
    let halves = [first, first + width as u16 / 2].into_iter().zip(targets.chunks(width / 2));
    halves.flat_map(|(first, targets)| parts(function, first, targets, format, known)).collect()
}

pub fn fit(function: &Function, format: Format, targets: &[Target]) -> Result<OwnedTable> {
    let mut table = OwnedTable::default();
    let mut used = 0;
    for sign in [0, format.sign()] {
        for field in (first_binade(format)..).take(BINADES as usize) {
            let first = (sign | field << format.fraction_bits) as u16;
            let own = &targets[first.into()..][..format.min_normal() as usize];
            let parts = parts(function, first, own, format, &mut table.pieces);
            table.push(first, &parts, format)?;
            if parts.iter().any(|part| part.piece.is_some()) {
                used = table.binades.len();
            }
        }
    }
    // Keep a whole multiple of `BINADES` rows, so that the compiler can drop the bounds check on that index.
    table.binades.truncate(used.next_multiple_of(BINADES as usize));
    Ok(table)
}
