//! The casts that are put to a compiler, and which routines it turns them into.

use crate::symbols::{globals, is_16_bit_routine};
use anyhow::Result;
use halfrt_abi::{Operation, Routine, Type, Value, conversions};
use std::path::PathBuf;

/// A way to run one compiler.
pub trait Compile {
    /// Compiles text, as a file with the extension `c` or `ll`. It gives the object and what the
    /// compiler printed, or `None` if the compiler refuses the text or crashes on it.
    fn compile_text(
        &self,
        text: &str,
        extension: &str,
        flags: &[&str],
    ) -> Result<Option<(PathBuf, String)>>;
}

/// Every cast and complex operation for which some compiler calls a routine.
pub fn operations() -> Vec<Operation> {
    let [f16, alternative, bf16, f32, f64] =
        [Type::F16, Type::F16Alt, Type::Bf16, Type::F32, Type::F64].map(Value::Float);
    let integers = [32, 64, 128].into_iter().flat_map(|n| [Value::Signed(n), Value::Unsigned(n)]);
    let pairs = [(alternative, f32), (f32, alternative), (f64, alternative)]
        .into_iter()
        .chain(integers.flat_map(|integer| [(f16, integer), (integer, f16), (integer, bf16)]))
        .chain([(Value::BitInt, f16), (Value::BitInt, bf16)]);
    conversions()
        .chain(pairs.map(|(from, to)| Operation::Convert(from, to)))
        .chain([Operation::ComplexMul, Operation::ComplexDiv])
        .collect()
}

