//! The LLVM IR types that a front end must use.

use super::{Scalar, Type};
use core::fmt;

/// An IR type that is no aggregate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// That of a C scalar.
    Scalar(Scalar),
    /// An integer of this many bits.
    Integer(u64),
    /// A vector.
    Vector(Scalar, u8),
}

impl Unit {
    pub(super) const fn of(leaf: &Type) -> Option<Self> {
        match *leaf {
            Type::Scalar(scalar) => Some(Self::Scalar(scalar)),
            Type::Vector(lane, count) => Some(Self::Vector(lane, count)),
            _ => None,
        }
    }
}

/// An argument's or a result's type in LLVM IR, with the attributes that affect its passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ir<'a> {
    /// The C type's own counterpart.
    Itself(&'a Type<'a>),
    /// A small integer, with `signext` or `zeroext`.
    Extended(Scalar),
    /// The same bytes as another type.
    As(Unit),
    /// The same bytes as an array.
    Array(u64, Unit),
    /// That, with `alignstack`.
    AlignedArray(u64, Unit, u64),
    /// Two arguments.
    Two(Unit, Unit),
    /// A result of two fields.
    Pair(Unit, Unit),
    /// A pointer to a copy that the caller makes.
    Pointer,
    /// A pointer with `byval`, for which LLVM makes the copy.
    ByValue(&'a Type<'a>),
    /// No result, but a first argument with `sret`.
    StructReturn(&'a Type<'a>),
}

impl<'a> Ir<'a> {
    /// For a scalar or a vector, where the caller extends small integers.
    pub(super) const fn extending(leaf: &'a Type<'a>) -> Self {
        match *leaf {
            Type::Scalar(small @ (Scalar::I8 | Scalar::I16 | Scalar::U8 | Scalar::U16)) => {
                Self::Extended(small)
            }
            _ => Self::Itself(leaf),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Scalar::*;
        match *self {
            Self::Integer(bits) => write!(f, "i{bits}"),
            Self::Vector(lane, count) => write!(f, "<{count} x {}>", Self::Scalar(lane)),
            Self::Scalar(scalar) => f.write_str(match scalar {
                F16 => "half",
                Bf16 => "bfloat",
                F32 => "float",
                F64 => "double",
                I8 | U8 => "i8",
                I16 | U16 => "i16",
                I32 | U32 => "i32",
                I64 | U64 => "i64",
                Ptr => "ptr",
            }),
        }
    }
}

fn counterpart(value: &Type, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match *value {
        Type::Scalar(scalar) => write!(f, "{}", Unit::Scalar(scalar)),
        Type::Vector(lane, count) => write!(f, "{}", Unit::Vector(lane, count)),
        Type::Array(element, count) => {
            write!(f, "[{count} x {}]", fmt::from_fn(|f| counterpart(element, f)))
        }
        Type::Struct(fields) => {
            for (index, field) in fields.iter().enumerate() {
                f.write_str(if index == 0 { "{ " } else { ", " })?;
                counterpart(field, f)?;
            }
            f.write_str(" }")
        }
    }
}

impl fmt::Display for Ir<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Itself(array @ Type::Array(..)) => counterpart(&Type::Struct(&[*array]), f),
            Self::Itself(value) => counterpart(value, f),
            Self::Extended(small @ (Scalar::I8 | Scalar::I16)) => {
                write!(f, "{} signext", Unit::Scalar(small))
            }
            Self::Extended(small) => write!(f, "{} zeroext", Unit::Scalar(small)),
            Self::As(unit) => write!(f, "{unit}"),
            Self::Array(count, unit) => write!(f, "[{count} x {unit}]"),
            Self::AlignedArray(count, unit, bytes) => {
                write!(f, "[{count} x {unit}] alignstack({bytes})")
            }
            Self::Two(low, high) => write!(f, "{low}, {high}"),
            Self::Pair(low, high) => write!(f, "{{ {low}, {high} }}"),
            Self::Pointer => f.write_str("ptr"),
            Self::ByValue(value) => write!(f, "ptr byval({})", Self::Itself(value)),
            Self::StructReturn(value) => write!(f, "ptr sret({})", Self::Itself(value)),
        }
    }
}
