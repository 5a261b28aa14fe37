use super::*;
use quickcheck::{Arbitrary, Gen, QuickCheck};

const TOKENS: [&str; 20] = [
    "fn", "(", ")", "{", "}", "[", "]", ";", ",", "...", "->", "f16", "F32X4", "u8x3", "0", "7",
    " ", "\n", "é", "void",
];

fn message(text: &str) -> String {
    parse(text, Platform::X86_64).unwrap_err().to_string()
}

#[derive(Clone, Debug)]
struct Any(Type<'static>);

fn any_type(g: &mut Gen, depth: u32) -> Type<'static> {
    let scalar = g.choose(&Scalar::ALL).unwrap().0;
    match g.choose(&[0, 1, 2, 3, 3][..if depth == 0 { 2 } else { 5 }]).unwrap() {
        1 if scalar != Scalar::Ptr => {
            Type::Vector(scalar, (16 / scalar.bytes(Platform::X86_64)) as u8)
        }
        2 => Type::Array(
            Box::leak(Box::new(any_type(g, depth - 1))),
            u32::from(u8::arbitrary(g) % 9) + 1,
        ),
        3 => Type::Struct(
            Vec::from_iter((0..=u8::arbitrary(g) % 3).map(|_| any_type(g, depth - 1))).leak(),
        ),
        _ => Type::Scalar(scalar),
    }
}

impl Arbitrary for Any {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(any_type(g, 4))
    }
}

fn holds(property: impl quickcheck::Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(8, 7)).tests(3000).quickcheck(property);
}

#[test]
fn what_is_printed_parses_back_in_any_case_and_spacing() {
    fn property(arguments: Vec<Any>, result: Option<Any>, loud: bool, spaced: bool) -> bool {
        let (arguments, result) =
            (Vec::from_iter(arguments.iter().map(|a| a.0)), result.map(|r| r.0));
        let arrow = result.map(|result| format!(" -> {result}")).unwrap_or_default();
        let mut text = format!(
            "fn({}){arrow}",
            Vec::from_iter(arguments.iter().map(Type::to_string)).join(", ")
        );
        text = if loud { text.to_uppercase() } else { text.replace(' ', "") };
        for mark in "(){}[];,".chars().filter(|_| spaced) {
            text = text.replace(mark, &format!(" \t{mark}\n"));
        }
        parse(&text, Platform::X86_64).unwrap() == Signature { arguments, named: None, result }
    }
    holds(property as fn(_, _, _, _) -> _);
}

#[test]
fn any_text_parses_or_gets_a_mark() {
    fn property(picks: Vec<u8>) -> bool {
        let text = "fn(".to_owned()
            + &String::from_iter(
                picks.iter().map(|&pick| TOKENS[usize::from(pick) % TOKENS.len()]),
            );
        parse(&text, Platform::X86_64).err().is_none_or(|error| error.to_string().ends_with('^'))
    }
    holds(property as fn(_) -> _);
}

#[test]
fn a_mistake_is_pointed_at() {
    assert_eq!(
        message("fn(f16 f32)"),
        "expected `,` or `)`, at column 8\n  fn(f16 f32)\n         ^"
    );
    for (text, column, cause) in [
        ("", 1, "`fn`"),
        ("fn({f16, f17})", 10, "a type"),
        ("fn({f16, f16x3})", 10, "64 or 128"),
        ("fn([f16; -1])", 10, "a length"),
        ("fn(i8, {})", 8, "empty"),
        ("fn([[f64; 99999]; 99999])", 4, "at most"),
        ("fn(..., ...)", 9, "a type"),
        ("fn() -> f16 x", 13, "the end"),
    ] {
        let message = message(text);
        assert!(
            message.contains(cause) && message.contains(&format!("column {column}\n")),
            "{message}"
        );
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("fn({}f16{})", "{".repeat(depth), "}".repeat(depth));
    assert!(parse(&nested(64), Platform::X86_64).is_ok());
    assert!(
        message(&nested(65)).contains("only 64 deep")
            && message(&nested(30_000)).contains("only 64 deep")
    );
    let padded = |bytes| format!("{}fn()", " ".repeat(bytes - 4));
    assert!(parse(&padded(MAX_TEXT), Platform::X86_64).is_ok());
    assert!(message(&padded(MAX_TEXT + 1)).contains("64 KiB"));
}
