//! `include/halfrt_math.h`.

use crate::checks::{BITS, INTEGER, checking};
use halfrt_abi::{MathFunction, MathType, Type, math_functions};

fn prototype(function: &MathFunction, name: impl ToString, is_plain: bool) -> String {
    function.signature(is_plain).to_string().replacen('(', &(name.to_string() + "("), 1)
}

/// A C type for one of the formats, with the header's functions that take it to bits and back.
struct Typed {
    format: Type,
    c_type: &'static str,
    attributes: &'static str,
}

impl Typed {
    fn casts(&self) -> String {
        let (Self { c_type, attributes, .. }, name) = (self, self.format.name());
        let cast = |function: String, to: &str, from: &str| {
            format!(
                "HALFRT_INLINE {attributes}{to} {function}({from} halfrt_from) HALFRT_NOEXCEPT\n\
                 {{ {to} halfrt_to; __builtin_memcpy(&halfrt_to, &halfrt_from, 2); return halfrt_to; }}"
            )
        };
        let casts = [
            cast(format!("halfrt_bits_of_{name}"), "uint16_t", c_type),
            cast(format!("halfrt_{name}_of_bits"), c_type, "uint16_t"),
        ];
        casts.join("\n")
    }

    /// The definition of `name`, as a call to the plain form of `function`.
    fn wrapper(&self, function: &MathFunction, name: &str) -> String {
        let (format, c_type) = (self.format.name(), |kind: MathType| {
            kind.c_type(false).replace("_Float16", self.c_type)
        });
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        let (mut before, mut after) = (String::new(), String::new());
        // Shorter names could meet a user's globals and macros.
        for (&kind, parameter) in
            function.parameters.iter().zip(["halfrt_a", "halfrt_b", "halfrt_c"])
        {
            parameters.push(format!("{} {parameter}", c_type(kind)).replace("* ", "*"));
            arguments.push(match kind {
                MathType::Real => format!("halfrt_bits_of_{format}({parameter})"),
                MathType::RealPointer => {
                    before += &format!("uint16_t {parameter}_bits; ");
                    after += &format!(" *{parameter} = halfrt_{format}_of_bits({parameter}_bits);");
                    format!("&{parameter}_bits")
                }
                _ => parameter.into(),
            });
        }
        // The parentheses avoid the macro of the same name.
        let mut call = format!("({})({})", function.plain_name(self.format), arguments.join(", "));
        if function.result == MathType::Real {
            call = format!("halfrt_{format}_of_bits({call})");
        }
        let result = c_type(function.result);
        let body = match function.result {
            MathType::Void => format!("{before}{call};{after}"),
            _ if after.is_empty() => format!("return {call};"),
            _ => format!("{before}{result} halfrt_result = {call};{after} return halfrt_result;"),
        };
        format!(
            "HALFRT_INLINE {result} {name}({}) HALFRT_NOEXCEPT\n{{ {body} }}",
            parameters.join(", ")
        )
    }
}

/// No library defines the half's casts, so they must be inlined even where nothing else is.
const HALF: Typed = Typed {
    format: Type::F16,
    c_type: "_Float16",
    attributes: "__attribute__((__always_inline__)) ",
};
const BFLOAT: Typed = Typed { format: Type::Bf16, c_type: "__bf16", attributes: "" };

/// The real functions that C names.
pub fn named() -> impl Iterator<Item = MathFunction> {
    math_functions()
        .filter(|function| function.is_in_c() && !function.parameters.contains(&MathType::Complex))
}

/// A compiler does the others itself, with no call, and no mode changes their results.
fn is_called(function: &MathFunction) -> bool {
    !["fabs", "copysign", "nan", "nans"].contains(&function.name)
}

fn inline_halves() -> String {
    let wrapper =
        |function: MathFunction| HALF.wrapper(&function, &function.standard_name().to_string());
    Vec::from_iter(named().filter(is_called).map(wrapper)).join("\n")
}

/// The name by which GCC's code calls a standard function.
fn opaque_name(function: &MathFunction) -> String {
    format!("halfrt_call_{}", function.standard_name())
}

