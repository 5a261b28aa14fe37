//! The floating-point formats, and the names that convert between them.

use crate::Operation;
use core::fmt;

/// The format of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// IEEE binary16.
    F16,
    /// Arm's alternative half format, which has no infinity and no NaN.
    F16Alt,
    /// bfloat16.
    Bf16,
    /// IEEE binary32.
    F32,
    /// IEEE binary64.
    F64,
    /// The x87 80-bit format.
    F80,
    /// IEEE binary128.
    F128,
}

impl Type {
    /// The spelling in function names, as in `halfrt_f32_to_bf16`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::F16 => "f16",
            Self::F16Alt => "f16alt",
            Self::Bf16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::F80 => "f80",
            Self::F128 => "f128",
        }
    }

    /// The number of bits in an encoding.
    pub const fn bits(self) -> u32 {
        match self {
            Self::F16 | Self::F16Alt | Self::Bf16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
            Self::F80 => 80,
            Self::F128 => 128,
        }
    }
}

/// The naming scheme of a symbol. Conventions often differ between schemes.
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

/// A [`Routine`](crate::Routine) that converts between floating-point formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// The name as C spells it.
    pub name: &'static str,
    /// Its naming scheme.
    pub family: Family,
    /// The argument's format.
    pub from: Type,
    /// The result's format.
    pub to: Type,
    pub(crate) scope: Scope,
}

impl Symbol {
    /// Looks a symbol up by its exact name.
    pub fn find(name: &str) -> Option<&'static Symbol> {
        SYMBOLS.iter().find(|symbol| symbol.name == name)
    }

    /// The name of what it does, such as `f32_to_bf16`.
    pub fn operation(&self) -> impl fmt::Display {
        Operation::of(self)
    }
}

const fn row(name: &'static str, family: Family, from: Type, to: Type, scope: Scope) -> Symbol {
    Symbol { name, family, from, to, scope }
}

/// The standard names that convert between floating-point formats.
pub const SYMBOLS: &[Symbol] = {
    use {Family::*, Scope::*, Type::*};
    &[
        row("__extendhfsf2", Modes, F16, F32, All),
        row("__extendhfdf2", Modes, F16, F64, All),
        row("__extendhfxf2", Modes, F16, F80, X87),
        row("__extendhftf2", Modes, F16, F128, All),
        row("__truncsfhf2", Modes, F32, F16, All),
        row("__truncdfhf2", Modes, F64, F16, All),
        row("__truncxfhf2", Modes, F80, F16, X87),
        row("__trunctfhf2", Modes, F128, F16, All),
        row("__extendbfsf2", Modes, Bf16, F32, All),
        row("__truncsfbf2", Modes, F32, Bf16, All),
        row("__truncdfbf2", Modes, F64, Bf16, All),
        row("__truncxfbf2", Modes, F80, Bf16, X87),
        row("__trunctfbf2", Modes, F128, Bf16, All),
        row("__trunchfbf2", Modes, F16, Bf16, All),
        row("__gnu_h2f_ieee", Gnu, F16, F32, All),
        row("__gnu_f2h_ieee", Gnu, F32, F16, All),
        row("__gnu_d2h_ieee", Gnu, F64, F16, Arm),
        row("__gnu_h2f_alternative", Gnu, F16Alt, F32, Arm),
        row("__gnu_f2h_alternative", Gnu, F32, F16Alt, Arm),
        row("__gnu_d2h_alternative", Gnu, F64, F16Alt, Arm),
        row("__aeabi_h2f", Aeabi, F16, F32, Arm),
        row("__aeabi_f2h", Aeabi, F32, F16, Arm),
        row("__aeabi_d2h", Aeabi, F64, F16, Arm),
        row("__aeabi_h2f_alt", Aeabi, F16Alt, F32, Arm),
        row("__aeabi_f2h_alt", Aeabi, F32, F16Alt, Arm),
        row("__aeabi_d2h_alt", Aeabi, F64, F16Alt, Arm),
        row("__extendhfkf2", Modes, F16, F128, PowerPc),
        row("__trunckfhf2", Modes, F128, F16, PowerPc),
        row("__truncbfhf2", Modes, Bf16, F16, All),
    ]
};

/// One symbol for each conversion that has a plain `halfrt_` form. Every target has those forms.
pub fn conversions() -> impl Iterator<Item = &'static Symbol> {
    SYMBOLS.iter().filter(|symbol| symbol.family == Family::Modes && symbol.scope != Scope::PowerPc)
}