/// The C spellings of the types that one compiler has.
pub struct Spellings(Vec<(Value, &'static str)>);

const IEEE_HALVES: &str = "!defined __ARM_FP16_FORMAT_ALTERNATIVE";

/// Ways to write a type, the better first, each with the condition under which it is right.
const CANDIDATES: [(Value, &str, &str); 11] = [
    (Value::Float(Type::F16), "_Float16", IEEE_HALVES),
    (Value::Float(Type::F16), "__fp16", IEEE_HALVES),
    (Value::Float(Type::F16Alt), "__fp16", "defined __ARM_FP16_FORMAT_ALTERNATIVE"),
    (Value::Float(Type::Bf16), "__bf16", "1"),
    (
        Value::ComplexBf16,
        "__typeof__(__builtin_complex((__bf16)0, (__bf16)0))",
        "!defined __clang__",
    ),
    (Value::Float(Type::F64), "double", "__DBL_MANT_DIG__ == 53"),
    (Value::Float(Type::F80), "long double", "__LDBL_MANT_DIG__ == 64"),
    (Value::Float(Type::F128), "long double", "__LDBL_MANT_DIG__ == 113"),
    (Value::Float(Type::F128), "__float128", "1"),
    (Value::Signed(128), "__int128", "defined __SIZEOF_INT128__"),
    (Value::BitInt, "_BitInt(192)", "defined __SIZEOF_INT128__ && __BITINT_MAXWIDTH__ >= 192"),
];

impl Spellings {
    /// Asks the preprocessor which candidates could be right, and tries a conversion to each.
    pub fn find(compiler: &impl Compile) -> Result<Self> {
        let markers = CANDIDATES.iter().enumerate().map(|(index, (.., condition))| {
            format!("#if {condition}\nvoid holds_{index}(void) {{}}\n#endif\n")
        });
        let markers = compiler.compile_text(&String::from_iter(markers), "c", &[])?;
        let holding = markers.map_or(Ok(Vec::new()), |(object, _)| globals(&object, true))?;
        let mut all = Self(vec![
            (Value::Float(Type::F32), "float"),
            (Value::Signed(32), "__INT32_TYPE__"),
            (Value::Unsigned(32), "__UINT32_TYPE__"),
            (Value::Signed(64), "__INT64_TYPE__"),
            (Value::Unsigned(64), "__UINT64_TYPE__"),
        ]);
        for (index, (value, spelling, _)) in CANDIDATES.into_iter().enumerate() {
            let trial = format!("void f({spelling} *a, float *b) {{ *a = *b; }}\n");
            let is_certain = !value.is_16_bit() && spelling != "__float128";
            if all.of(value).is_none()
                && holding.contains(&format!("holds_{index}"))
                && (is_certain || compiler.compile_text(&trial, "c", &[])?.is_some())
            {
                all.0.extend(match (value, spelling) {
                    (_, "_Float16") => {
                        vec![(value, spelling), (Value::Complex, "_Complex _Float16")]
                    }
                    (_, "__int128") => {
                        vec![(value, spelling), (Value::Unsigned(128), "unsigned __int128")]
                    }
                    // A probe passes 128 bits, which the cast widens first.
                    (Value::BitInt, _) => vec![(value, "__int128")],
                    _ => vec![(value, spelling)],
                });
            }
        }
        Ok(all)
    }

    /// `None` if the compiler lacks the type.
    pub fn of(&self, value: Value) -> Option<&'static str> {
        self.0.iter().find(|(known, _)| *known == value).map(|&(_, spelling)| spelling)
    }

    /// A C function on pointers to the arguments and the result, if the compiler has their types.
    pub fn in_c(&self, function: &str, operation: Operation) -> Option<String> {
        let (from, to) = (self.of(operation.argument())?, self.of(operation.result())?);
        let (from, expression) = match operation {
            Operation::ComplexMul | Operation::ComplexMulBf16 => (to, "in[0] * in[1]"),
            Operation::ComplexDiv | Operation::ComplexDivBf16 => (to, "in[0] / in[1]"),
            Operation::Convert(Value::BitInt, _) => {
                (from, "({ volatile _BitInt(192) x = *in; x; })")
            }
            _ => (from, "*in"),
        };
        Some(format!("void {function}(const {from} *in, {to} *out) {{ *out = {expression}; }}\n"))
    }
}

/// The same function in LLVM IR, as a JIT would ask for it, if one instruction does the cast.
pub fn in_ir(function: &str, cast: Operation) -> Option<String> {
    let name = |value| match value {
        Value::Signed(bits) | Value::Unsigned(bits) => Some(format!("i{bits}")),
        Value::Float(Type::F16) => Some("half".into()),
        Value::Float(Type::Bf16) => Some("bfloat".into()),
        Value::Float(Type::F32 | Type::F64) => Some(value.c_type().into()),
        Value::Float(Type::F80) => Some("x86_fp80".into()),
        Value::Float(Type::F128) => Some("fp128".into()),
        _ => None,
    };
    let (from, to) = (name(cast.argument())?, name(cast.result())?);
    let instruction = match (cast.argument(), cast.result()) {
        (Value::Signed(_), _) => "sitofp",
        (Value::Unsigned(_), _) => "uitofp",
        (_, Value::Signed(_)) => "fptosi",
        (_, Value::Unsigned(_)) => "fptoui",
        (from, to) if from.is_16_bit() && to.is_16_bit() => return None,
        (from, _) if from.is_16_bit() => "fpext",
        _ => "fptrunc",
    };
    Some(format!(
        "define void @{function}({from}* %in, {to}* %out) nounwind {{
           %value = load {from}, {from}* %in
           %result = {instruction} {from} %value to {to}
           store {to} %result, {to}* %out
           ret void
         }}\n"
    ))
}

/// One operation, as a compiler compiled it.
pub struct Cast {
    /// What it computes.
    pub operation: Operation,
    /// A function on pointers to the arguments and the result.
    pub function: String,
    /// The object that holds it, and nothing else.
    pub object: PathBuf,
    /// Each 16-bit routine that it calls, whether or not halfrt knows it.
    pub calls: Vec<String>,
    /// What the compiler printed.
    pub log: String,
}

impl Cast {
    /// Compiles `text`, which defines `function`. `None` if the compiler cannot.
    pub fn compile(
        compiler: &impl Compile,
        (function, operation): (&str, Operation),
        (text, extension): (&str, &str),
        flags: &[&str],
    ) -> Result<Option<Self>> {
        let Some((object, log)) = compiler.compile_text(text, extension, flags)? else {
            return Ok(None);
        };
        let mut calls = globals(&object, false)?;
        calls.retain(|name| is_16_bit_routine(name));
        Ok(Some(Self { operation, function: function.into(), object, calls, log }))
    }

    /// The routine that does this whole operation, if it calls one.
    pub fn own_routine(&self) -> Option<&str> {
        let is_own = |name: &&String| {
            Routine::find(name).is_none_or(|routine| routine.operation == self.operation)
        };
        self.calls.iter().find(is_own).map(String::as_str)
    }
}
