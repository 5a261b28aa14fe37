//! Everything about one routine's operands. The exports, the symbol reference and
//! `halfrt explain` all read this, and decide nothing themselves.

use crate::{CallingConvention, ComplexResult, Family, HalfRegisters, Location, Placement};
use crate::{Operation, Padding, Passed, Register, Returns, Type, Value, Wide};
use core::fmt;

/// How one argument or result travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// A 16-bit float where a `uint16_t` would be. An argument may have junk above it.
    InInteger(Extension),
    /// A 16-bit float in an FP register.
    InFloat(Padding),
    /// A 16-bit result in both of those, zero-extended in the first.
    InBoth(Padding),
    /// A 16-bit result as the low bits of a C `float`.
    AsFloat,
    /// A 16-bit result in both halves of a soft-float `float`, of which one holds a `uint16_t`.
    Doubled,
    /// A complex result.
    Complex(ComplexResult),
    /// A wider float or an integer, where C has it.
    AsInC(Value, Location),
    /// A float or a double in integer registers, whatever C does.
    Bits(Type),
    /// A binary128 in this vector register, where C has it elsewhere.
    Vector(&'static str),
    /// The header's `halfrt_f80` or `halfrt_f128`: a struct of two 64-bit words.
    Struct,
    /// A `_BitInt`: a pointer to its words, then its precision.
    BitInt,
    /// A signed integer that fills a register.
    Comparison,
}

/// What fills an integer register above a 16-bit result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    /// Zeros.
    Zero,
    /// Copies of the sign, as for a `short`.
    Sign,
}

/// One routine under one convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lowering {
    /// What it computes.
    pub operation: Operation,
    /// Each of its arguments.
    pub argument: Operand,
    /// Its result.
    pub result: Operand,
    /// The convention whose registers these are.
    pub convention: &'static CallingConvention,
}

impl CallingConvention {
    /// `None` if this convention lacks a register or a type that `rule` asks for.
    pub fn lower(
        &'static self,
        operation: Operation,
        family: Family,
        rule: Placement,
    ) -> Option<Lowering> {
        let padding = self.halves.map(|halves| halves.padding);
        let argument = match (operation.argument(), rule.argument) {
            (value, _) if !value.is_16_bit() => self.wide(value, rule.wide, |p| p.argument)?,
            (_, Register::Integer) => Operand::InInteger(Extension::Zero),
            (_, Register::Float) => Operand::InFloat(padding?),
        };
        let result = match (operation.result(), rule.result) {
            (value, _) if !value.is_16_bit() => self.wide(value, rule.wide, |p| p.result)?,
            (Value::Complex | Value::ComplexBf16, Returns::In(Register::Integer))
                if rule.wide != Wide::AsStruct =>
            {
                Operand::Complex(ComplexResult::PackedInInteger)
            }
            (Value::Complex, _) => Operand::Complex(self.complex?),
            (Value::ComplexBf16, _) => Operand::Complex(self.complex_bf16.or(self.complex)?),
            (_, Returns::In(Register::Integer)) => Operand::InInteger(match family {
                Family::Aeabi => Extension::Sign,
                Family::Modes | Family::Gnu => Extension::Zero,
            }),
            (_, Returns::In(Register::Float)) => Operand::InFloat(padding?),
            (_, Returns::Both) => padding.map_or(Operand::Doubled, Operand::InBoth),
            (_, Returns::AsFloat) => Operand::AsFloat,
        };
        Some(Lowering { operation, argument, result, convention: self })
    }

    /// One of the [`plain_forms`](crate::plain_forms), as `halfrt.h` declares it.
    pub fn lower_plain(&'static self, operation: Operation) -> Option<Lowering> {
        let operand = |value: Value, side| match value {
            _ if value.is_16_bit() => Some(Operand::InInteger(Extension::Zero)),
            Value::Float(Type::F80 | Type::F128) => Some(Operand::Struct),
            _ => self.wide(value, Wide::AsInC, side),
        };
        let argument = operand(operation.argument(), |passed| passed.argument)?;
        let result = operand(operation.result(), |passed| passed.result)?;
        Some(Lowering { operation, argument, result, convention: self })
    }

    fn wide(&self, value: Value, wide: Wide, side: fn(Passed) -> Location) -> Option<Operand> {
        let passed = match (value, wide) {
            (Value::BitInt, _) => return Some(Operand::BitInt),
            (Value::Comparison, _) => return Some(Operand::Comparison),
            (Value::Float(format @ (Type::F32 | Type::F64)), Wide::InIntegers) => {
                return Some(Operand::Bits(format));
            }
            (Value::Float(Type::F128), Wide::InVector) => {
                return self.quad_vector.map(Operand::Vector);
            }
            (Value::Float(Type::F128), Wide::InIntegers) => Passed::INTEGERS,
            (Value::Float(Type::F32), _) => self.single,
            (Value::Float(Type::F64), _) => self.double,
            (Value::Float(Type::F80), _) => self.extended?,
            (Value::Float(Type::F128), _) => self.quad,
            (Value::Signed(128) | Value::Unsigned(128), _) => self.int128,
            (Value::Signed(_) | Value::Unsigned(_), _) => Passed::INTEGERS,
            (Value::Float(Type::F16 | Type::F16Alt | Type::Bf16), _)
            | (Value::Complex | Value::ComplexBf16, _) => return None,
        };
        Some(Operand::AsInC(value, side(passed)))
    }
}

