//! The macros that keep a floating argument from turning into an integer.

/// The macros of halfrt.h that refuse a floating argument.
pub const BITS: Option<&str> = Some("HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE");
pub const INTEGER: Option<&str> = Some("HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE");

/// A macro over the function `name`, given the check of each parameter. `None` if none has one.
pub fn checking(name: &str, checks: &[Option<&str>]) -> Option<String> {
    let parameters = &["a", "b", "c"][..checks.len()];
    let argument = |(parameter, check): (&&str, &Option<&str>)| match check {
        Some(check) => format!("{check}({parameter})"),
        None => parameter.to_string(),
    };
    let arguments = Vec::from_iter(parameters.iter().zip(checks).map(argument)).join(", ");
    let text = format!("#define {name}({}) {name}({arguments})", parameters.join(", "));
    checks.iter().any(Option::is_some).then_some(text)
}
