//! `include/halfrt.hpp`.

use halfrt_abi::{MathFunction, MathType, Type};

fn definition(function: MathFunction) -> String {
    let cpp_type = |kind: MathType| kind.c_type(false).replace("_Float16", "T");
    let parameters = || function.parameters.iter().copied().zip(["a", "b", "c"]);
    let list = |item: &dyn Fn(MathType, &str) -> String| {
        Vec::from_iter(parameters().map(|(kind, name)| item(kind, name))).join(", ")
    };
    let declared = list(&|kind, name| format!("{} {name}", cpp_type(kind)).replace("* ", "*"));
    let arguments = list(&|kind, name| match kind {
        MathType::Real => format!("detail::bits({name})"),
        MathType::RealPointer => format!("detail::output<T>{{{name}}}"),
        _ => name.into(),
    });
    let [half, bfloat] = [Type::F16, Type::Bf16].map(|format| function.plain_name(format));
    let mut call = format!("detail::pick<T, {half}, {bfloat}>()({arguments})");
    if function.result == MathType::Real {
        call = format!("detail::value<T>({call})");
    }
    let (result, name) = (cpp_type(function.result), function.name);
    let is_count =
        |kind: &MathType| matches!(kind, MathType::Int | MathType::Long | MathType::LongLong);
    let refusal = match function.parameters.iter().any(is_count) {
        true => format!(
            "\ntemplate <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void {name}(T, N) = delete;"
        ),
        false => String::new(),
    };
    format!(
        "template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline {result} {name}({declared}) noexcept\n\
         {{ return {call}; }}{refusal}"
    )
}

pub fn render() -> String {
    let functions = Vec::from_iter(crate::math::named().map(definition)).join("\n");
    include_str!("halfrt.hpp.in")
        .replace("@TYPES@", include_str!("types.hpp.in"))
        .replace("@TEXT@", include_str!("text.hpp.in"))
        .replace("@STREAMS@", include_str!("streams.hpp.in"))
        .replace("@RANGES@", include_str!("ranges.hpp.in"))
        .replace("@STANDARD@", include_str!("standard.hpp.in"))
        .replace("@MATH@", &functions)
}
