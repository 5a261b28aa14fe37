//! The C that is put to the compiler, and which routines it turns that into.

use super::process::in_parallel;
use super::toolchain::{Toolchain, undefined};
use anyhow::Result;
use halfrt_abi::{Operation, Routine, Type, Value, conversions};
use std::path::PathBuf;

/// One operation, as the compiler compiled it.
pub struct Cast {
    pub operation: Operation,
    /// A function on pointers to the arguments and the result.
    pub function: String,
    pub object: PathBuf,
    /// Each 16-bit routine that it calls, whether or not halfrt knows it.
    pub calls: Vec<String>,
}

/// The C spellings of the types that this compiler has.
pub struct Spellings(Vec<(Value, &'static str)>);

/// For each type: ways to write it, with the condition under which each is right.
const CANDIDATES: [(Value, &[(&str, &str)]); 6] = [
    (
        Value::Float(Type::F16),
        &[
            ("_Float16", "!defined __ARM_FP16_FORMAT_ALTERNATIVE"),
            ("__fp16", "!defined __ARM_FP16_FORMAT_ALTERNATIVE"),
        ],
    ),
    (Value::Float(Type::F16Alt), &[("__fp16", "defined __ARM_FP16_FORMAT_ALTERNATIVE")]),
    (Value::Float(Type::Bf16), &[("__bf16", "1")]),
    (Value::Float(Type::F80), &[("long double", "__LDBL_MANT_DIG__ == 64")]),
    (Value::Float(Type::F128), &[("long double", "__LDBL_MANT_DIG__ == 113"), ("__float128", "1")]),
    (Value::Signed(128), &[("__int128", "1")]),
];

impl Spellings {
    pub fn find(tools: &Toolchain) -> Result<Self> {
        let found = in_parallel(&CANDIDATES, |&(value, ways)| {
            for (spelling, condition) in ways {
                let text = format!(
                    "#if !({condition})\n#error\n#endif\nvoid f({spelling} *a, float *b) {{ *a = *b; }}\n"
                );
                if tools.compile(&text, &[])?.is_some() {
                    return Ok(Some((value, *spelling)));
                }
            }
            Ok(None)
        })?;
        let mut all: Vec<_> = found.into_iter().flatten().collect();
        if all.iter().any(|&(value, _)| value == Value::Signed(128)) {
            all.push((Value::Unsigned(128), "unsigned __int128"));
            if tools.compile("_BitInt(192) wide;", &[])?.is_some() {
                all.push((Value::BitInt, "__int128"));
            }
        }
        all.extend([
            (Value::Float(Type::F32), "float"),
            (Value::Float(Type::F64), "double"),
            (Value::Signed(32), "__INT32_TYPE__"),
            (Value::Unsigned(32), "__UINT32_TYPE__"),
            (Value::Signed(64), "__INT64_TYPE__"),
            (Value::Unsigned(64), "__UINT64_TYPE__"),
        ]);
        if all.contains(&(Value::Float(Type::F16), "_Float16")) {
            all.push((Value::Complex, "_Complex _Float16"));
        }
        Ok(Self(all))
    }

    pub fn of(&self, value: Value) -> Option<&'static str> {
        self.0.iter().find(|(known, _)| *known == value).map(|&(_, spelling)| spelling)
    }

    fn source(&self, operation: Operation) -> Option<String> {
        let (from, to) = (self.of(operation.argument())?, self.of(operation.result())?);
        let (from, expression) = match operation {
            Operation::ComplexMul => (to, "in[0] * in[1]"),
            Operation::ComplexDiv => (to, "in[0] / in[1]"),
            Operation::Convert(Value::BitInt, _) => {
                (from, "({ volatile _BitInt(192) x = *in; x; })")
            }
            _ => (from, "*in"),
        };
        Some(format!(
            "void cast_{operation}(const {from} *in, {to} *out) {{ *out = {expression}; }}\n"
        ))
    }
}

fn is_16_bit_routine(name: &str) -> bool {
    name.starts_with("__")
        && ["hf", "bf", "h2f", "2h", "hc3"].iter().any(|part| name.contains(part))
}

/// Compiles each operation apart, so that one that fails hides no other. Returns the casts, and the
/// operations that the compiler has the types for but cannot compile.
pub fn compile(tools: &Toolchain, spellings: &Spellings) -> Result<(Vec<Cast>, Vec<Operation>)> {
    let [f16, alternative, bf16, f32, f64] =
        [Type::F16, Type::F16Alt, Type::Bf16, Type::F32, Type::F64].map(Value::Float);
    let mut operations: Vec<_> = conversions().map(Operation::from).collect();
    operations.extend(
        [(alternative, f32), (f32, alternative), (f64, alternative)]
            .map(|(a, b)| Operation::Convert(a, b)),
    );
    for integer in
        [32, 64, 128].into_iter().flat_map(|bits| [Value::Signed(bits), Value::Unsigned(bits)])
    {
        operations.extend(
            [(f16, integer), (integer, f16), (integer, bf16)]
                .map(|(a, b)| Operation::Convert(a, b)),
        );
    }
    operations.extend([f16, bf16].map(|to| Operation::Convert(Value::BitInt, to)));
    operations.extend([Operation::ComplexMul, Operation::ComplexDiv]);
    let sources = operations
        .into_iter()
        .filter_map(|operation| Some((operation, spellings.source(operation)?)));
    let sources: Vec<_> = sources.collect();

    let compiled = in_parallel(&sources, |&(operation, ref source)| {
        let build = |flags| -> Result<Option<Cast>> {
            let Some(object) = tools.compile(source, flags)? else { return Ok(None) };
            let mut calls = undefined(&object)?;
            calls.retain(|name| is_16_bit_routine(name));
            let function = format!("cast_{operation}");
            Ok(Some(Cast { operation, function, object, calls }))
        };
        let cast = build(&[])?;
        // Unoptimised code may go a long way round, and a routine is best seen alone.
        if cast.as_ref().is_some_and(|cast| cast.calls.len() > 1)
            && let Some(direct) = build(&["-O2"])?.filter(|cast| cast.own_routine().is_some())
        {
            return Ok(Some(direct));
        }
        Ok(cast)
    })?;
    let failed = sources.iter().zip(&compiled).filter(|(_, cast)| cast.is_none());
    let failed = failed.map(|(&(operation, _), _)| operation).collect();
    Ok((compiled.into_iter().flatten().collect(), failed))
}

impl Cast {
    /// The routine that does this whole operation, if it calls one.
    pub fn own_routine(&self) -> Option<&str> {
        let is_own = |name: &&String| {
            Routine::find(name).is_none_or(|routine| routine.operation == self.operation)
        };
        self.calls.iter().find(is_own).map(String::as_str)
    }
}
