//! For each operand, a Rust type that C passes in the same place.
//!
//! Stable Rust has no `f16`, `f128` or `long double`, so other types stand in for them.

use halfrt_abi::{Architecture, CallingConvention, ComplexResult, Extension, Location};
use halfrt_abi::{Operand, Padding, Type, Value};

/// An operand in Rust.
#[derive(Clone)]
pub struct InRust {
    pub type_name: String,
    /// The type's definition, if it needs one.
    pub definition: &'static str,
    /// Turns an argument, `$`, into what `operations` takes; or what `operations` gives, `$`, into the result.
    pub conversion: String,
}

pub fn typed(type_name: impl ToString, conversion: impl ToString) -> InRust {
    InRust { type_name: type_name.to_string(), definition: "", conversion: conversion.to_string() }
}

impl InRust {
    fn defined(self, definition: &'static str) -> Self {
        Self { definition, ..self }
    }
}

/// Every C convention moves this as it does a 16-byte value in memory, with a word's alignment.
const IN_MEMORY: &str = "#[repr(C)] pub struct InMemory([usize; 16 / size_of::<usize>()]);";
const FLOATS: &str = "#[repr(C)] pub struct Floats(f32, f32);";
/// It travels in two FP registers, as a binary128 does on 64-bit MIPS and SPARC.
const DOUBLES: &str = "#[repr(C)] pub struct Doubles(f64, f64);";
const WORD_PAIR: &str = "#[repr(C)] pub struct WordPair { low: u64, high: u64 }";

/// Reinterprets 16 bytes, in which every pattern is valid.
fn transmuted(from: &str, to: &str) -> String {
    format!(
        "{{\n// SAFETY: both types are 16 bytes in which every pattern is valid.\n\
         unsafe {{ core::mem::transmute::<{from}, {to}>($) }} }}"
    )
}

/// The type in which `operations` takes or gives a value wider than 16 bits.
fn wide_type(value: Value) -> String {
    match value {
        Value::Float(Type::F80 | Type::F128) => "u128".into(),
        _ => value.to_string(),
    }
}

fn vector_type(architecture: Architecture) -> Option<&'static str> {
    match architecture {
        Architecture::X86_64 => Some("core::arch::x86_64::__m128i"),
        Architecture::Aarch64 => Some("core::arch::aarch64::uint8x16_t"),
        _ => None,
    }
}

/// `None` if no type is known to arrive there.
pub fn argument(operand: Operand, convention: &CallingConvention) -> Option<InRust> {
    let (architecture, bits) = (convention.architecture, convention.word_bits());
    let word = format!("u{bits}");
    let vector =
        |value| vector_type(architecture).map(|v| typed(v, transmuted(v, &wide_type(value))));
    Some(match operand {
        // A `u16` would promise the compiler that the rest of the register is zero.
        Operand::InInteger(_) => typed(word, "operations::Bits16::from_bits($ as _)"),
        // The x86 code works directly in the xmm register, and ignores its upper bits.
        Operand::InFloat(_) if architecture == Architecture::X86_64 => {
            typed("f64", "operations::Bits16::from_register($)")
        }
        Operand::InFloat(padding) => {
            typed("f32", format!("operations::Bits16::from_float($, {})", padding.shift()))
        }
        // Read as a float, a stack argument could pass through the x87, where a NaN may signal.
        Operand::Bits(format)
        | Operand::AsInC(Value::Float(format @ (Type::F32 | Type::F64)), Location::Stack) => {
            typed(format!("u{}", format.bits()), format!("{}::from_bits($)", format.name()))
        }
        Operand::AsInC(Value::Float(Type::F80), Location::Stack) => {
            typed("X87", "u128::from($.0[2]) << 64 | u128::from($.0[1]) << 32 | u128::from($.0[0])")
                .defined(
                    (architecture == Architecture::X86)
                        .then_some("#[repr(C)] pub struct X87([u32; 3]);")?,
                )
        }
        Operand::AsInC(Value::Float(Type::F128), Location::Float(_)) => {
            typed("Doubles", transmuted("Doubles", "u128")).defined(DOUBLES)
        }
        Operand::AsInC(value, Location::Stack) => {
            typed("InMemory", transmuted("InMemory", &wide_type(value))).defined(IN_MEMORY)
        }
        Operand::AsInC(value, Location::Indirect) => {
            let conversion =
                transmuted("InMemory", &wide_type(value)).replace('$', "InMemory($.0)");
            typed("&'static InMemory", conversion).defined(IN_MEMORY)
        }
        Operand::AsInC(value, Location::Integers | Location::Split(_) | Location::Float(_)) => {
            typed(wide_type(value), "$")
        }
        Operand::AsInC(value, Location::Vector(_)) => vector(value)?,
        Operand::Vector(_) => vector(Value::Float(Type::F128))?,
        Operand::Struct => {
            // On 32-bit SPARC, C passes a pointer to a struct, but rustc would expect its words.
            let pair = match architecture {
                Architecture::Sparc => "&'static WordPair",
                _ => "WordPair",
            };
            typed(pair, "u128::from($.high) << 64 | u128::from($.low)").defined(WORD_PAIR)
        }
        Operand::BitInt => typed("operations::Limbs", "$"),
        Operand::Complex(ComplexResult::PackedInInteger) => {
            typed(word, "operations::Complex::unpacked($ as _)")
        }
        Operand::Complex(ComplexResult::PackedAtTop) => {
            typed(word, "operations::Complex::unpacked(($.rotate_left(32) as u32).rotate_left(16))")
        }
        Operand::Complex(ComplexResult::PackedInFloat) => {
            typed("f32", "operations::Complex::unpacked($.to_bits())")
        }
        Operand::Complex(ComplexResult::TwoFloats) => {
            let part = argument(Operand::InFloat(convention.halves?.padding), convention)?;
            let [x, y] = ["$.0", "$.1"].map(|field| part.conversion.replace('$', field));
            typed("Floats", format!("operations::Complex({x}, {y})")).defined(FLOATS)
        }
        Operand::Complex(ComplexResult::Indirect) => {
            let parts = "operations::Complex(operations::Bits16::from_bits($[0]), operations::Bits16::from_bits($[1]))";
            typed("&'static [u16; 2]", parts)
        }
        Operand::AsInC(_, Location::X87)
        | Operand::InBoth(_)
        | Operand::AsFloat
        | Operand::Doubled
        | Operand::Comparison => return None,
    })
}

