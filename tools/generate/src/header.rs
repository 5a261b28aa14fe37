//! `include/halfrt.h`.

use halfrt_abi::{Operation, Type, Value, plain_forms};

fn c_type(value: Value) -> &'static str {
    match value {
        _ if value.is_16_bit() => "uint16_t",
        Value::Float(Type::F80) => "halfrt_f80",
        Value::Float(Type::F128) => "halfrt_f128",
        _ => value.c_type(),
    }
}

fn prototype(operation: Operation) -> String {
    let names =
        if operation.arity() == 1 { &["value"] } else { &["a", "b", "c"][..operation.arity()] };
    let parameter = |name| format!("{} {name}", c_type(operation.argument()));
    let parameters: Vec<_> = names.iter().map(parameter).collect();
    let is_float = |value| matches!(value, Value::Float(Type::F32 | Type::F64));
    let passes_floats = is_float(operation.argument()) || is_float(operation.result());
    let guard = if passes_floats { "HALFRT_PASSES_FLOATS " } else { "" };
    // halfrt_math.h calls these from its own noexcept functions.
    let promise = if matches!(operation, Operation::Convert(..)) { "" } else { " HALFRT_NOEXCEPT" };
    format!(
        "{guard}{} halfrt_{operation}({}){promise};",
        c_type(operation.result()),
        parameters.join(", ")
    )
}

/// A macro over the function `name`, given which of its parameters take bits. `None` if none does.
pub fn bits_check(name: &str, take_bits: &[bool]) -> Option<String> {
    let parameters = &["a", "b", "c"][..take_bits.len()];
    let argument = |(parameter, &takes_bits): (&&str, &bool)| match takes_bits {
        true => format!("HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE({parameter})"),
        false => parameter.to_string(),
    };
    let arguments = Vec::from_iter(parameters.iter().zip(take_bits).map(argument)).join(", ");
    let text = format!("#define {name}({}) {name}({arguments})", parameters.join(", "));
    take_bits.contains(&true).then_some(text)
}

fn prototypes(are_conversions: bool) -> String {
    let wanted =
        plain_forms().filter(|plain| matches!(plain, Operation::Convert(..)) == are_conversions);
    wanted.map(prototype).collect::<Vec<_>>().join("\n")
}

pub fn render() -> String {
    let check = |plain: Operation| {
        bits_check(&format!("halfrt_{plain}"), &vec![plain.argument().is_16_bit(); plain.arity()])
    };
    let text_checks = ["halfrt_f16_to_text", "halfrt_bf16_to_text"]
        .map(|name| bits_check(name, &[false, false, true]));
    let checks = Vec::from_iter(plain_forms().map(check).chain(text_checks).flatten());
    include_str!("halfrt.h.in")
        .replace("@CONVERSIONS@", &prototypes(true))
        .replace("@ARITHMETIC@", &prototypes(false))
        .replace("@CHECKS@", &checks.join("\n"))
        .replace("@SANITIZER@", &crate::sanitizer::for_api())
}
