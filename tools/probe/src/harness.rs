//! The harness in `c/`, and the records that it reads and writes.

use halfrt::Rounding;
use halfrt_abi::{Abi, Operation, Register, Type, Value};

/// The harness's files, by name. It needs a machine's `call_poisoned` too, and a [`table`].
pub const SOURCES: [(&str, &str); 5] = [
    ("harness.h", include_str!("../c/harness.h")),
    ("hosted.c", include_str!("../c/hosted.c")),
    ("probe.c", include_str!("../c/probe.c")),
    ("table.h", include_str!("../c/table.h")),
    ("typed.c", include_str!("../c/typed.c")),
];

/// The size of a request and of a reply.
pub const RECORD_BYTES: usize = 32;

/// C that lists the functions which requests can name by their index.
pub fn table(functions: &[String]) -> String {
    let rows = String::from_iter(functions.iter().map(|name| format!(" ROUTINE({name})")));
    format!("#define ROUTINES{rows}\n#include \"table.h\"\n")
}

/// An input, and the FP environment in which it is passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Call {
    /// An integer is its two's complement. Several halves lie side by side, the first at the bottom.
    pub input: u128,
    /// The rounding mode.
    pub mode: Rounding,
    /// Whether RISC-V's fifth mode, ties away from zero, is in force instead.
    pub ties_away: bool,
    /// Flush-to-zero and denormals-are-zero.
    pub flush: bool,
    /// The flags that are raised beforehand: `enum flag` in harness.h.
    pub raised_before: u8,
}

/// What came of a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The result.
    pub bits: u128,
    /// The flags that are raised afterwards.
    pub flags: u8,
    /// The ways in which the callee broke the calling convention: `enum fault` in harness.h.
    pub faults: u8,
}

impl Call {
    /// A call with nothing flushed and no flag raised.
    pub fn new(input: u128, mode: Rounding) -> Self {
        Self { input, mode, ..Self::default() }
    }

    /// The same call in another mode.
    pub fn in_mode(self, mode: Rounding) -> Self {
        Self { mode, ties_away: false, ..self }
    }

    /// Asks for this call to the function with an index in the table. With an `abi`, the harness
    /// finds that function through `halfrt_lookup`.
    pub fn request(
        &self,
        function: usize,
        [from, to]: [Slot; 2],
        abi: Option<Abi>,
    ) -> [u8; RECORD_BYTES] {
        let mut record = [0; RECORD_BYTES];
        record[..16].copy_from_slice(&self.input.to_le_bytes());
        let mode = if self.ties_away { 4 } else { self.mode as u8 };
        record[16..19].copy_from_slice(&[mode, self.flush.into(), self.raised_before]);
        record[19..21].copy_from_slice(&[from as u8, to as u8]);
        record[22..24].copy_from_slice(&(function as u16).to_le_bytes());
        let setting = match abi {
            None => [0, 0, 0],
            Some(Abi::Auto) => [1, 0, 0],
            Some(Abi::Int) => [2, 0, 0],
            Some(Abi::Fp) => [3, 0, 0],
            Some(Abi::Llvm(major)) => [4, major, 0],
            Some(Abi::Gcc(major)) => [5, major, 0],
            Some(Abi::Julia(major, minor)) => [6, major, minor],
            Some(other) => panic!("the harness cannot look {other} up"),
        };
        record[24..27].copy_from_slice(&setting.map(|field: u32| field.min(255) as u8));
        record
    }
}

impl Outcome {
    /// An outcome with no fault.
    pub fn new(bits: impl Into<u128>, flags: u8) -> Self {
        Self { bits: bits.into(), flags, faults: 0 }
    }

    /// The outcomes in the whole records of the harness's output.
    pub fn of_replies(output: &[u8]) -> impl Iterator<Item = Self> {
        output.as_chunks::<RECORD_BYTES>().0.iter().map(|record| Self {
            bits: u128::from_le_bytes(record.as_chunks().0[0]),
            flags: record[16],
            faults: record[17],
        })
    }
}

/// Where the harness puts an argument or looks for a result: `enum operand` in harness.h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "harness.h describes them")]
pub enum Slot {
    Integer16,
    Float16,
    Stack16,
    Float32,
    Float64,
    Float80,
    Float128,
    Core32,
    Core64,
    Core128,
    Vector128,
    ByPointer,
    FourInteger16,
    FourFloat16,
    Signed32,
    Unsigned32,
    BitInt,
    Comparison,
    Complex,
}

impl Slot {
    /// The arguments and the result. The registers are for 16-bit formats; all else travels as
    /// hard-float C passes it.
    pub fn both(operation: Operation, [argument, result]: [Register; 2]) -> [Self; 2] {
        let arguments = match (operation.arity(), argument) {
            (1, _) => Self::of(operation.argument(), argument),
            (_, Register::Integer) => Self::FourInteger16,
            (_, Register::Float) => Self::FourFloat16,
        };
        [arguments, Self::of(operation.result(), result)]
    }

    fn of(value: Value, register: Register) -> Self {
        match (value, register) {
            (Value::Float(Type::F32), _) => Self::Float32,
            (Value::Float(Type::F64), _) => Self::Float64,
            (Value::Float(Type::F80), _) => Self::Float80,
            (Value::Float(Type::F128), _) => Self::Float128,
            (Value::Signed(32), _) => Self::Signed32,
            (Value::Unsigned(32), _) => Self::Unsigned32,
            (Value::Signed(64) | Value::Unsigned(64), _) => Self::Core64,
            (Value::Signed(_) | Value::Unsigned(_), _) => Self::Core128,
            (Value::BitInt, _) => Self::BitInt,
            (Value::Comparison, _) => Self::Comparison,
            (Value::Complex | Value::ComplexBf16, Register::Integer) => Self::Unsigned32,
            (Value::Complex | Value::ComplexBf16, Register::Float) => Self::Complex,
            (_, Register::Integer) => Self::Integer16,
            (_, Register::Float) => Self::Float16,
        }
    }
}

/// The bits of a value. For a complex number, those of both parts.
pub fn width(value: Value) -> u32 {
    match value {
        Value::Float(format) => format.bits(),
        Value::Signed(bits) | Value::Unsigned(bits) => bits,
        Value::BitInt => 128,
        _ => 32,
    }
}

/// Turns bits into what a record must hold for [`Slot::ByPointer`] on a big-endian machine, or back.
/// The harness swaps each 64-bit word, so the values within a word are in the other order.
pub fn for_big_endian(bits: u128, value: Value) -> u128 {
    let size = if value.is_16_bit() { 2 } else { width(value) as usize / 8 };
    let mut bytes = bits.to_le_bytes();
    bytes.chunks_mut(size).for_each(<[u8]>::reverse);
    bytes.chunks_mut(8).for_each(<[u8]>::reverse);
    u128::from_le_bytes(bytes)
}
