//! The routines that compilers call by a standard name.

use crate::{Operation, Value, routines};

/// The naming scheme of a symbol. RuleSet often differ between schemes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Named after GCC's machine modes, such as `__extendhfsf2`.
    Modes,
    /// The older `__gnu_` names.
    Gnu,
    /// The Arm run-time ABI's names. Their half is a signed `short`.
    Aeabi,
}

/// The targets that have a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    X87,
    Arm,
    PowerPc,
    /// C has `_Float16`, and so its complex type.
    Complex,
    /// GCC has both `_BitInt` and a half type.
    BitInt,
}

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
        routines().find(|routine| routine.name == name)
    }

    /// Whether it converts between floating-point formats.
    pub fn is_float_conversion(&self) -> bool {
        matches!(self.operation, Operation::Convert(Value::Float(_), Value::Float(_)))
    }
}

/// An empty symbol beside the function `name`, in its member of the archive. No other runtime defines
/// it, so asking a linker for it loads ours even where the standard name is already defined.
pub fn anchor(name: &str) -> impl core::fmt::Display {
    core::fmt::from_fn(move |f| write!(f, "__halfrt_has{name}"))
}

impl From<&Routine> for Operation {
    fn from(routine: &Routine) -> Self {
        routine.operation
    }
}
