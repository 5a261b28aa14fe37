//! `include/halfrt_math.h`.

use crate::header::bits_check;
use halfrt_abi::{MathFunction, MathType, Type, math_functions};

fn prototype(function: &MathFunction, name: impl ToString, is_plain: bool) -> String {
    function.signature(is_plain).to_string().replacen('(', &(name.to_string() + "("), 1)
}

pub fn render() -> String {
    let standard = |is_complex| {
        let declaration = |function: MathFunction| {
            let prototype = prototype(&function, function.standard_name(), false);
            (function.is_standard && function.parameters.contains(&MathType::Complex) == is_complex)
                .then(|| format!("__extension__ HALFRT_PASSES_FLOATS {prototype} HALFRT_NOEXCEPT;"))
        };
        Vec::from_iter(math_functions().filter_map(declaration)).join("\n")
    };
    let plain = |format| {
        let all = math_functions().filter(|function| function.plain_formats().contains(&format));
        Vec::from_iter(
            all.map(|function| prototype(&function, function.plain_name(format), true) + ";"),
        )
        .join("\n")
    };
    let checks = math_functions().flat_map(|function| {
        let takes_bits = |kind: &MathType| matches!(kind, MathType::Real | MathType::Complex);
        let parameters = Vec::from_iter(function.parameters.iter().map(takes_bits));
        let check =
            move |&format| bits_check(&function.plain_name(format).to_string(), &parameters);
        function.plain_formats().iter().filter_map(check)
    });
    include_str!("halfrt_math.h.in")
        .replace("@REAL@", &standard(false))
        .replace("@COMPLEX@", &standard(true))
        .replace("@F16@", &plain(Type::F16))
        .replace("@BF16@", &plain(Type::Bf16))
        .replace("@CHECKS@", &Vec::from_iter(checks).join("\n"))
}
