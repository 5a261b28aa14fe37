//! `include/halfrt_math.h`.

use halfrt_abi::{MathFunction, Type, math_functions};

fn prototype(function: &MathFunction, name: impl ToString, is_plain: bool) -> String {
    function.signature(is_plain).to_string().replacen('(', &(name.to_string() + "("), 1)
}

pub fn render() -> String {
    let standard = math_functions().filter(MathFunction::is_standard).map(|function| {
        format!(
            "__extension__ {} HALFRT_NOEXCEPT;",
            prototype(&function, function.standard_name(), false)
        )
    });
    let plain = |format| {
        let all = math_functions().filter(|function| function.plain_formats().contains(&format));
        Vec::from_iter(
            all.map(|function| prototype(&function, function.plain_name(format), true) + ";"),
        )
        .join("\n")
    };
    include_str!("halfrt_math.h.in")
        .replace("@STANDARD@", &Vec::from_iter(standard).join("\n"))
        .replace("@F16@", &plain(Type::F16))
        .replace("@BF16@", &plain(Type::Bf16))
}
