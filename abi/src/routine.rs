//! The table of every standard name. Exports and the reference pages derive from it.

use crate::symbol::Scope;
use crate::{Family, Operation, SYMBOLS, Symbol, Type, Value};

/// A routine that compilers call by a standard name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Routine {
    /// The name as C spells it.
    pub name: &'static str,
    /// Its naming scheme.
    pub family: Family,
    /// What it computes.
    pub operation: Operation,
    pub(crate) scope: Scope,
}

impl Routine {
    /// Looks a routine up by its exact name.
    pub fn find(name: &str) -> Option<&'static Routine> {
        ROUTINES.iter().find(|routine| routine.name == name)
    }

    /// An empty symbol beside the routine, in its member of the archive. No other runtime defines
    /// it, so asking a linker for it loads ours even where the standard name is already defined.
    pub fn anchor(&self) -> impl core::fmt::Display {
        core::fmt::from_fn(|f| write!(f, "__halfrt_has{}", self.name))
    }

    pub(crate) const fn of(symbol: &Symbol) -> Self {
        let &Symbol { name, family, scope, .. } = symbol;
        Self { name, family, operation: Operation::of(symbol), scope }
    }
}

impl From<&Routine> for Operation {
    fn from(routine: &Routine) -> Self {
        routine.operation
    }
}

const fn row(name: &'static str, operation: Operation, scope: Scope) -> Routine {
    Routine { name, family: Family::Modes, operation, scope }
}

/// All but the conversions between floating-point formats.
const OTHERS: &[Routine] = {
    use {Operation::*, Scope::*, Value::Signed, Value::Unsigned};
    const F16: Value = Value::Float(Type::F16);
    const BF16: Value = Value::Float(Type::Bf16);
    &[
        row("__fixhfsi", Convert(F16, Signed(32)), All),
        row("__fixhfdi", Convert(F16, Signed(64)), All),
        row("__fixhfti", Convert(F16, Signed(128)), All),
        row("__fixunshfsi", Convert(F16, Unsigned(32)), All),
        row("__fixunshfdi", Convert(F16, Unsigned(64)), All),
        row("__fixunshfti", Convert(F16, Unsigned(128)), All),
        row("__floatsihf", Convert(Signed(32), F16), All),
        row("__floatdihf", Convert(Signed(64), F16), All),
        row("__floattihf", Convert(Signed(128), F16), All),
        row("__floatunsihf", Convert(Unsigned(32), F16), All),
        row("__floatundihf", Convert(Unsigned(64), F16), All),
        row("__floatuntihf", Convert(Unsigned(128), F16), All),
        row("__floatsibf", Convert(Signed(32), BF16), All),
        row("__floatdibf", Convert(Signed(64), BF16), All),
        row("__floattibf", Convert(Signed(128), BF16), All),
        row("__floatunsibf", Convert(Unsigned(32), BF16), All),
        row("__floatundibf", Convert(Unsigned(64), BF16), All),
        row("__floatuntibf", Convert(Unsigned(128), BF16), All),
        row("__floatbitinthf", Convert(Value::BitInt, F16), BitInt),
        row("__floatbitintbf", Convert(Value::BitInt, BF16), BitInt),
        row("__eqhf2", Differs, All),
        row("__nehf2", Differs, All),
        row("__lthf2", CompareLess, All),
        row("__lehf2", CompareLess, All),
        row("__gthf2", CompareGreater, All),
        row("__gehf2", CompareGreater, All),
        row("__unordhf2", Unordered, All),
        row("__addhf3", Add, All),
        row("__subhf3", Sub, All),
        row("__mulhf3", Mul, All),
        row("__divhf3", Div, All),
        row("__neghf2", Neg, All),
        row("__mulhc3", ComplexMul, Complex),
        row("__divhc3", ComplexDiv, Complex),
        row("__mulbc3", ComplexMulBf16, Complex),
        row("__divbc3", ComplexDivBf16, Complex),
    ]
};

/// Every standard name: those of [`SYMBOLS`], then the rest.
pub const ROUTINES: &[Routine] = &{
    let mut all = [OTHERS[0]; SYMBOLS.len() + OTHERS.len()];
    all.split_at_mut(SYMBOLS.len()).1.copy_from_slice(OTHERS);
    let mut index = 0;
    while index < SYMBOLS.len() {
        all[index] = Routine::of(&SYMBOLS[index]);
        index += 1;
    }
    all
};
