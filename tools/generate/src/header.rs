//! `include/halfrt.h`.

use crate::checks::{BITS, checking};
use halfrt_abi::{EXPORTS, Export, Operation, Type, Value, plain_forms};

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

fn mode_checks() -> String {
    let check = |export: &Export| match export {
        Export::Api { name, signature } if signature.ends_with("size_t, int)") => Some(format!(
            "#define {name}(a, b, c, ...) {name}(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))"
        )),
        _ => None,
    };
    Vec::from_iter(EXPORTS.iter().filter_map(check)).join("\n")
}

fn prototypes(are_conversions: bool) -> String {
    let wanted =
        plain_forms().filter(|plain| matches!(plain, Operation::Convert(..)) == are_conversions);
    wanted.map(prototype).collect::<Vec<_>>().join("\n")
}

/// The encodings of a format's limits, and its functions that classify.
fn classes(format: Type, fraction_bits: u32) -> String {
    let (name, upper) = (format.name(), format.name().to_uppercase());
    let least_normal = 1 << fraction_bits;
    let (infinity, one) = (0x8000 - least_normal, 0x4000 - least_normal);
    let limits = [
        ("MAX", infinity - 1),
        ("LOWEST", 0x8000 + infinity - 1),
        ("MIN", least_normal),
        ("TRUE_MIN", 1),
        ("EPSILON", one - fraction_bits * least_normal),
        ("INFINITY", infinity),
        ("NAN", infinity + least_normal / 2),
    ];
    let mut lines = Vec::from(
        limits.map(|(limit, bits)| format!("#define HALFRT_{upper}_{limit}_BITS {bits:#06x}")),
    );
    let (magnitude, infinity) = ("(halfrt_bits & 0x7fff)", format!("HALFRT_{upper}_INFINITY_BITS"));
    let tests = [
        ("isnan", format!("{magnitude} > {infinity}")),
        ("isinf", format!("{magnitude} == {infinity}")),
        ("isfinite", format!("{magnitude} < {infinity}")),
        ("isnormal", format!("{magnitude} >= HALFRT_{upper}_MIN_BITS && {magnitude} < {infinity}")),
        ("signbit", "halfrt_bits >> 15".into()),
    ];
    for (function, test) in tests {
        let function = format!("halfrt_{name}_{function}");
        lines.push(format!("HALFRT_CONSTEXPR int {function}(uint16_t halfrt_bits) HALFRT_NOEXCEPT {{ return {test}; }}"));
        lines.extend(checking(&function, &[BITS]));
    }
    lines.push(format!(
        "#define halfrt_{name}_fpclassify(bits) HALFRT_FPCLASSIFY(bits, HALFRT_{upper}_MIN_BITS, {infinity})"
    ));
    lines.join("\n")
}

pub fn render() -> String {
    let check = |plain: Operation| {
        checking(
            &format!("halfrt_{plain}"),
            &vec![BITS.filter(|_| plain.argument().is_16_bit()); plain.arity()],
        )
    };
    let text_checks = ["f16", "bf16"].into_iter().flat_map(|format| {
        ["text", "scientific_text"]
            .map(|form| checking(&format!("halfrt_{format}_to_{form}"), &[None, None, BITS]))
    });
    let checks = Vec::from_iter(plain_forms().map(check).chain(text_checks).flatten());
    include_str!("halfrt.h.in")
        .replace("@CONVERSIONS@", &prototypes(true))
        .replace("@ARITHMETIC@", &prototypes(false))
        .replace("@F16_CLASSES@", &classes(Type::F16, 10))
        .replace("@BF16_CLASSES@", &classes(Type::Bf16, 7))
        .replace("@CHECKS@", &checks.join("\n"))
        .replace("@MODE_CHECKS@", &mode_checks())
        .replace("@SANITIZER@", &crate::sanitizer::for_api())
}
