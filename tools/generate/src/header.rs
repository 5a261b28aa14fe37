//! `include/halfrt.h`.

use halfrt_abi::{Symbol, Type, conversions};

fn c_type(format: Type) -> &'static str {
    match format {
        Type::F16 | Type::F16Alt | Type::Bf16 => "uint16_t",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::F80 => "halfrt_f80",
        Type::F128 => "halfrt_f128",
    }
}

fn prototype(symbol: &Symbol) -> String {
    format!("{} halfrt_{}({} value);", c_type(symbol.to), symbol.operation(), c_type(symbol.from))
}

pub fn render() -> String {
    let prototypes: Vec<_> = conversions().map(prototype).collect();
    include_str!("halfrt.h.in").replace("@CONVERSIONS@", &prototypes.join("\n"))
}
