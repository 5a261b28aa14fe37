//! The Rust source of one C entry point. It moves bits, and calls the operation's function in `operations`.

use crate::operands::{self, InRust};
use crate::shims::{self, Plan};
use halfrt_abi::{Abi, Architecture, Routine, Target, Variant, anchor};
use halfrt_abi::{Lowering, ObjectFormat, Operand, Operation, Platform, System, Value};
use std::collections::BTreeSet;

/// The entry point of an operation, in a module that also has the items `extras`.
pub fn render(
    platform: &Platform,
    name: &str,
    lowering: Lowering,
    extras: &str,
) -> Result<String, String> {
    module(platform, name, lowering, extras, Function::of)
}

/// The entry point of a standard name, with the marks by which `halfrt inspect` knows it. They stand
/// inside its module, so that they are linked just when the routine is.
pub fn standard(
    target: &Target,
    abi: Abi,
    routine: &Routine,
    lowering: Lowering,
) -> Result<String, String> {
    let platform = &target.platform;
    let marks = format!(".ident \"{}\"\n.ident \"{}\"", target.mark(abi), abi.mark(routine.name));
    let extras = hiding(platform, routine.name) + &in_elf(platform, &marks);
    render(platform, routine.name, lowering, &extras)
}

/// The entry point of a variant. The packer copies this object, and renames the copy's function and its
/// `anchor` symbol after the standard name.
pub fn variant(platform: &Platform, variant: &Variant) -> Result<String, String> {
    let name = variant.to_string();
    let anchor = format!(
        "#[cfg(feature = \"archive\")]\n#[unsafe(no_mangle)]\nstatic {}: () = ();\n",
        anchor(&name)
    );
    let is_wasm = platform.object_format == ObjectFormat::Wasm;
    render(platform, &name, variant.lowering, if is_wasm { "" } else { &anchor })
}

/// A `.hidden` directive for `name`, so that a Rust user's shared library does not export it.
pub fn hiding(platform: &Platform, name: &str) -> String {
    let is_firmware = platform.system == System::Firmware;
    if is_firmware { String::new() } else { in_elf(platform, &format!(".hidden {name}")) }
}

fn in_elf(platform: &Platform, lines: &str) -> String {
    match platform.object_format == ObjectFormat::Elf && platform.convention.has_stable_assembly {
        true => format!("core::arch::global_asm!({lines:?});\n"),
        false => String::new(),
    }
}

/// A module, which the compiler makes an object file of its own. `function` gets the lowering that is
/// left for Rust, once a shim has done its part.
pub fn module(
    platform: &Platform,
    name: &str,
    lowering: Lowering,
    extras: &str,
    function: impl Fn(Lowering) -> Option<Function>,
) -> Result<String, String> {
    let mut extras = extras.to_owned();
    // Mark the object as soft-float. LLVM omits this attribute, and without it lld would link the object
    // into a hard-float program.
    if platform.architecture() == Architecture::Arm && platform.convention.halves.is_none() {
        extras += "core::arch::global_asm!(\".eabi_attribute Tag_ABI_VFP_args, 0\");\n";
    }
    let items = items(name, shims::plan(platform, lowering), function).ok_or_else(|| {
        format!("neither a Rust type nor a shim serves {name}, which is {lowering:?}")
    })?;
    Ok(format!("pub mod {name} {{\n{extras}{items}}}\n\n"))
}

