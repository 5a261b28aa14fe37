//! Casts from a real compiler: the calls that it makes, and checks that run its code.

use crate::case::{Call, INVALID};
use crate::check::{self, Check};
use crate::command::{output, run, scratch};
use crate::{inputs, objects, oracle, testbed::Testbed, toolchain::Compiler};
use halfrt_abi::{Abi, Operation, Routine, Type, Value};
pub use halfrt_probe::casts::Cast;
use halfrt_probe::casts::{Compile, Spellings, in_ir};
use halfrt_probe::observe::{self, Observed};
use std::cell::Cell;
use std::{fs, path::Path, path::PathBuf};

/// A compiler with some flags, and what it is asked to compile.
#[derive(Clone)]
pub struct Caller {
    /// A C identifier.
    pub name: String,
    /// The setting that is meant for it.
    pub abi: Abi,
    pub compiler: Compiler,
    pub operations: Vec<Operation>,
    /// What makes it compute a complex half in half precision.
    pub complex_flags: &'static str,
    /// If the compiler writes ELF for a target that has COFF: what assembles its output instead.
    pub assembler: Option<Compiler>,
}

pub struct Compiled {
    pub caller: Caller,
    /// Every call to a 16-bit routine, with its registers.
    pub calls: Vec<Observed>,
    pub casts: Vec<Cast>,
}

pub fn involves(operation: Operation, format: Type) -> bool {
    [operation.argument(), operation.result()].contains(&Value::Float(format))
}

pub fn is_float_conversion(operation: Operation) -> bool {
    matches!(operation, Operation::Convert(Value::Float(_), Value::Float(_)))
}

/// A caller at work in a folder.
struct Job<'a> {
    caller: &'a Caller,
    folder: PathBuf,
    files: Cell<u32>,
    may_use_ir: bool,
}

impl Compile for Job<'_> {
    fn compile_text(
        &self,
        text: &str,
        extension: &str,
        flags: &[&str],
    ) -> anyhow::Result<Option<(PathBuf, String)>> {
        let source =
            self.folder.join(format!("{}.{extension}", self.files.replace(self.files.get() + 1)));
        fs::write(&source, text)?;
        let (mut command, object) = (self.caller.compiler.capped(), source.with_extension("o"));
        let (stage, written) = match self.caller.assembler {
            Some(_) => ("-S", source.with_extension("s")),
            None => ("-c", object.clone()),
        };
        let ran =
            output(command.args(flags).args(["-w", stage]).arg(source).arg("-o").arg(&written));
        if let Some(assembler) = self.caller.assembler.as_ref().filter(|_| ran.status.success()) {
            let is_for_elf = |line: &str| {
                [".type", ".size", ".section"].iter().any(|word| line.trim().starts_with(word))
            };
            let text = fs::read_to_string(&written)?;
            fs::write(
                &written,
                Vec::from_iter(text.lines().filter(|line| !is_for_elf(line))).join("\n") + "\n",
            )?;
            assembler.compile(written.to_str().unwrap(), &[], object.clone());
        }
        Ok(ran.status.success().then(|| (object, String::from_utf8_lossy(&ran.stderr).into())))
    }
}

impl Job<'_> {
    /// Compiles from C, or failing that from LLVM IR. Several operations make one nameless batch.
    fn cast(&self, spellings: &Spellings, operations: &[Operation]) -> Option<Cast> {
        let (caller, first) = (self.caller, *operations.first()?);
        let function = |operation| format!("{}_{operation}", caller.name);
        let mut flags = match caller.is_gcc() {
            true => observe::GCC_FLAGS.to_vec(),
            false => observe::CLANG_FLAGS.to_vec(),
        };
        if first.result().is_complex() {
            flags.extend(caller.complex_flags.split_whitespace());
        }
        let attempt = |extension, source: &dyn Fn(&str, Operation) -> Option<String>| {
            let text: String =
                operations.iter().filter_map(|&op| source(&function(op), op)).collect();
            let text = Some(text).filter(|text| !text.is_empty())?;
            Cast::compile(self, (&function(first), first), (&text, extension), &flags).unwrap()
        };
        let from_c = || attempt("c", &|name, operation| spellings.in_c(name, operation));
        match first.result() {
            _ if caller.is_gcc() || !self.may_use_ir => from_c(),
            Value::Complex | Value::ComplexBf16 => from_c(),
            // C has no 128-bit integer on most 32-bit targets.
            _ if !is_float_conversion(first) => attempt("ll", &in_ir),
            _ => from_c().or_else(|| attempt("ll", &in_ir)),
        }
    }
}

impl Caller {
    pub fn is_gcc(&self) -> bool {
        matches!(self.abi, Abi::Gcc(_))
    }

    /// Compiles these operations from C with `halfrt_bind.h`, leaving out those that C cannot say.
    pub fn compile_bound(&self, header: &Path, group: &str, operations: &[Operation]) -> Vec<Cast> {
        let (name, compiler) =
            (format!("bound_{}", self.name), self.compiler.clone().including(header));
        let caller = Self { name, compiler, ..self.clone() };
        let folder = scratch(&format!("casts/{group}/{}", caller.name));
        let job = Job { caller: &caller, folder, files: Cell::new(0), may_use_ir: false };
        let spellings = Spellings::find(&job).unwrap();
        assert!(
            spellings.of(Value::Float(Type::F64)).is_some(),
            "{} refuses the header",
            self.name
        );
        operations.iter().filter_map(|&operation| job.cast(&spellings, &[operation])).collect()
    }