/// `None` if no type is known to leave there.
pub fn result(operand: Operand, convention: &CallingConvention) -> Option<InRust> {
    let (architecture, bits) = (convention.architecture, convention.word_bits());
    let vector =
        |value| vector_type(architecture).map(|v| typed(v, transmuted(&wide_type(value), v)));
    // A Rust float reaches the register of a 16-bit result only if C returns a `float` in one.
    let floats_reach = matches!(convention.single.result, Location::Float(_));
    let in_float = |value: &str, padding: Padding| match architecture {
        Architecture::X86_64 => Some(("f64", format!("{value}.register()"))),
        _ => floats_reach.then(|| {
            ("f32", format!("{value}.to_float({}, {:#x})", padding.shift(), padding.fill()))
        }),
    };
    Some(match operand {
        Operand::InInteger(Extension::Zero) => typed(format!("u{bits}"), "$.bits().into()"),
        Operand::InInteger(Extension::Sign) => {
            typed(format!("i{bits}"), "($.bits() as i16).into()")
        }
        Operand::InFloat(padding) => {
            in_float("$", padding).map(|(name, code)| typed(name, code))?
        }
        Operand::InBoth(padding) => {
            let (float, code) = in_float("$", padding).filter(|_| splits_structs(convention))?;
            typed(format!("Both<u{bits}, {float}>"), format!("Both($.bits().into(), {code})"))
                .defined("#[repr(C)] pub struct Both<Word, Float>(Word, Float);")
        }
        // If the compiler saw that both halves are equal, it would multiply by 0x10001, which is a call on
        // these cores.
        Operand::Doubled => {
            typed("u32", "operations::Complex($, core::hint::black_box($)).packed()")
        }
        Operand::AsFloat => typed("f32", "$.to_float(0, 0)"),
        // As a `u32` it gets the extension that the psABI asks for, which on RV64 copies the sign.
        Operand::Complex(ComplexResult::PackedInInteger) => typed("u32", "$.packed()"),
        Operand::Complex(ComplexResult::PackedAtTop) => typed(
            format!("u{bits}"),
            format!("u{bits}::from(operations::Complex($.1, $.0).packed()).rotate_right(32)"),
        ),
        Operand::Complex(ComplexResult::PackedInFloat) => {
            floats_reach.then(|| typed("f32", "f32::from_bits($.packed())"))?
        }
        // GCC returns the parts in xmm0 and xmm1, though the psABI packs both into xmm0. This result
        // satisfies both, in case GCC changes.
        Operand::Complex(ComplexResult::TwoFloats) if architecture == Architecture::X86_64 => {
            typed("Floats", "Floats(f64::from_bits($.packed().into()), $.1.register())")
                .defined("#[repr(C)] pub struct Floats(f64, f64);")
        }
        Operand::Complex(ComplexResult::TwoFloats) => {
            let [x, y] = ["$.0", "$.1"].map(|part| in_float(part, convention.halves?.padding));
            typed("Floats", format!("Floats({}, {})", x?.1, y?.1)).defined(FLOATS)
        }
        Operand::Complex(ComplexResult::Indirect) => {
            typed("Parts", "Parts($.0.bits(), $.1.bits())")
                .defined("#[repr(C)] pub struct Parts(u16, u16);")
        }
        Operand::Bits(format) => typed(format!("u{}", format.bits()), "$.to_bits()"),
        Operand::AsInC(Value::Float(Type::F80), Location::X87) => return None,
        Operand::AsInC(Value::Float(Type::F128), Location::Float(_)) => {
            typed("Doubles", transmuted("u128", "Doubles")).defined(DOUBLES)
        }
        Operand::AsInC(value, Location::Indirect) => {
            typed("InMemory", transmuted(&wide_type(value), "InMemory")).defined(IN_MEMORY)
        }
        Operand::AsInC(
            value,
            Location::Integers | Location::Split(_) | Location::Float(_) | Location::X87,
        ) => typed(wide_type(value), "$"),
        Operand::AsInC(value, Location::Vector(_)) => vector(value)?,
        Operand::Vector(_) => vector(Value::Float(Type::F128))?,
        Operand::Struct => typed("WordPair", "WordPair { low: $ as u64, high: ($ >> 64) as u64 }")
            .defined(WORD_PAIR),
        Operand::Comparison => typed(format!("i{bits}"), "$ as _"),
        Operand::AsInC(_, Location::Stack) | Operand::BitInt => return None,
    })
}

fn splits_structs(convention: &CallingConvention) -> bool {
    convention.halves.is_some_and(|halves| halves.split_structs)
}
