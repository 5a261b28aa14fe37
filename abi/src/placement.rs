//! Where a routine's argument and result travel.

/// A class of register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    /// Where the target passes a `uint16_t`.
    Integer,
    /// Where the target passes a floating-point value.
    Float,
}

/// Where a routine leaves a 16-bit result.
///
/// A complex result is where C returns `_Complex _Float16` for [`Register::Float`]. For
/// [`Register::Integer`] it is a `uint32_t` with the real part at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// In one register.
    In(Register),
    /// In both, which serves either kind of caller. With no FP register, the other is [`Self::AsFloat`].
    Both,
    /// As the low bits of a C `float`, which on 32-bit x86 means in st(0).
    AsFloat,
}

/// Where the operand that is wider than 16 bits travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wide {
    /// As the target's C convention says.
    AsInC,
    /// In integer registers, even under a hard-float convention.
    InIntegers,
    /// A binary128 in a vector register, where other code passes a pointer or integers.
    InVector,
    /// A complex value where C has it, although its parts would be in integer registers. In big-endian
    /// C that is not the place of a `uint32_t`.
    AsStruct,
}

impl Returns {
    /// Whether a caller that reads `register` finds the result.
    pub fn serves(self, register: Register) -> bool {
        self == Self::Both || self == Self::In(register)
    }
}

/// Where one symbol has its operands. A field applies only if the symbol has such an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Where a 16-bit argument arrives.
    pub argument: Register,
    /// Where a 16-bit result leaves.
    pub result: Returns,
    /// Where the other operand travels.
    pub wide: Wide,
}

impl Placement {
    /// The legacy convention: a 16-bit float is a `uint16_t`.
    pub const INTEGER: Self = Self {
        argument: Register::Integer,
        result: Returns::In(Register::Integer),
        wide: Wide::AsInC,
    };
    /// The FP-register convention.
    pub const FLOAT: Self =
        Self { argument: Register::Float, result: Returns::In(Register::Float), wide: Wide::AsInC };

    pub(crate) const fn returning(self, result: Returns) -> Self {
        Self { result, ..self }
    }

    /// The same for a function that only C calls, which needs its result in one place.
    pub(crate) const fn as_in_c(self) -> Self {
        if matches!(self.result, Returns::Both) {
            self.returning(Returns::In(Register::Float))
        } else {
            self
        }
    }

    pub(crate) const fn with(self, wide: Wide) -> Self {
        Self { wide, ..self }
    }
}