fn items(
    name: &str,
    plan: Plan,
    function: impl Fn(Lowering) -> Option<Function>,
) -> Option<String> {
    let assembly = |lines: String| {
        let lines = lines.lines().map(|line| format!("{:?},\n", line.trim().replace("NAME", name)));
        String::from_iter(lines) + "compute = sym compute"
    };
    let naked = |assembly: String| {
        format!(
            "#[unsafe(no_mangle)]\n#[unsafe(naked)]\n\
             pub extern \"C\" fn {name}() {{\ncore::arch::naked_asm!({assembly})\n}}\n"
        )
    };
    Some(match plan {
        Plan::Function(lowering) => function(lowering)?
            .by_value(&format!("#[unsafe(no_mangle)]\npub extern \"C\" fn {name}")),
        Plan::Shim(inner, lines) => {
            function(inner)?.by_value("extern \"C\" fn compute") + &naked(assembly(lines))
        }
        Plan::StackShim(inner, lines) => function(inner)?.by_address() + &naked(assembly(lines)),
        Plan::DescribedShim(inner, lines) => format!(
            "{}unsafe extern \"C\" {{\npub fn {name}();\n}}\ncore::arch::global_asm!({});\n",
            function(inner)?.by_value("extern \"C\" fn compute"),
            assembly(lines)
        ),
        Plan::Leaf(assembly) => naked(assembly),
    })
}

/// The parts of a function.
pub struct Function {
    definitions: String,
    /// Each parameter's name and type.
    parameters: Vec<(&'static str, String)>,
    result: String,
    body: String,
}

impl Function {
    /// `call` gives the expression that computes the result from a list of values.
    pub fn new(arguments: Vec<InRust>, result: InRust, call: impl Fn(&str) -> String) -> Self {
        let named = || ["a", "b", "c", "d"].into_iter().zip(&arguments);
        let parameters =
            named().map(|(name, argument)| (name, argument.type_name.clone())).collect();
        let values =
            Vec::from_iter(named().map(|(name, argument)| argument.conversion.replace('$', name)));
        let call = call(&values.join(", "));
        let body = match result.conversion.as_str() {
            "$" => call,
            conversion => format!("let result = {call};\n{}", conversion.replace('$', "result")),
        };
        let types =
            BTreeSet::from_iter(arguments.iter().chain([&result]).map(|one| one.definition));
        let definitions = format!("use crate::operations;\n{}\n", String::from_iter(types));
        Self { definitions, parameters, result: result.type_name, body }
    }

    fn of(lowering: Lowering) -> Option<Self> {
        let argument = operands::argument(lowering.argument, lowering.convention)?;
        let mut arguments = vec![argument; lowering.operation.arity()];
        // A `_BitInt` is followed by its precision.
        arguments
            .extend((lowering.argument == Operand::BitInt).then(|| operands::typed("i32", "$")));
        let result = operands::result(lowering.result, lowering.convention)?;
        let name = function_name(lowering.operation);
        Some(Self::new(arguments, result, |values| format!("operations::{name}({values})")))
    }

    fn names(&self) -> String {
        Vec::from_iter(self.parameters.iter().map(|&(name, _)| name)).join(", ")
    }

    fn returning(&self) -> String {
        if self.result == "()" { String::new() } else { format!(" -> {}", self.result) }
    }

    fn declared(&self) -> String {
        Vec::from_iter(self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}")))
            .join(", ")
    }

    fn by_value(&self, start: &str) -> String {
        let Self { definitions, body, .. } = self;
        format!("{definitions}{start}({}){} {{\n{body}\n}}\n", self.declared(), self.returning())
    }

    /// For 32-bit x86, where `fastcall` takes the address in ecx.
    fn by_address(&self) -> String {
        let (Self { definitions, result, body, .. }, names) = (self, self.names());
        format!(
            "{definitions}#[repr(C, packed(4))] struct Arguments {{ {} }}\n\
             unsafe extern \"fastcall\" fn compute(arguments: *const Arguments) -> {result} {{\n\
             // SAFETY: the shim passes the address of the caller's arguments.\n\
             let Arguments {{ {names} }} = unsafe {{ arguments.read() }};\n{body}\n}}\n",
            self.declared()
        )
    }
}

/// Each function is named after its operation, except that the integer conversions share generic ones.
fn function_name(operation: Operation) -> String {
    match operation {
        Operation::Convert(Value::Signed(_) | Value::Unsigned(_), to) => {
            format!("integer_to_{to}")
        }
        Operation::Convert(from, to @ (Value::Signed(_) | Value::Unsigned(_))) => {
            format!("{from}_to_integer::<{to}>")
        }
        _ => operation.to_string(),
    }
}