/// Declares each function again under its opaque name, and makes the standard name stand for that.
fn for_gcc(is_complex: bool) -> String {
    let renaming = |function: MathFunction| {
        let (name, own) = (function.standard_name(), opaque_name(&function));
        let prototype = prototype(&function, &own, false);
        format!(
            "HALFRT_OPAQUE({prototype}, HALFRT_VARIANT_{name}, \"{name}\")\n#define {name} {own}"
        )
    };
    let is_wanted = |function: &MathFunction| {
        function.is_in_c()
            && is_called(function)
            && function.parameters.contains(&MathType::Complex) == is_complex
    };
    Vec::from_iter(math_functions().filter(is_wanted).map(renaming)).join("\n")
}

/// What refuses a floating argument for each parameter. `bits` is the check of a 16-bit value.
fn checks_of(function: &MathFunction, bits: Option<&'static str>) -> Vec<Option<&'static str>> {
    let check = |kind: &MathType| match kind {
        MathType::Real | MathType::Complex => bits,
        MathType::Int | MathType::Long | MathType::LongLong => INTEGER,
        _ => None,
    };
    function.parameters.iter().map(check).collect()
}

/// The checks of the functions that take a typed value and a count, under the names that `name` gives.
fn count_checks(name: fn(&MathFunction) -> String) -> String {
    let check = |function| checking(&name(&function), &checks_of(&function, None));
    Vec::from_iter(named().filter_map(check)).join("\n")
}

pub fn render() -> String {
    let standard = |is_complex| {
        let declaration = |function: MathFunction| {
            let prototype = prototype(&function, function.standard_name(), false);
            (function.is_in_c() && function.parameters.contains(&MathType::Complex) == is_complex)
                .then(|| format!("__extension__ HALFRT_PASSES_FLOATS {prototype} HALFRT_NOEXCEPT;"))
        };
        Vec::from_iter(math_functions().filter_map(declaration)).join("\n")
    };
    let plain = |format| {
        let all = math_functions().filter(|function| function.plain_formats().contains(&format));
        Vec::from_iter(all.map(|function| {
            let text = prototype(&function, function.plain_name(format), true);
            let excuse = if text.contains("long long") { "HALFRT_EXTENSION " } else { "" };
            format!("{excuse}{text} HALFRT_NOEXCEPT;")
        }))
        .join("\n")
    };
    let checks = math_functions().flat_map(|function| {
        let checks = checks_of(&function, BITS);
        let check = move |&format| checking(&function.plain_name(format).to_string(), &checks);
        function.plain_formats().iter().filter_map(check)
    });
    let bfloats =
        named().map(|function| BFLOAT.wrapper(&function, &function.bfloat_name().to_string()));
    include_str!("halfrt_math.h.in")
        .replace("@REAL@", &standard(false))
        .replace("@COMPLEX@", &standard(true))
        .replace("@REAL_FOR_GCC@", &for_gcc(false))
        .replace("@COMPLEX_FOR_GCC@", &for_gcc(true))
        .replace("@OPAQUE_COUNTS@", &count_checks(opaque_name))
        .replace("@HALF_COUNTS@", &count_checks(|function| function.standard_name().to_string()))
        .replace("@BFLOAT_COUNTS@", &count_checks(|function| function.bfloat_name().to_string()))
        .replace("@F16@", &plain(Type::F16))
        .replace("@BF16@", &plain(Type::Bf16))
        .replace("@HALF_CASTS@", &HALF.casts())
        .replace("@INLINE@", &inline_halves())
        .replace("@SANITIZED_PLAIN@", &crate::sanitizer::for_plain_math())
        .replace("@SANITIZED_STANDARD@", &crate::sanitizer::for_standard_math())
        .replace("@BFLOAT_CASTS@", &BFLOAT.casts())
        .replace("@BFLOAT@", &Vec::from_iter(bfloats).join("\n"))
        .replace("@CHECKS@", &Vec::from_iter(checks).join("\n"))
}
