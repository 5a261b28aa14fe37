//! The Rust source of one C entry point. It moves bits, and calls the operation's function in `arch`.

use crate::operands::{self, InRust};
use crate::shims::{self, Plan};
use halfrt_abi::{Abi, Architecture, MathFunction, Routine, Target};
use halfrt_abi::{Lowering, ObjectFormat, Operand, Operation, Platform, System, Value};
use std::collections::BTreeSet;

/// The entry point of an operation.
pub fn render(platform: &Platform, name: &str, lowering: Lowering) -> Result<String, String> {
    module(platform, name, lowering, Function::of)
}

/// The entry point of a standard name, with the marks by which `halfrt inspect` knows it.
pub fn standard(
    target: &Target,
    abi: Abi,
    routine: &Routine,
    lowering: Lowering,
) -> Result<String, String> {
    let platform = &target.platform;
    let module = render(platform, routine.name, lowering)?;
    if platform.object_format != ObjectFormat::Elf || !platform.convention.has_stable_assembly {
        return Ok(module);
    }
    // They stand inside the module, so that they are linked just when the routine is.
    let lines = format!(".ident \"{}\"\n.ident \"{}\"", target.mark(abi), routine.mark(abi));
    Ok(module.replacen(
        '{',
        &format!("{{\n#[cfg(not(twins_elsewhere))]\ncore::arch::global_asm!({lines:?});"),
        1,
    ))
}

/// A module, which the compiler makes an object file of its own. `function` gets the lowering that is
/// left for Rust, once a shim has done its part.
pub fn module(
    platform: &Platform,
    name: &str,
    lowering: Lowering,
    function: impl Fn(Lowering) -> Option<Function>,
) -> Result<String, String> {
    let mut extras = String::new();
    let anchor = Routine::find(name).map(|routine| routine.anchor().to_string());
    if let Some(anchor) = anchor.as_ref().filter(|_| platform.object_format != ObjectFormat::Wasm) {
        extras += &format!("#[unsafe(no_mangle)]\nstatic {anchor}: () = ();\n");
    }
    if anchor.is_some() || MathFunction::find(name).is_some() {
        // A visible standard name would leak from a Rust user's shared library.
        if platform.object_format == ObjectFormat::Elf
            && platform.system != System::Firmware
            && platform.convention.has_stable_assembly
        {
            let names = anchor.map_or(name.into(), |anchor| format!("{name}, {anchor}"));
            extras += &format!("core::arch::global_asm!(\".hidden {names}\");\n");
        }
    }
    // LLVM leaves this mark out, and lld then lets the object into a hard-float program.
    if platform.architecture() == Architecture::Arm && platform.convention.halves.is_none() {
        extras += "core::arch::global_asm!(\".eabi_attribute Tag_ABI_VFP_args, 0\");\n";
    }
    let items =
        items(platform, name, shims::plan(platform, lowering), function).ok_or_else(|| {
            format!("neither a Rust type nor a shim serves {name}, which is {lowering:?}")
        })?;
    Ok(format!("pub mod {name} {{\n{extras}{items}}}\n\n"))
}

fn items(
    platform: &Platform,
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
        Plan::Function(lowering) => match (function(lowering)?, shims::direct_jump(platform)) {
            (Function { forwards_to: Some(twin), .. }, Some(lines)) => {
                let declaration =
                    format!("unsafe extern \"C\" {{\n#[link_name = {twin:?}]\nfn compute();\n}}\n");
                declaration + &naked(assembly(lines))
            }
            (function, _) => {
                function.by_value(&format!("#[unsafe(no_mangle)]\npub extern \"C\" fn {name}"))
            }
        },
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
    forwards_to: Option<String>,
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
        let definitions =
            format!("#[allow(unused_imports)]\nuse crate::arch;\n{}\n", String::from_iter(types));
        Self { definitions, parameters, result: result.type_name, body, forwards_to: None }
    }

    fn of(lowering: Lowering) -> Option<Self> {
        let argument = operands::argument(lowering.argument, lowering.convention)?;
        let mut arguments = vec![argument; lowering.operation.arity()];
        // The precision.
        arguments
            .extend((lowering.argument == Operand::BitInt).then(|| operands::typed("i32", "$")));
        let result = operands::result(lowering.result, lowering.convention)?;
        let name = function_name(lowering.operation);
        Some(Self::new(arguments, result, |values| format!("arch::{name}({values})")))
    }

    /// Leaves the work to a C function of the same type.
    pub fn forwarding(mut self, name: &str) -> Self {
        let declaration = format!("fn {name}({}){};", self.declared(), self.returning());
        self.definitions += &format!("unsafe extern \"C\" {{\nsafe {declaration}\n}}\n");
        self.body = format!("{name}({})", self.names());
        self.forwards_to = Some(name.into());
        self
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
