//! The IR types, against the calls in Clang's IR.

use crate::Setup;
use crate::signatures::{self, Signature};
use halfrt_abi::passing::{Compiler, Platform};
use halfrt_test_kit::command::{run, scratch};
use std::{collections::HashMap, fs};

/// Splits at a separator, but not inside brackets.
fn split(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let is_break = |c: char| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        depth == 0 && c == separator
    };
    text.split(is_break).map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// Writes each named struct out.
fn expand(text: &str, structs: &HashMap<&str, &str>) -> String {
    let Some(start) = text.find("%struct.") else { return text.into() };
    let end = start + text[start..].find([' ', ',', ')', ']']).unwrap_or(text.len() - start);
    format!(
        "{}{}{}",
        &text[..start],
        expand(structs[&text[start..end]], structs),
        expand(&text[end..], structs)
    )
}

/// A type, followed by those of its attributes that affect passing.
fn significant(words: &[&str], structs: &HashMap<&str, &str>) -> String {
    let is_attribute = |word: &&str| {
        ["signext", "zeroext", "byval", "sret", "alignstack"].iter().any(|a| word.starts_with(a))
    };
    let kind = words.iter().find(|word| !is_attribute(word) && **word != "noundef").unwrap();
    expand(
        &Vec::from_iter([*kind].into_iter().chain(words.iter().copied().filter(is_attribute)))
            .join(" "),
        structs,
    )
}

/// Clang spells out the padding of a class with a base, in a packed struct.
fn without_padding(text: &str) -> String {
    let is_bytes = |part: &str| {
        part.split_once(" x i8]")
            .filter(|(count, _)| count.parse::<u32>().is_ok())
            .map(|(_, rest)| rest.to_owned())
    };
    let unpacked = text.replace("<{", "{").replace("}>", "}");
    let mut parts = unpacked.split(", [");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |all, part| all + &is_bytes(part).unwrap_or_else(|| format!(", [{part}")))
}

pub(crate) fn differences(
    setup: &Setup,
    rules: Platform,
    all: &[Signature],
    is_cpp: bool,
) -> Vec<String> {
    let source = scratch(&format!("passing/{}/ir", setup.name)).join(if is_cpp {
        "calls.cpp"
    } else {
        "calls.c"
    });
    fs::write(&source, signatures::source(all, setup.platform, is_cpp)).unwrap();
    let mut clang = setup.tool(Compiler::Clang, is_cpp).command();
    let ir =
        run(clang.args(["-Ic-tests/passing", "-O0", "-S", "-emit-llvm", "-o", "-"]).arg(source));
    let structs = HashMap::from_iter(ir.lines().filter_map(|line| line.split_once(" = type ")));
    let calls = Vec::from_iter(
        ir.lines().filter_map(|line| line.split_once("call ")?.1.split_once(" @callee_")),
    );
    assert_eq!(calls.len(), all.len());

    let difference = |(signature, (before, after)): (&Signature, (&str, &str))| {
        let list = after.split_once('(').unwrap().1.rsplit_once(')').unwrap().0;
        let arguments = split(list, ',')
            .into_iter()
            .map(|argument| significant(&split(argument, ' '), &structs));
        let theirs = format!(
            "{} ({})",
            significant(&split(before, ' '), &structs),
            Vec::from_iter(arguments).join(", ")
        );

        let (arguments, result, _) = signature.placed(rules, Compiler::Clang);
        let (hidden, direct) =
            (result.filter(|r| r.is_indirect), result.filter(|r| !r.is_indirect));
        let arguments =
            Vec::from_iter(hidden.iter().chain(&arguments).map(|passing| passing.ir.to_string()));
        let ours = format!(
            "{} ({})",
            direct.map_or("void".into(), |result| result.ir.to_string()),
            arguments.join(", ")
        );
        let [ours, theirs] =
            [ours, theirs].map(|text| if is_cpp { without_padding(&text) } else { text });
        (ours != theirs).then(|| format!("{signature}\n  rules: {ours}\n  Clang: {theirs}"))
    };
    all.iter().zip(calls).filter_map(difference).collect()
}
