//! What a routine computes, and from what.

use crate::{Family, MathFunction, MathType, Type, routine::Scope, routines};
use core::fmt;

/// The type of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A floating-point value.
    Float(Type),
    /// A signed integer of this many bits.
    Signed(u32),
    /// An unsigned integer of this many bits.
    Unsigned(u32),
    /// A `_BitInt`, as two arguments: a pointer to its words, and its width, negated if signed.
    BitInt,
    /// A signed integer that fills a register, for the caller to compare with zero.
    Comparison,
    /// The two binary16 parts of a complex number.
    Complex,
    /// The two bfloat16 parts of one.
    ComplexBf16,
}

impl Value {
    /// Whether its register depends on the ABI setting.
    pub const fn is_16_bit(self) -> bool {
        matches!(self, Self::Float(Type::F16 | Type::F16Alt | Type::Bf16)) || self.is_complex()
    }

    /// Whether it has a real part and an imaginary part.
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::Complex | Self::ComplexBf16)
    }

    /// How C declares it.
    pub const fn c_type(self) -> &'static str {
        match self {
            Self::Float(Type::F16) => "_Float16",
            Self::Float(Type::F16Alt) => "__fp16",
            Self::Float(Type::Bf16) => "__bf16",
            Self::Float(Type::F32) => "float",
            Self::Float(Type::F64) => "double",
            Self::Float(Type::F80) => "long double",
            Self::Float(Type::F128) => "_Float128",
            Self::Signed(32) => "int32_t",
            Self::Signed(64) => "int64_t",
            Self::Signed(_) => "__int128",
            Self::Unsigned(32) => "uint32_t",
            Self::Unsigned(64) => "uint64_t",
            Self::Unsigned(_) => "unsigned __int128",
            Self::BitInt => "const uintptr_t *, int32_t",
            Self::Comparison => "intptr_t",
            Self::Complex => "_Complex _Float16",
            Self::ComplexBf16 => "_Complex __bf16",
        }
    }
}

/// The spelling in function names, as in `f16_to_i64`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Float(format) => f.write_str(format.name()),
            Self::Signed(bits) => write!(f, "i{bits}"),
            Self::Unsigned(bits) => write!(f, "u{bits}"),
            Self::BitInt => f.write_str("bitint"),
            Self::Comparison => f.write_str("comparison"),
            Self::Complex => f.write_str("complex"),
            Self::ComplexBf16 => f.write_str("complex_bf16"),
        }
    }
}

/// What a routine computes. Where no format is given, it is binary16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// From the first type to the second.
    Convert(Value, Value),
    /// 0 if equal, else 1.
    Differs,
    /// -1, 0 or 1 for less, equal or greater, and 1 if unordered.
    CompareLess,
    /// The same, but -1 if unordered.
    CompareGreater,
    /// 1 if either is a NaN, else 0.
    Unordered,
    /// a + b.
    Add,
    /// a - b.
    Sub,
    /// a × b.
    Mul,
    /// a / b.
    Div,
    /// a with the other sign.
    Neg,
    /// (a + bi) × (c + di).
    ComplexMul,
    /// (a + bi) / (c + di).
    ComplexDiv,
    /// a × b + c, rounded once.
    Fma(Type),
    /// The square root.
    Sqrt(Type),
    /// [`ComplexMul`](Self::ComplexMul) in bfloat16.
    ComplexMulBf16,
    /// [`ComplexDiv`](Self::ComplexDiv) in bfloat16.
    ComplexDivBf16,
    /// A math function. Its 16-bit operands travel as a builtin's do, and the others follow C.
    Math(MathFunction),
}

impl Operation {
    /// The type of every argument.
    pub const fn argument(self) -> Value {
        match self {
            Self::Convert(from, _) => from,
            Self::Fma(format) | Self::Sqrt(format) => Value::Float(format),
            Self::ComplexMulBf16 | Self::ComplexDivBf16 => Value::Float(Type::Bf16),
            _ => Value::Float(Type::F16),
        }
    }

    /// The number of arguments.
    pub const fn arity(self) -> usize {
        match self {
            Self::Convert(..) | Self::Neg | Self::Sqrt(_) => 1,
            Self::Fma(_) => 3,
            Self::Math(function) => function.parameters.len(),
            Self::ComplexMul | Self::ComplexDiv | Self::ComplexMulBf16 | Self::ComplexDivBf16 => 4,
            _ => 2,
        }
    }

    /// The type of the result.
    pub const fn result(self) -> Value {
        match self {
            Self::Convert(_, to) => to,
            Self::Differs | Self::CompareLess | Self::CompareGreater | Self::Unordered => {
                Value::Comparison
            }
            Self::ComplexMul | Self::ComplexDiv => Value::Complex,
            Self::Math(function) => match function.result {
                MathType::Real => Value::Float(Type::F16),
                MathType::Complex => Value::Complex,
                _ => Value::Comparison,
            },
            Self::ComplexMulBf16 | Self::ComplexDivBf16 => Value::ComplexBf16,
            _ => self.argument(),
        }
    }

    /// Its C function type, such as `_Float16 (_Float16, _Float16)`.
    pub fn signature(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if let Self::Math(function) = self {
                return write!(f, "{}", function.signature(false));
            }
            let argument = self.argument().c_type();
            write!(f, "{} ({argument}", self.result().c_type())?;
            (1..self.arity()).try_for_each(|_| write!(f, ", {argument}"))?;
            f.write_str(")")
        })
    }
}

impl Operation {
    /// The word in its name that says what it does.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Convert(..) => "to",
            Self::Differs => "differs",
            Self::CompareLess => "compare_less",
            Self::CompareGreater => "compare_greater",
            Self::Unordered => "unordered",
            Self::Add => "add",
            Self::Sub => "sub",
            Self::Mul => "mul",
            Self::Div => "div",
            Self::Neg => "neg",
            Self::ComplexMul | Self::ComplexMulBf16 => "complex_mul",
            Self::ComplexDiv | Self::ComplexDivBf16 => "complex_div",
            Self::Fma(_) => "fma",
            Self::Sqrt(_) => "sqrt",
            Self::Math(function) => function.name,
        }
    }
}

/// The name of its function in the library, such as `f32_to_bf16` or `f16_add`.
impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.argument(), self.verb())?;
        match self {
            Self::Convert(_, to) => write!(f, "_{to}"),
            _ => Ok(()),
        }
    }
}

/// The conversions between floating-point formats that have a plain form.
pub fn conversions() -> impl Iterator<Item = Operation> {
    let named_once = routines().filter(|r| r.family == Family::Modes && r.scope != Scope::PowerPc);
    named_once.filter(|routine| routine.is_float_conversion()).map(Operation::from)
}

/// The operations that every target has as `halfrt_` functions on plain bits.
pub fn plain_forms() -> impl Iterator<Item = Operation> {
    let arithmetic = |format| [Operation::Fma(format), Operation::Sqrt(format)];
    conversions().chain([Type::F16, Type::Bf16].into_iter().flat_map(arithmetic))
}
