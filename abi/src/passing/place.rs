//! Registers, stack slots, and the pieces of a value that they hold.

use super::Ir;
use core::{fmt, ops::Range};

/// A set of registers of one width. Several may be views of the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bank {
    /// Arm's core registers.
    R,
    /// AArch64's general registers.
    X,
    /// x86-64's, numbered rdi, rsi, rdx, rcx, r8, r9, rax.
    Gpr,
    /// 16 bits of an AArch64 vector register.
    H,
    /// 32 bits of an FP register.
    S,
    /// 64 bits.
    D,
    /// 128 bits.
    Q,
    /// x86-64's vector registers.
    Xmm,
}

impl Bank {
    /// The width of a register.
    pub const fn bytes(self) -> u64 {
        match self {
            Self::H => 2,
            Self::R | Self::S => 4,
            Self::X | Self::Gpr | Self::D => 8,
            Self::Q | Self::Xmm => 16,
        }
    }

    /// Arm's view of that many bytes of an FP register.
    pub(super) const fn holding(bytes: u64) -> Self {
        match bytes {
            2 => Self::H,
            4 => Self::S,
            8 => Self::D,
            _ => Self::Q,
        }
    }
}

/// Where a piece travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At the bottom of a register.
    Register(Bank, u8),
    /// This many bytes above the stack pointer, as it is just before the call instruction.
    Stack(u64),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, number) = match *self {
            Self::Stack(offset) => return write!(f, "stack+{offset}"),
            Self::Register(Bank::Gpr, number) => {
                let names = ["rdi", "rsi", "rdx", "rcx", "r8", "r9", "rax"];
                return f.write_str(names.get(usize::from(number)).unwrap_or(&"?"));
            }
            Self::Register(Bank::R, number) => ("r", number),
            Self::Register(Bank::X, number) => ("x", number),
            Self::Register(Bank::H, number) => ("h", number),
            Self::Register(Bank::S, number) => ("s", number),
            Self::Register(Bank::D, number) => ("d", number),
            Self::Register(Bank::Q, number) => ("q", number),
            Self::Register(Bank::Xmm, number) => ("xmm", number),
        };
        write!(f, "{prefix}{number}")
    }
}

/// Some bytes of a value, or of the pointer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Where they are.
    pub place: Place,
    /// The offset of the first, within the value.
    pub offset: u64,
    /// How many there are.
    pub size: u64,
    /// How many bytes of the place are defined. That is more for an integer that is extended.
    defined: u64,
    /// The bytes of the whole register, or of the stack slots.
    room: u64,
}

impl Piece {
    /// The bits of the register or the slot that may hold anything. Padding inside the value may too.
    pub const fn unspecified_bits(&self) -> Range<u64> {
        8 * self.defined..8 * self.room
    }
}

/// How one argument or result travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passing<'a> {
    /// Its type in LLVM IR.
    pub ir: Ir<'a>,
    /// Whether the one piece is a pointer to memory that the caller provides.
    pub is_indirect: bool,
    pieces: [Piece; 5],
    count: usize,
}

impl<'a> Passing<'a> {
    /// The pieces, from the start of the value.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.count]
    }

    pub(super) const fn new(ir: Ir<'a>) -> Self {
        let none = Piece { place: Place::Stack(0), offset: 0, size: 0, defined: 0, room: 0 };
        Self {
            ir,
            is_indirect: matches!(ir, Ir::Pointer | Ir::StructReturn(_)),
            pieces: [none; 5],
            count: 0,
        }
    }

    /// Adds a piece, in a place that comes in units of `unit` bytes.
    pub(super) fn with(mut self, place: Place, offset: u64, size: u64, unit: u64) -> Self {
        // Arm's convention promises the extension. x86-64's does not, though Clang relies on it.
        let defined = if matches!(self.ir, Ir::Extended(_)) && unit == 4 { 4 } else { size };
        self.pieces[self.count] =
            Piece { place, offset, size, defined, room: size.next_multiple_of(unit) };
        self.count += 1;
        self
    }

    /// Adds `size` bytes in consecutive registers, `step` bytes to each.
    pub(super) fn spread(self, bank: Bank, first: u8, size: u64, step: u64, room: u64) -> Self {
        (0..size.div_ceil(step)).fold(self, |passing, index| {
            let (place, offset) = (Place::Register(bank, first + index as u8), index * step);
            passing.with(place, offset, step.min(size - offset), room)
        })
    }
}
