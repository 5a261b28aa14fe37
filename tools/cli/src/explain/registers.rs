//! Names for the registers that a rule's classes mean on each target.

use halfrt_abi::{Convention, Operation, Register, Returns, Target, Type, Value, Wide};

/// Where a value is if the caller passes its address.
const MEMORY: &str = "memory";

/// A target's C convention, as far as the routines use it. Pairs are (argument, result).
struct Names {
    word_bits: u32,
    /// Argument registers, and those of a result.
    integers: (&'static str, &'static str),
    /// Those of four 16-bit arguments in the FP class. The first also holds a result.
    halves: &'static str,
    /// Empty where the type travels as an integer of its size.
    single: (&'static str, &'static str),
    double: (&'static str, &'static str),
    quad: (&'static str, &'static str),
    /// Where a binary128 is when a rule puts it in a vector register.
    vector: &'static str,
    x87: (&'static str, &'static str),
    /// Empty where it takes as many integer registers as it needs.
    int128: (&'static str, &'static str),
    complex: &'static str,
}

const AS_INTEGER: (&str, &str) = ("", "");
const IN_MEMORY: (&str, &str) = (MEMORY, MEMORY);

const fn soft(word_bits: u32, arguments: &'static str, results: &'static str) -> Names {
    Names {
        word_bits,
        integers: (arguments, results),
        halves: "",
        single: AS_INTEGER,
        double: AS_INTEGER,
        quad: AS_INTEGER,
        vector: "",
        x87: AS_INTEGER,
        int128: AS_INTEGER,
        complex: "",
    }
}

const fn hard(
    names: Names,
    halves: &'static str,
    single: &'static str,
    double: &'static str,
    complex: &'static str,
) -> Names {
    Names { halves, single: (single, single), double: (double, double), complex, ..names }
}

fn names(triple: &str) -> Option<Names> {
    let has = |words: &str| words.split(' ').any(|word| triple.contains(word));
    let (xmm0, xmms) = (("xmm0", "xmm0"), "xmm0 xmm1 xmm2 xmm3");
    let (system_v, arm) =
        (soft(64, "rdi rsi rdx rcx", "rax rdx"), soft(32, "r0 r1 r2 r3", "r0 r1 r2 r3"));
    let a_registers = |bits| soft(bits, "a0 a1 a2 a3", "a0 a1");
    let riscv32 = Names { quad: IN_MEMORY, int128: IN_MEMORY, ..a_registers(32) };
    let powerpc = |bits| Names {
        vector: "v2",
        ..hard(soft(bits, "r3 r4 r5 r6", "r3 r4 r5 r6"), "", "f1", "f1", "")
    };
    Some(match () {
        _ if has("x86_64-unknown-none") => system_v,
        _ if has("windows") => Names {
            quad: IN_MEMORY,
            vector: "xmm0",
            x87: IN_MEMORY,
            int128: (MEMORY, "xmm0"),
            ..hard(soft(64, "rcx rdx r8 r9", "rax"), xmms, "xmm0", "xmm0", "rax")
        },
        _ if has("x86_64") => Names {
            quad: xmm0,
            x87: ("stack+0", "st(0)"),
            ..hard(system_v, xmms, "xmm0", "xmm0", "xmm0")
        },
        _ if has("i686 i586") => Names {
            halves: "xmm0",
            single: ("stack+0", "st(0)"),
            double: ("stack+0", "st(0)"),
            x87: ("stack+0", "st(0)"),
            quad: ("stack+0", MEMORY),
            int128: ("stack+0", MEMORY),
            complex: "xmm0",
            ..soft(32, "stack+0 stack+4 stack+8 stack+12", "eax edx")
        },
        _ if has("aarch64") => Names {
            quad: ("q0", "q0"),
            ..hard(soft(64, "x0 x1 x2 x3", "x0 x1"), "h0 h1 h2 h3", "s0", "d0", "h0:h1")
        },
        _ if has("eabihf") => hard(arm, "s0 s1 s2 s3", "s0", "d0", "r0"),
        _ if has("eabi") => arm,
        _ if has("powerpc64le") => Names { quad: ("v2", "v2"), ..powerpc(64) },
        _ if has("powerpc") => powerpc(if has("64") { 64 } else { 32 }),
        _ if has("riscv64 loongarch64") => {
            hard(a_registers(64), "fa0 fa1 fa2 fa3", "fa0", "fa0", "fa0:fa1")
        }
        _ if has("riscv32imafc") => hard(riscv32, "fa0 fa1 fa2 fa3", "fa0", "", "fa0:fa1"),
        _ if has("riscv32") => riscv32,
        _ if has("s390x") => Names {
            quad: IN_MEMORY,
            int128: IN_MEMORY,
            ..hard(soft(64, "r2 r3 r4 r5", "r2"), "f0 f2 f4 f6", "f0", "f0", MEMORY)
        },
        // WebAssembly has typed parameters in place of registers.
        _ if has("wasm32") => Names {
            quad: ("i64:i64", MEMORY),
            int128: ("i64:i64", MEMORY),
            double: ("f64", "f64"),
            single: ("f32", "f32"),
            ..soft(64, "integer integer integer integer", "integer")
        },
        _ => return None,
    })
}

