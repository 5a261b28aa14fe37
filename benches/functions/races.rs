//! The C expression by which each entrant computes each exported function.

use crate::peers::Peer;
use halfrt_abi::{Abi, MathFunction, MathType, MathType::*, Routine, Type};
use halfrt_abi::{math_functions, plain_forms};
use halfrt_test_kit::{library, objects};

pub const OURS: &str = "halfrt";
pub const STANDARD_NAME: &str = "Standard name";
pub const DETOUR: &str = "Detour";

const FORMATS: [Type; 2] = [Type::F16, Type::Bf16];

pub struct Entrant {
    pub name: &'static str,
    /// What `expression` needs, at file scope.
    pub declaration: String,
    /// In terms of timer.c's arrays, at the index `i`.
    pub expression: String,
}

pub struct Race {
    pub function: &'static str,
    pub format: Type,
    /// The export that the first entrant calls.
    pub symbol: String,
    pub entrants: Vec<Entrant>,
}

fn entrant(name: &'static str, expression: String) -> Entrant {
    Entrant { name, declaration: String::new(), expression }
}

/// The arguments of a call. `real` gives a 16-bit one from its bits, and `complex` from those of its parts.
fn arguments(
    function: &MathFunction,
    real: impl Fn(&str) -> String,
    complex: impl Fn(&str, &str) -> String,
    stored: &str,
) -> String {
    let (mut operands, mut places) = ((0..).map(|index| format!("in[{index}][i]")), 0..);
    let mut next = || operands.next().unwrap();
    let argument = |kind: &MathType| match kind {
        Real => real(&next()),
        Complex => complex(&next(), &next()),
        IntPointer => "&stored_int".into(),
        RealPointer => format!("&{stored}[{}]", places.next().unwrap()),
        Text => "\"0x2a\"".into(),
        _ => "counts[i]".into(),
    };
    Vec::from_iter(function.parameters.iter().map(argument)).join(", ")
}

fn packed(real: &str, imaginary: &str) -> String {
    format!("{real} | (uint32_t){imaginary} << 16")
}

/// A function that takes and gives its 16-bit values in integer registers.
fn on_bits(name: &'static str, function: &MathFunction, symbol: &str) -> Entrant {
    let declaration = format!("__typeof__({}) {symbol};", function.signature(true));
    let call = format!("{symbol}({})", arguments(function, str::to_owned, packed, "stored"));
    let expression = match function.result {
        Void => format!("({call}, 0)"),
        Complex => format!("folded({call})"),
        _ => call,
    };
    Entrant {
        name,
        declaration: if name == OURS { String::new() } else { declaration },
        expression,
    }
}

/// A function that takes and gives its 16-bit values in xmm registers.
fn in_xmm(name: &'static str, function: &MathFunction, symbol: &str) -> Entrant {
    let c_type = |kind: &MathType| match kind {
        Real | Complex => "float",
        _ => kind.c_type(true),
    };
    let parameters = Vec::from_iter(function.parameters.iter().map(c_type)).join(", ");
    let result = c_type(&function.result);
    let declaration = format!("{result} call_{symbol}({parameters}) __asm__(\"{symbol}\");");
    let carried = |bits: &str| format!("in_xmm({bits})");
    let arguments = arguments(function, carried, |x, y| carried(&packed(x, y)), "stored");
    let call = format!("call_{symbol}({arguments})");
    let expression = match function.result {
        Void => format!("({call}, 0)"),
        Real => format!("from_xmm({call})"),
        Complex => format!("folded(from_xmm({call}))"),
        _ => call,
    };
    Entrant { name, declaration, expression }
}

/// If glibc and detours.h both lack the float function, the benchmark does not compile.
fn detour(function: &MathFunction, format: Type) -> Entrant {
    let format = format.name();
    let widened = |bits: &str| format!("{format}_widen({bits})");
    let complex = |x: &str, y: &str| format!("CMPLXF({}, {})", widened(x), widened(y));
    let call =
        format!("{}f({})", function.name, arguments(function, widened, complex, "stored_floats"));
    let mut expression = match function.result {
        Void => format!("({call}, 0)"),
        Real => format!("{format}_narrow({call})"),
        Complex => format!("{format}_narrow_parts({call})"),
        _ => call,
    };
    for place in 0..function.parameters.iter().filter(|&&kind| kind == RealPointer).count() {
        let store = format!("stored[{place}] = {format}_narrow(stored_floats[{place}])");
        expression = format!("({{ uint16_t result = {expression}; {store}; result; }})");
    }
    entrant(DETOUR, expression)
}

