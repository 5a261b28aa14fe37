//! `entry!` lines: a name, an operation, and the carriers of its arguments and result.

use halfrt_abi::{Convention, Family, Operation, Register, Returns, Routine, Type, Value, Wide};

pub fn line(name: &str, definition: &str) -> String {
    format!("entry!({name} = {definition});\n")
}

pub fn standard(routine: &Routine, convention: Convention) -> String {
    let is_signed = routine.family == Family::Aeabi;
    under(convention, routine.operation, if is_signed { "InSignedInteger" } else { "InInteger" })
}

/// `integer` is the carrier of a 16-bit result in an integer register.
pub fn under(convention: Convention, operation: Operation, integer: &str) -> String {
    let argument = match convention.argument {
        Register::Integer => "InInteger",
        Register::Float => "InFloat",
    };
    let result = match (convention.result, operation.result()) {
        (Returns::In(Register::Integer), Value::Complex) => "ComplexInInteger",
        (_, Value::Complex) => "ComplexInC",
        (Returns::In(Register::Integer), _) => integer,
        (Returns::In(Register::Float), _) => "InFloat",
        (Returns::Both, _) => "InBoth",
        (Returns::AsFloat, _) => "AsFloat",
    };
    definition(operation, [argument, result], |format| match (format, convention.wide) {
        (Type::F32, Wide::InIntegers) => "u32",
        (Type::F64, Wide::InIntegers) => "u64",
        (Type::F80, _) => "X87",
        (Type::F128, Wide::InVector) => "Vector",
        (Type::F128, _) => "Quad",
        _ => format.name(),
    })
}

pub fn plain(operation: Operation) -> String {
    let wide = |format: Type| if format.bits() > 64 { "Words" } else { format.name() };
    definition(operation, ["InInteger"; 2], wide)
}

/// `narrow` has the carriers of a 16-bit argument and of a 16-bit result.
fn definition(
    operation: Operation,
    narrow: [&str; 2],
    wide: impl Fn(Type) -> &'static str,
) -> String {
    let carrier = |value: Value, narrow: &str| match value {
        _ if value.is_16_bit() => narrow.to_owned(),
        Value::Float(format) => wide(format).to_owned(),
        Value::BitInt => "Limbs, precision: i32".to_owned(),
        Value::Comparison => "isize".to_owned(),
        integer => integer.to_string(),
    };
    let (first, result) =
        (carrier(operation.argument(), narrow[0]), carrier(operation.result(), narrow[1]));
    let more: String = (1..operation.arity()).map(|index| format!(", x{index}: {first}")).collect();
    format!("{operation}({first}{more}) -> {result}")
}