/// `count` registers of a list, from the `first`.
fn run(list: &str, first: usize, count: u32) -> String {
    let all: Vec<_> = list.split(' ').skip(first).take(count as usize).collect();
    if all[0].starts_with("stack") { all[0].into() } else { all.join(":") }
}

/// The arguments and the result. Registers that share a value are joined by a colon.
pub fn of(
    target: &Target,
    operation: Operation,
    convention: Convention,
) -> Option<(Vec<String>, String)> {
    let names = names(target.triple)?;
    let wide = |value, side: fn((&'static str, &'static str)) -> &'static str| {
        let (named, bits) = match (value, convention.wide) {
            (Value::Float(Type::F128), Wide::InVector) => ((names.vector, names.vector), 128),
            (Value::Float(format), Wide::InIntegers) => (AS_INTEGER, format.bits()),
            (Value::Float(Type::F32), _) => (names.single, 32),
            (Value::Float(Type::F64), _) => (names.double, 64),
            (Value::Float(Type::F80), _) => (names.x87, 80),
            (Value::Float(_), _) => (names.quad, 128),
            (Value::Signed(128) | Value::Unsigned(128), _) => (names.int128, 128),
            (Value::Signed(bits) | Value::Unsigned(bits), _) => (AS_INTEGER, bits),
            _ => (AS_INTEGER, names.word_bits),
        };
        match side(named) {
            "" => run(side(names.integers), 0, bits.div_ceil(names.word_bits)),
            named => named.into(),
        }
    };
    let (integer, float) = (run(names.integers.1, 0, 1), run(names.halves, 0, 1));
    let result = match (operation.result(), convention.result) {
        (value, _) if !value.is_16_bit() => wide(value, |(_, result)| result),
        (_, Returns::In(Register::Integer)) => integer,
        (Value::Complex, _) => names.complex.into(),
        (_, Returns::In(Register::Float)) => float,
        (_, Returns::Both) => format!("{integer} and {float}"),
        (_, Returns::AsFloat) => names.single.1.into(),
    };

    // The address of a result comes first. On Windows that uses up an FP register too.
    let skipped = usize::from(result == MEMORY);
    let in_integer = |index| run(names.integers.0, skipped + index, 1);
    let in_float = |index| {
        run(names.halves, if target.triple.contains("windows") { skipped } else { 0 } + index, 1)
    };
    let arguments = match (operation.argument(), convention.argument) {
        (Value::BitInt, _) => (0..2).map(in_integer).collect(),
        (value, _) if !value.is_16_bit() => vec![wide(value, |(argument, _)| argument)],
        (_, Register::Integer) => (0..operation.arity()).map(in_integer).collect(),
        (_, Register::Float) => (0..operation.arity()).map(in_float).collect(),
    };
    let located = |place: String| {
        if place == MEMORY { format!("memory at {}", run(names.integers.0, 0, 1)) } else { place }
    };
    Some((arguments.into_iter().map(located).collect(), located(result)))
}
