//! The entry points of the math functions.

use crate::entry::{self, Function};
use crate::operands::{self, InRust};
use halfrt_abi::{
    Lowering, MathFunction, MathMethod, MathType, Operand, Placement, Target, Type, math_functions,
};

/// The plain forms and the variants, which no setting changes.
pub fn forms(target: &'static Target) -> Result<String, String> {
    let mut all = Vec::new();
    for function in math_functions() {
        let plain = |&format| {
            (function.plain_name(format).to_string(), function, format, Placement::INTEGER)
        };
        all.extend(function.plain_formats().iter().map(plain));
    }
    for function in target.math_functions() {
        for rule in target.math_placements() {
            let name = function.variant_name(rule).to_string();
            if all.iter().all(|(other, ..)| *other != name) {
                all.push((name, function, standard_format(&function), rule));
            }
        }
    }
    all.into_iter()
        .map(|(name, function, format, rule)| render(target, &name, function, format, rule, ""))
        .collect()
}

pub fn standard_names(target: &'static Target, rule: Placement) -> Result<String, String> {
    let source = |function: MathFunction| {
        let name = function.standard_name().to_string();
        render(
            target,
            &name,
            function,
            standard_format(&function),
            rule,
            &entry::hiding(&target.platform, &name),
        )
    };
    target.math_functions().map(source).collect()
}

fn standard_format(function: &MathFunction) -> Type {
    function.standard_format.expect("a target lists only functions with a standard name")
}

fn render(
    target: &'static Target,
    name: &str,
    function: MathFunction,
    format: Type,
    rule: Placement,
    extras: &str,
) -> Result<String, String> {
    let lowering = crate::lowered(name, function.lower(target.platform.convention, rule))?;
    entry::module(&target.platform, name, lowering, extras, |inner| {
        computing(&function, format, rule, inner)
    })
}

fn computing(
    function: &MathFunction,
    format: Type,
    rule: Placement,
    lowering: Lowering,
) -> Option<Function> {
    use MathType::*;
    let convention = lowering.convention;
    let in_c = |name: &str| Some(operands::typed(name, "$"));
    let typed = |kind, halves: &dyn Fn(Operand) -> Option<InRust>, operand| match kind {
        Real | Complex => halves(operand),
        Int => in_c("core::ffi::c_int"),
        Long => in_c("core::ffi::c_long"),
        LongLong => in_c("core::ffi::c_longlong"),
        IntPointer => in_c("operations::math::Out<'static, core::ffi::c_int>"),
        RealPointer => in_c("operations::math::Out<'static, u16>"),
        Text => in_c("operations::math::Text"),
        Void => in_c("()"),
        _ => None,
    };
    let argument = |&kind: &MathType| {
        let operand = match kind {
            Complex => Operand::Complex(convention.complex_argument(rule)?),
            _ => lowering.argument,
        };
        typed(kind, &|operand| operands::argument(operand, convention), operand)
    };
    let arguments = function.parameters.iter().map(argument).collect::<Option<_>>()?;
    let result =
        typed(function.result, &|operand| operands::result(operand, convention), lowering.result)?;

    let (name, format) = (function.original_name(), format.name().to_uppercase());
    Some(Function::new(arguments, result, |values| match (function.method, function.parameters) {
        (MathMethod::Integers, _) => {
            format!("operations::math::{name}(crate::format::{format}, {values})")
        }
        (MathMethod::Table, _) => {
            let name = if name == "logp1" { "log1p" } else { name };
            let function = format!("&crate::math::tables::{name}::{format}");
            // A closure belongs to this module, and so to this entry point's object file.
            let rest =
                format!("#[inline(never)] |bits| operations::math::untabulated({function}, bits)");
            format!("operations::math::unary({function}, {values}, {rest})")
        }
        (MathMethod::Composed, [_]) => {
            format!("operations::math::complex_unary({values}, crate::math::complex::{name})")
        }
        (MathMethod::Composed, _) => {
            format!("operations::math::complex_binary({values}, crate::math::complex::{name})")
        }
    }))
}
