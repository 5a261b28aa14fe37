//! WebAssembly, which has typed parameters in place of registers.

use super::*;

pub const CPUS: &[Cpu] = &[cpu("wasm32 wasm64", "1", "1")];

const SIXTEEN_BYTES: Passed =
    Passed { argument: Location::Split("i64:i64"), result: Location::Indirect };

pub const BASIC: CallingConvention = CallingConvention {
    predefined: predefined("defined __wasm32__", "1"),
    pointer_bits: 32,
    single: Passed::float("f32"),
    double: Passed::float("f64"),
    quad: SIXTEEN_BYTES,
    int128: SIXTEEN_BYTES,
    has_stable_assembly: false,
    // The last is the table of functions, which has no name in an object file.
    linker_symbols: &["__stack_pointer", "__linear_memory", "__memory_base", "__table_base", ""],
    ..soft_float(
        "WebAssembly",
        Architecture::Wasm32,
        IntegerRegisters { bits: 64, arguments: &["integer"; 4], results: &["integer"] },
    )
};

pub const MEMORY_64: CallingConvention = CallingConvention {
    predefined: predefined("defined __wasm64__", "1"),
    name: "WebAssembly, 64-bit",
    architecture: Architecture::Wasm64,
    pointer_bits: 64,
    ..BASIC
};
