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
    format!("{} halfrt_{operation}({});", c_type(operation.result()), parameters.join(", "))
}

fn prototypes(are_conversions: bool) -> String {
    let wanted =
        plain_forms().filter(|plain| matches!(plain, Operation::Convert(..)) == are_conversions);
    wanted.map(prototype).collect::<Vec<_>>().join("\n")
}

pub fn render() -> String {
    include_str!("halfrt.h.in")
        .replace("@CONVERSIONS@", &prototypes(true))
        .replace("@ARITHMETIC@", &prototypes(false))
}