/// The registers or the memory of one operand, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// One register.
    Register(&'static str),
    /// Several that share the value.
    Registers(&'static [&'static str]),
    /// The whole value in each of two registers.
    Both(&'static str, &'static str),
    /// This many bytes above the stack pointer, as it is just before the call.
    Stack(usize),
    /// Memory at the address that this place holds. `None` is the stack.
    Memory(Option<&'static str>),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Register(name) => f.write_str(name),
            Self::Registers(names) => names.iter().enumerate().try_for_each(|(index, name)| {
                write!(f, "{}{name}", if index == 0 { "" } else { ":" })
            }),
            Self::Both(integer, float) => write!(f, "{integer} and {float}"),
            Self::Stack(offset) => write!(f, "stack+{offset}"),
            Self::Memory(Some(register)) => write!(f, "memory at {register}"),
            Self::Memory(None) => write!(f, "memory at {}", Self::Stack(0)),
        }
    }
}

impl Lowering {
    /// Whether a routine that is lowered like this suits a call that is lowered like `call`.
    pub fn serves(&self, call: &Self) -> bool {
        let is_found = match (self.result, call.result) {
            (Operand::InBoth(_), Operand::InInteger(_) | Operand::InFloat(_))
            | (Operand::Doubled, Operand::InInteger(_) | Operand::AsFloat) => true,
            (left, wanted) => left == wanted,
        };
        self.argument == call.argument && is_found
    }

    /// Where each argument is. It is empty for [`Operand::Struct`], which C alone places.
    pub fn argument_places(&self) -> impl Iterator<Item = Place> {
        let count = if self.argument == Operand::BitInt { 2 } else { self.operation.arity() };
        (0..count).filter_map(|index| self.argument_place(index))
    }

    fn argument_place(&self, index: usize) -> Option<Place> {
        let integers = self.convention.integers;
        // The address of a result comes first.
        let is_in_memory = matches!(self.result_place(), Some(Place::Memory(_)));
        let position =
            index + usize::from(is_in_memory && self.convention.result_address.is_none());
        let in_integers = |bits: u32| {
            let registers = position..position + bits.div_ceil(integers.bits) as usize;
            let slot = position.saturating_sub(integers.arguments.len());
            let on_stack = Place::Stack(slot * integers.bits as usize / 8);
            integers.arguments.get(registers).map_or(on_stack, Place::Registers)
        };
        match self.argument {
            Operand::InFloat(_) => {
                let HalfRegisters { arguments, are_positional, .. } = self.convention.halves?;
                let register = arguments.get(if are_positional { position } else { index });
                Some(register.map_or(in_integers(16), |name| Place::Register(name)))
            }
            operand => self.place(operand, in_integers),
        }
    }

    /// Where the result is. It is `None` for [`Operand::Struct`].
    pub fn result_place(&self) -> Option<Place> {
        let integers = self.convention.integers;
        let place = self.place(self.result, |bits| {
            Place::Registers(&integers.results[..bits.div_ceil(integers.bits) as usize])
        });
        place.map(|place| match place {
            Place::Memory(first) => Place::Memory(self.convention.result_address.or(first)),
            _ => place,
        })
    }

    /// `in_integers` places a value of so many bits.
    fn place(&self, operand: Operand, in_integers: impl Fn(u32) -> Place) -> Option<Place> {
        let CallingConvention { integers, halves, single, .. } = *self.convention;
        let memory = Place::Memory(integers.arguments.first().copied());
        let at = |location, bits| match location {
            Location::Integers => in_integers(bits),
            Location::Split(name) | Location::Float(name) | Location::Vector(name) => {
                Place::Register(name)
            }
            Location::Stack => Place::Stack(0),
            Location::Indirect => memory,
            Location::X87 => Place::Register("st(0)"),
        };
        Some(match operand {
            Operand::InInteger(_) | Operand::BitInt | Operand::Comparison => in_integers(16),
            Operand::Complex(ComplexResult::PackedInInteger | ComplexResult::PackedAtTop) => {
                in_integers(32)
            }
            Operand::InFloat(_) | Operand::Complex(ComplexResult::PackedInFloat) => {
                Place::Register(halves?.result)
            }
            Operand::InBoth(_) => Place::Both(integers.results[0], halves?.result),
            Operand::Doubled => Place::Both(integers.results[0], integers.results[1]),
            // The low bits of a float are in the last of its registers.
            Operand::AsFloat if single.result == Location::Integers => {
                Place::Register(integers.results[(32 / integers.bits).max(1) as usize - 1])
            }
            Operand::AsFloat => at(single.result, 32),
            Operand::Complex(ComplexResult::TwoFloats) => Place::Registers(&halves?.arguments[..2]),
            Operand::Complex(ComplexResult::Indirect) => memory,
            Operand::AsInC(Value::Float(format), location) => at(location, format.bits()),
            Operand::AsInC(Value::Signed(bits) | Value::Unsigned(bits), location) => {
                at(location, bits)
            }
            Operand::Bits(format) => in_integers(format.bits()),
            Operand::Vector(name) => Place::Register(name),
            Operand::AsInC(..) | Operand::Struct => return None,
        })
    }
}
