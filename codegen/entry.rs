//! The Rust source of one C entry point. It moves bits, and calls the operation's function in `arch`.

use crate::operands;
use crate::shims::{self, Plan};
use halfrt_abi::{Architecture, Routine};
use halfrt_abi::{Lowering, ObjectFormat, Operand, Operation, Platform, System, Value};

/// A module, which the compiler makes an object file of its own.
pub fn render(platform: &Platform, name: &str, lowering: Lowering) -> Result<String, String> {
    let mut extras = String::new();
    if let Some(routine) = Routine::find(name) {
        let anchor = routine.anchor();
        if platform.object_format != ObjectFormat::Wasm {
            extras += &format!("#[unsafe(no_mangle)]\nstatic {anchor}: () = ();\n");
        }
        // A visible standard name would leak from a Rust user's shared library.
        if platform.object_format == ObjectFormat::Elf
            && platform.system != System::Firmware
            && platform.convention.has_stable_assembly
        {
            extras += &format!("core::arch::global_asm!(\".hidden {name}, {anchor}\");\n");
        }
    }
    // LLVM leaves this mark out, and lld then lets the object into a hard-float program.
    if platform.architecture() == Architecture::Arm && platform.convention.halves.is_none() {
        extras += "core::arch::global_asm!(\".eabi_attribute Tag_ABI_VFP_args, 0\");\n";
    }
    let items = items(name, shims::plan(platform, lowering)).ok_or_else(|| {
        format!("neither a Rust type nor a shim serves {name}, which is {lowering:?}")
    })?;
    Ok(format!("pub mod {name} {{\nsuit_both_half_formats!();\n{extras}{items}}}\n\n"))
}

fn items(name: &str, plan: Plan) -> Option<String> {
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
        Plan::Function(lowering) => Function::of(lowering)?
            .by_value(&format!("#[unsafe(no_mangle)]\npub extern \"C\" fn {name}")),
        Plan::Shim(inner, lines) => {
            Function::of(inner)?.by_value("extern \"C\" fn compute") + &naked(assembly(lines))
        }
        Plan::StackShim(inner, lines) => {
            Function::of(inner)?.by_address() + &naked(assembly(lines))
        }
        Plan::DescribedShim(inner, lines) => format!(
            "{}unsafe extern \"C\" {{\npub fn {name}();\n}}\ncore::arch::global_asm!({});\n",
            Function::of(inner)?.by_value("extern \"C\" fn compute"),
            assembly(lines)
        ),
        Plan::Leaf(assembly) => naked(assembly),
    })
}

/// The parts of a function.
struct Function {
    definitions: String,
    /// Each parameter's name and type.
    parameters: Vec<(&'static str, String)>,
    result: String,
    body: String,
}

impl Function {
    fn of(lowering: Lowering) -> Option<Self> {
        let argument = operands::argument(lowering.argument, lowering.convention)?;
        let result = operands::result(lowering.result, lowering.convention)?;
        let names = &["a", "b", "c", "d"][..lowering.operation.arity()];
        let mut parameters = Vec::from_iter(names.iter().map(|&n| (n, argument.type_name.clone())));
        let mut values = Vec::from_iter(names.iter().map(|n| argument.conversion.replace('$', n)));
        if lowering.argument == Operand::BitInt {
            parameters.push(("precision", "i32".into()));
            values.push("precision".into());
        }
        let call = format!("arch::{}({})", function_name(lowering.operation), values.join(", "));
        let body = match result.conversion.as_str() {
            "$" => call,
            conversion => format!("let result = {call};\n{}", conversion.replace('$', "result")),
        };
        let definitions =
            format!("use crate::arch;\n{}\n{}\n", argument.definition, result.definition);
        Some(Self { definitions, parameters, result: result.type_name, body })
    }

    fn declared(&self) -> String {
        Vec::from_iter(self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}")))
            .join(", ")
    }

    fn by_value(&self, start: &str) -> String {
        let Self { definitions, result, body, .. } = self;
        format!("{definitions}{start}({}) -> {result} {{\n{body}\n}}\n", self.declared())
    }

    /// For 32-bit x86, where `fastcall` takes the address in ecx.
    fn by_address(&self) -> String {
        let Self { definitions, parameters, result, body } = self;
        let names = Vec::from_iter(parameters.iter().map(|&(name, _)| name)).join(", ");
        format!(
            "{definitions}#[repr(C, packed(4))] struct Arguments {{ {} }}\n\
             unsafe extern \"fastcall\" fn compute(arguments: *const Arguments) -> {result} {{\n\
             // SAFETY: the shim passes the address of the caller's arguments.\n\
             let Arguments {{ {names} }} = unsafe {{ arguments.read() }};\n{body}\n}}\n",
            self.declared()
        )
    }
}

/// An operation's function has its name, but one generic function serves every integer type.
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
