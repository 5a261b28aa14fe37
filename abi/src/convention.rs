//! Where the 16 bits travel. Wider values always follow the target's C convention.

/// A class of register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    /// Where the target passes a `uint16_t`.
    Integer,
    /// Where the target passes a floating-point value.
    Float,
}

/// Where a routine leaves a 16-bit result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// In one register.
    In(Register),
    /// In both, which serves either kind of caller.
    Both,
}

impl Returns {
    /// Whether a caller that reads `register` finds the result.
    pub fn serves(self, register: Register) -> bool {
        self == Self::Both || self == Self::In(register)
    }
}

/// The convention of one symbol. A field applies only if that operand is 16 bits wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    /// Where a 16-bit argument arrives.
    pub argument: Register,
    /// Where a 16-bit result leaves.
    pub result: Returns,
}

impl Convention {
    /// The legacy convention: a 16-bit float is a `uint16_t`.
    pub const INTEGER: Self =
        Self { argument: Register::Integer, result: Returns::In(Register::Integer) };
    /// The FP-register convention.
    pub const FLOAT: Self =
        Self { argument: Register::Float, result: Returns::In(Register::Float) };

    pub(crate) const fn returning_both(self) -> Self {
        Self { result: Returns::Both, ..self }
    }
}
