//! The wrappers that tell MemorySanitizer what a function wrote through its pointers.

use halfrt_abi::{EXPORTS, Export, MathFunction, math_functions};

/// A wrapper, and a macro that gives it the function's name. `None` if the function writes nothing.
fn wrapper(name: &str, signature: &str) -> Option<String> {
    let (result, types) = signature.trim_end_matches(')').split_once('(')?;
    let parameters = Vec::from_iter(
        types.split(", ").zip('a'..).map(|(c_type, p)| (c_type, format!("halfrt_{p}"))),
    );
    let is_written = |c_type: &str| c_type.ends_with('*') && !c_type.starts_with("const");
    let mark = |(_, pointer): &(&str, String)| {
        let (condition, size) = match name {
            _ if name.ends_with("_array") => ("", format!("halfrt_c * sizeof *{pointer}")),
            _ if name.starts_with("halfrt_store_") => ("", "2".into()),
            _ if name.ends_with("_text") && name.contains("_to_") => {
                ("", "halfrt_result < halfrt_b ? halfrt_result + 1 : halfrt_b".into())
            }
            _ if name.ends_with("_text") => ("if (halfrt_result) ", "2".into()),
            "halfrt_symbols" => ("if (halfrt_b) ", "sizeof (size_t)".into()),
            _ => ("", format!("sizeof *{pointer}")),
        };
        format!(" {condition}__msan_unpoison({pointer}, {size});")
    };
    let marks =
        String::from_iter(parameters.iter().filter(|(c_type, _)| is_written(c_type)).map(mark));
    let list = |item: fn(&(&str, String)) -> String| {
        Vec::from_iter(parameters.iter().map(item)).join(", ")
    };
    let declared = list(|(c_type, name)| format!("{c_type} {name}").replace("* ", "*"));
    let call = format!("{name}({});{marks}", list(|(_, name)| name.clone()));
    let body = match result {
        "void " => call,
        _ => format!("{result}halfrt_result = {call} return halfrt_result;"),
    };
    let own = format!("halfrt_msan_{}", name.trim_start_matches("halfrt_"));
    (!marks.is_empty()).then(|| {
        format!(
            "__extension__ static __inline__ {result}{own}({declared})\n{{ {body} }}\n\
             #undef {name}\n#define {name} {own}"
        )
    })
}

fn joined(wrappers: impl Iterator<Item = Option<String>>) -> String {
    Vec::from_iter(wrappers.flatten()).join("\n")
}

pub fn for_api() -> String {
    joined(EXPORTS.iter().map(|export| match export {
        Export::Api { name, signature } => wrapper(name, signature),
        _ => None,
    }))
}

pub fn for_plain_math() -> String {
    joined(math_functions().flat_map(|function| {
        function.plain_formats().iter().map(move |&format| {
            wrapper(&function.plain_name(format).to_string(), &function.signature(true).to_string())
        })
    }))
}

pub fn for_standard_math() -> String {
    joined(math_functions().filter(MathFunction::is_in_c).map(|function| {
        wrapper(&function.standard_name().to_string(), &function.signature(false).to_string())
    }))
}