    /// `group` keeps its files apart from those of callers with the same name.
    pub fn compile(self, group: &str) -> Compiled {
        let folder = scratch(&format!("casts/{group}/{}", self.name));
        let job = Job { caller: &self, folder, files: Cell::new(0), may_use_ir: true };
        run(self.compiler.command().arg("--version"));
        let spellings = Spellings::find(&job).unwrap();
        let read = if self.is_gcc() { observe::in_rtl } else { observe::in_machine_ir };
        let (mut singles, integers): (Vec<_>, Vec<_>) =
            self.operations.iter().partition(|&&operation| {
                is_float_conversion(operation) || operation.result().is_complex()
            });
        // Few integer casts call a routine of their own. A batch shows which.
        let batches = [Type::F16, Type::Bf16].into_iter().filter_map(|format| {
            let batch = integers.iter().copied().filter(|&cast| involves(cast, format));
            job.cast(&spellings, &Vec::from_iter(batch))
        });
        let mut calls: Vec<_> = batches.flat_map(|batch| read(&batch.log)).collect();
        let is_called = |operation: &Operation| {
            calls
                .iter()
                .filter_map(|call| Routine::find(&call.name))
                .any(|r| r.operation == *operation)
        };
        singles.extend(integers.iter().copied().filter(is_called));
        let casts: Vec<_> =
            singles.into_iter().filter_map(|op| job.cast(&spellings, &[op])).collect();
        calls.extend(casts.iter().flat_map(|cast| read(&cast.log)));
        Compiled { caller: self, calls, casts }
    }
}

/// Whether halfrt's routines do the whole cast. Others are inline, or finished by another runtime.
pub fn is_served_alone(cast: &Cast) -> bool {
    let is_marker =
        |name: &str| objects::PLATFORM_NAMES.contains(&name) || name.contains("_unwind_");
    let names = objects::undefined(&cast.object);
    names.iter().all(|name| is_marker(name) || Routine::find(name).is_some())
        && cast.own_routine().is_some()
}

pub fn objects<'a>(casts: impl IntoIterator<Item = &'a Cast>) -> Vec<PathBuf> {
    casts.into_iter().map(|cast| cast.object.clone()).collect()
}

/// Runs a cast on those of `calls` for which C and the compiler promise the routine's result.
pub fn check(testbed: &Testbed, cast: &Cast, mut calls: Vec<Call>) -> Check {
    let operation = cast.operation;
    match (operation, operation.argument(), operation.result()) {
        // A product is computed inline unless it comes out as NaN.
        (Operation::ComplexMul | Operation::ComplexMulBf16, Value::Float(format), _) => {
            let infinity = 0x8000 - (1 << inputs::widths(format).1);
            let has_nan =
                |&input: &u128| inputs::unpack(input).iter().any(|part| part & 0x7fff > infinity);
            let inputs = inputs::edges(operation).into_iter().filter(has_nan);
            calls = inputs.map(|input| Call { input, ..Call::default() }).collect();
        }
        // C leaves the rest undefined.
        (.., Value::Signed(_) | Value::Unsigned(_)) => {
            calls.retain(|&call| oracle::outcome(operation, call).flags != INVALID);
        }
        // The compiler's own shift leaves a NaN signalling.
        (_, Value::Float(Type::Bf16), _) if objects::undefined(&cast.object).is_empty() => {
            calls.retain(|call| !(0x7f81..0x7fc0).contains(&(call.input & 0x7fff)));
        }
        _ => {}
    }
    check::by_pointer(testbed, cast.function.clone(), operation, calls)
}

impl Compiled {
    /// A host compiler's conversions between floats, but for those whose names hold a word of
    /// `lacking`, such as `bf16` or `f128_to_bf16`. Each of the rest must compile.
    pub fn on_host(name: &str, abi: Abi, compiler: Compiler, lacking: &str) -> Self {
        let compiles = |operation: &Operation| {
            let name = format!("_{operation}_");
            !lacking.split_whitespace().any(|word| name.contains(&format!("_{word}_")))
        };
        let operations = halfrt_abi::conversions().filter(compiles).collect();
        let compiled = Caller {
            name: name.into(),
            abi,
            compiler,
            operations,
            complex_flags: "",
            assembler: None,
        }
        .compile("host");
        assert_eq!(compiled.casts.len(), compiled.caller.operations.len(), "{name}");
        assert!(!compiled.calls.is_empty(), "{name} calls no routine");
        compiled
    }

    /// The casts that differ from the oracle in bits or flags. How they do is printed.
    pub fn failing_on_host(&self, probe: &crate::probe::Probe) -> Vec<String> {
        let check = |cast: &Cast| check(crate::testbed::HOST, cast, inputs::sample(cast.operation));
        let faults = check::faults(probe, &Vec::from_iter(self.casts.iter().map(check)), |o| o);
        let failing = self.casts.iter().zip(faults).filter_map(|(cast, fault)| {
            println!("{}", fault?);
            Some(cast.operation.to_string())
        });
        failing.collect()
    }
}