fn math(function: MathFunction, format: Type, peers: &[Peer]) -> Race {
    let symbol = function.plain_name(format).to_string();
    let mut entrants = vec![on_bits(OURS, &function, &symbol), detour(&function, format)];
    if function.standard_format == Some(format) {
        entrants.push(in_xmm(STANDARD_NAME, &function, &function.standard_name().to_string()));
    }
    for peer in peers {
        let called = if peer.in_integers == Some(format) { on_bits } else { in_xmm };
        entrants
            .extend(peer.symbol(&function, format).map(|name| called(peer.name, &function, &name)));
    }
    Race { function: function.name, format, symbol, entrants }
}

/// Text, loads and stores: each function's name, its symbol, halfrt's arguments and the detour.
fn storage(format: Type) -> impl Iterator<Item = Race> {
    let (name, word) = (format.name(), if format == Type::F16 { "half" } else { "bfloat" });
    let (load, store) =
        (format!("{name}_load(&in[0][i])"), format!("({name}_store($value, stored), 0)"));
    let value = "bf16_widen(in[1][i]) * 1.001f";
    let value = if format == Type::F16 { value.replace("bf16", name) } else { value.into() };
    let rows = [
        (
            "to_text",
            format!("halfrt_{name}_to_text"),
            "$(written, TEXT_SIZE, in[0][i])".to_owned(),
            format!("float_to_chars(written, TEXT_SIZE, {name}_widen(in[0][i]))"),
        ),
        (
            "from_text",
            format!("halfrt_{name}_from_text"),
            "($(texts[i], lengths[i], stored), stored[0])".into(),
            format!("{name}_narrow(float_from_chars(texts[i], lengths[i]))"),
        ),
        (
            "to_scientific_text",
            format!("halfrt_{name}_to_scientific_text"),
            "$(written, TEXT_SIZE, in[0][i])".to_owned(),
            format!("float_to_scientific_chars(written, TEXT_SIZE, {name}_widen(in[0][i]))"),
        ),
        // Decimal digits are hexadecimal ones too.
        (
            "from_hex_text",
            format!("halfrt_{name}_from_hex_text"),
            "($(texts[i], lengths[i], stored), stored[0])".into(),
            format!("{name}_narrow(float_from_hex_chars(texts[i], lengths[i]))"),
        ),
        (
            "loadf",
            format!("halfrt_load_{word}f"),
            "from_xmm($(&in[0][i])) >> 13".into(),
            format!("from_xmm({load}) >> 13"),
        ),
        (
            "load",
            format!("halfrt_load_{word}"),
            "$(&in[0][i]) > 0".into(),
            format!("(double){load} > 0"),
        ),
        (
            "storef",
            format!("halfrt_store_{word}f"),
            format!("($({value}, stored), 0)"),
            store.replace("$value", &value),
        ),
        (
            "store",
            format!("halfrt_store_{word}"),
            format!("($({value}, stored), 0)"),
            store.replace("$value", &value),
        ),
    ];
    rows.into_iter().map(move |(function, symbol, ours, theirs)| {
        let entrants = vec![entrant(OURS, ours.replace('$', &symbol)), entrant(DETOUR, theirs)];
        Race { function, format, symbol, entrants }
    })
}

/// Whether another part of `make bench` times it, or it is the same code as one that is timed, or it
/// computes nothing.
fn needs_no_race(symbol: &str) -> bool {
    let is_routine = Routine::find(symbol).is_some()
        || plain_forms().any(|operation| symbol == format!("halfrt_{operation}"));
    let is_variant = ["halfrt_int_", "halfrt_fp_", "halfrt_auto_", "halfrt_gcc", "halfrt_llvm"]
        .iter()
        .any(|prefix| symbol.starts_with(prefix));
    let is_over_arrays = ["_array", "_sum", "_dot"].iter().any(|part| symbol.contains(part));
    let is_lookup = ["halfrt_abi_for_", "halfrt_lookup", "halfrt_symbols", "halfrt_code_path"]
        .iter()
        .any(|prefix| symbol.starts_with(prefix));
    is_routine || is_variant || is_over_arrays || is_lookup || MathFunction::find(symbol).is_some()
}

/// A race for every function, in each of its formats. An export that is left out stops the benchmark.
pub fn all(peers: &[Peer]) -> Vec<Race> {
    let defined = objects::indexed(&library::archive(&format!("ABI={}", Abi::Auto)));
    let functions = math_functions().filter(|function| !function.is_gccs_own());
    let mut races =
        Vec::from_iter(functions.flat_map(|one| FORMATS.map(|format| math(one, format, peers))));
    races.extend(FORMATS.into_iter().flat_map(storage));
    races.retain(|race| defined.contains(&race.symbol));
    let mut untimed = Vec::from_iter(defined.iter().filter(|name| objects::is_export(name)));
    untimed.retain(|name| !needs_no_race(name) && races.iter().all(|race| race.symbol != **name));
    assert!(untimed.is_empty(), "no benchmark times {untimed:?}");
    races
}
